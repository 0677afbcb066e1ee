import { Clock, Pointer, Store, WifiOff, type LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { BrandLogo } from '#client/drawing/brand-logo.tsx';
import { LookContext, useLook, type Look } from '#client/drawing/look.ts';
import { Branded } from '#client/ordering/branded.tsx';
import { CLOSED, OFFLINE } from '#client/ordering/wording.ts';
import type { Menu } from '#shared/catalogue/product.ts';
import { msg, type Message } from '#shared/core/message.ts';
import { Display } from '../../display.tsx';
import { Notice } from '../../notice.tsx';
import type { Heard } from '../use-topic.ts';
import type { View } from '../../session.ts';
import styles from './idle.module.css';

const NOTHING_ON_SALE = msg('Nothing is on sale here yet. Please order at the counter.');
const OUTSIDE_HOURS = msg('Nothing is on sale here at this hour. Please ask at the counter.');
const ALL_SOLD_OUT = msg('Everything is sold out for now. Please ask at the counter.');

interface IdleProps {
  name: string;
  feedView: View;
  menu: Heard<Menu>;
  isClosed: boolean;
  /** Slides are for everyone in the shop, so they keep its language. */
  shopLook: Look;
  languageSwitch: ReactNode;
  onTouch: () => void;
}

function obstacleOf(
  menu: Heard<Menu>,
  isClosed: boolean,
): { Icon: LucideIcon; text: Message } | undefined {
  if (isClosed) return { Icon: Clock, text: CLOSED };
  if (!menu.isCurrent) return { Icon: WifiOff, text: OFFLINE };
  const { products = [], groups = [] } = menu.value ?? {};
  if (products.some(({ soldOut }) => !soldOut)) return undefined;
  if (products.length > 0) return { Icon: Store, text: ALL_SOLD_OUT };
  return { Icon: Store, text: groups.length > 0 ? OUTSIDE_HOURS : NOTHING_ON_SALE };
}

/** The feed, above an invitation. They share the screen, so that no price on a slide is covered. */
export function Idle(props: IdleProps): ReactElement {
  const { name, feedView, menu, isClosed, shopLook, languageSwitch, onTouch } = props;
  const { t } = useLook();
  const obstacle = obstacleOf(menu, isClosed);
  const welcome = (
    <div className={styles.welcome} lang={t.language}>
      <Notice name={name} heading={t('Welcome')} />
    </div>
  );

  return (
    <main className={styles.idle}>
      <div className={styles.feed} lang={shopLook.t.language}>
        <LookContext value={shopLook}>
          {feedView.link.status === 'playing' ? (
            <Display view={feedView} empty={welcome} />
          ) : (
            welcome
          )}
        </LookContext>
      </div>
      <Branded className={styles.bar}>
        <BrandLogo surface="light" className={styles.logo} />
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
        {languageSwitch}
      </Branded>
    </main>
  );
}
