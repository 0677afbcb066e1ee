import { Clock, Pointer, Store, WifiOff, type LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import { CLOSED, OFFLINE } from '#client/ordering/wording.ts';
import type { Menu } from '#shared/catalogue/product.ts';
import { Display } from '../../display.tsx';
import { Notice } from '../../notice.tsx';
import type { Heard } from '../use-topic.ts';
import type { View } from '../../session.ts';
import styles from './idle.module.css';

const NOTHING_ON_SALE = 'Nothing is on sale here yet. Please order at the counter.';
const ALL_SOLD_OUT = 'Everything is sold out for now. Please ask at the counter.';

interface IdleProps {
  name: string;
  feedView: View;
  menu: Heard<Menu>;
  isClosed: boolean;
  onTouch: () => void;
}

function obstacleOf(
  menu: Heard<Menu>,
  isClosed: boolean,
): { Icon: LucideIcon; text: string } | undefined {
  if (isClosed) return { Icon: Clock, text: CLOSED };
  if (!menu.isCurrent) return { Icon: WifiOff, text: OFFLINE };
  const products = menu.value?.products ?? [];
  if (products.some(({ soldOut }) => !soldOut)) return undefined;
  return { Icon: Store, text: products.length > 0 ? ALL_SOLD_OUT : NOTHING_ON_SALE };
}

/** The feed, above an invitation. They share the screen, so that no price on a slide is covered. */
export function Idle({ name, feedView, menu, isClosed, onTouch }: IdleProps): ReactElement {
  const welcome = <Notice name={name} heading="Welcome" />;
  const obstacle = obstacleOf(menu, isClosed);

  return (
    <main className={styles.idle}>
      <div className={styles.feed}>
        {feedView.link.status === 'playing' ? <Display view={feedView} empty={welcome} /> : welcome}
      </div>
      {obstacle ? (
        <output key={obstacle.text} className={styles.obstacle}>
          <obstacle.Icon />
          <span>{obstacle.text}</span>
        </output>
      ) : (
        <button type="button" className={styles.invitation} onClick={onTouch}>
          <Pointer /> Touch to order
        </button>
      )}
    </main>
  );
}
