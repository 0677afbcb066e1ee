import { Pointer, Store, WifiOff } from 'lucide-react';
import type { ReactElement } from 'react';
import { OFFLINE } from '#client/ordering/wording.ts';
import type { Menu } from '#shared/shop/product.ts';
import { Display } from '../display.tsx';
import { Notice } from '../notice.tsx';
import { PAIRED_ADDRESS } from '../paired/paired-screen.tsx';
import type { Heard } from '../roles/use-topic.ts';
import type { View } from '../session.ts';
import styles from './idle.module.css';

const NOTHING_ON_SALE = 'Nothing is on sale here yet. Please order at the counter.';

interface IdleProps {
  name: string;
  feedView: View;
  menu: Heard<Menu>;
  onTouch: () => void;
}

/** The feed, above an invitation. They share the screen, so that no price on a slide is covered. */
export function Idle({ name, feedView, menu, onTouch }: IdleProps): ReactElement {
  const welcome = <Notice name={name} heading="Welcome" />;
  const canOrder = menu.isCurrent && Boolean(menu.value?.products.length);

  return (
    <main className={styles.idle}>
      <div className={styles.feed}>
        {feedView.link.status === 'playing' ? (
          <Display address={PAIRED_ADDRESS} view={feedView} empty={welcome} bare />
        ) : (
          welcome
        )}
      </div>
      {canOrder ? (
        <button type="button" className={styles.invitation} onClick={onTouch}>
          <Pointer /> Touch to order
        </button>
      ) : (
        <output key={String(menu.isCurrent)} className={styles.apology}>
          {menu.isCurrent ? <Store /> : <WifiOff />}
          <span>{menu.isCurrent ? NOTHING_ON_SALE : OFFLINE}</span>
        </output>
      )}
    </main>
  );
}
