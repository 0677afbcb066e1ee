import { Clock, Pointer, Store, WifiOff, type LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import { useLook } from '#client/drawing/look.ts';
import { CLOSED, OFFLINE } from '#client/ordering/wording.ts';
import type { Menu } from '#shared/catalogue/product.ts';
import { msg, type Message } from '#shared/core/message.ts';
import { Display } from '../../display.tsx';
import { Notice } from '../../notice.tsx';
import type { Heard } from '../use-topic.ts';
import type { View } from '../../session.ts';
import styles from './idle.module.css';

const NOTHING_ON_SALE = msg('Nothing is on sale here yet. Please order at the counter.');
const ALL_SOLD_OUT = msg('Everything is sold out for now. Please ask at the counter.');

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
): { Icon: LucideIcon; text: Message } | undefined {
  if (isClosed) return { Icon: Clock, text: CLOSED };
  if (!menu.isCurrent) return { Icon: WifiOff, text: OFFLINE };
  const products = menu.value?.products ?? [];
  if (products.some(({ soldOut }) => !soldOut)) return undefined;
  return { Icon: Store, text: products.length > 0 ? ALL_SOLD_OUT : NOTHING_ON_SALE };
}

/** The feed, above an invitation. They share the screen, so that no price on a slide is covered. */
export function Idle({ name, feedView, menu, isClosed, onTouch }: IdleProps): ReactElement {
  const { t } = useLook();
  const welcome = <Notice name={name} heading={t('Welcome')} />;
  const obstacle = obstacleOf(menu, isClosed);

  return (
    <main className={styles.idle}>
      <div className={styles.feed}>
        {feedView.link.status === 'playing' ? <Display view={feedView} empty={welcome} /> : welcome}
      </div>
      {obstacle ? (
        <output key={t(obstacle.text)} className={styles.obstacle}>
          <obstacle.Icon />
          <span>{t(obstacle.text)}</span>
        </output>
      ) : (
        <button type="button" className={styles.invitation} onClick={onTouch}>
          <Pointer /> {t('Touch to order')}
        </button>
      )}
    </main>
  );
}
