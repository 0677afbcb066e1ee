import { useLayoutEffect, type ReactElement } from 'react';
import { Display } from '../display.tsx';
import { Screen } from '../screen.tsx';
import styles from './paired-screen.module.css';
import type { PairedView } from './paired-session.ts';
import { Placard } from './placard.tsx';

const ADDRESS = { businessName: '', isPrivate: false };

/** The player is taken down while the screen is dark or taken over, so that nothing plays unseen. */
export function PairedScreen({ feedView, setup, mode, isIdentifying }: PairedView): ReactElement {
  const rotation = setup?.rotation ?? 0;
  // Old televisions have no observer of sizes, and measure again only on this event.
  useLayoutEffect(() => void window.dispatchEvent(new Event('resize')), [rotation]);

  return (
    <div className={styles.turned} data-rotation={rotation}>
      <Screen>
        {mode.kind === 'feed' && <Display address={ADDRESS} view={feedView} bare />}
        {mode.kind === 'dark' && <h1 className="visually-hidden">Closed</h1>}
        {mode.kind === 'takeover' && (
          <Placard kind="takeover" title={mode.message.title} body={mode.message.body} />
        )}
        {isIdentifying && setup && (
          <Placard kind="identify" title={setup.name} body={setup.shopName} />
        )}
      </Screen>
    </div>
  );
}
