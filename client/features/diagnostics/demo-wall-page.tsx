import type { ReactElement } from 'react';
import { useLocation } from 'react-router';
import { useServiceName } from '#client/ui/layout/site.ts';
import { SCREEN_PATH } from '#shared/protocol/pages.ts';
import styles from './demo-wall-page.module.css';

/** Each frame is a paired screen of its own, with its own connection and clock. */
export function DemoWallPage(): ReactElement {
  const tokens = useLocation().hash.match(/[\w-]+/g) ?? [];
  return (
    <main className={styles.room}>
      <title>{`Sample wall · ${useServiceName()}`}</title>
      <h1 className="visually-hidden">Sample wall</h1>
      <div className={styles.wall}>
        {tokens.map((token, index) => (
          <iframe
            key={token}
            title={`Panel ${index + 1}`}
            src={`${SCREEN_PATH}?panel=${index + 1}#${token}`}
          />
        ))}
      </div>
      <p>
        {tokens.length > 0
          ? 'Each panel is a paired screen of its own. Sign in from another window to change a price, write a message or call a number.'
          : 'Start the server with --demo, and open the link to the wall that it prints.'}
      </p>
    </main>
  );
}
