import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { useBrandStyle } from '#client/drawing/brand-style.ts';
import { useLook } from '#client/drawing/look.ts';
import { Signature } from '#client/drawing/signature.tsx';
import type { Size } from '#client/drawing/use-size.ts';
import { msg } from '#shared/core/message.ts';
import type { PickupBoard } from '#shared/orders/order.ts';
import styles from './board.module.css';
import { fitNumbers } from './fit-numbers.ts';

const MARGIN = 48;
const HEADING_SIZE = 88;
/** In ems, on average. A heading is shrunk to keep to one line in any language. */
const LETTER_WIDTH = 0.57;
const HEADING_HEIGHT = 170;
const SECOND_HEADING_HEIGHT = 60;
const SIGNATURE_HEIGHT = 130;
const PANELS = [
  {
    list: 'preparing',
    title: msg('pickup|Preparing'),
    surface: 'light',
    share: 0.42,
    largest: 170,
  },
  { list: 'ready', title: msg('pickup|Ready'), surface: 'bold', share: 0.58, largest: 250 },
] as const;

interface BoardProps extends Size {
  board: PickupBoard;
  newlyReady: number[];
}

export function Board({ width, height: fullHeight, ...orders }: BoardProps): ReactElement {
  const { t } = useLook();
  const isWide = width >= fullHeight;
  const height = fullHeight - SIGNATURE_HEIGHT;
  return (
    <div className={styles.board} style={useBrandStyle('bold')}>
      <h1 className="visually-hidden">{t('Order numbers')}</h1>
      <div className={styles.panels} style={{ height }}>
        {PANELS.map((panel) => {
          const { list, share } = panel;
          const size = isWide
            ? { width: width * share, height }
            : { width, height: height * share };
          return <Panel key={list} panel={panel} {...size} {...orders} />;
        })}
      </div>
      <Signature className={styles.signature} />
    </div>
  );
}

function Panel(props: BoardProps & { panel: (typeof PANELS)[number] }): ReactElement {
  const { board, newlyReady, width, height } = props;
  const { list, title, surface, largest } = props.panel;
  const { t, secondT } = useLook();
  const style = useBrandStyle(surface);
  const numbers = board[list];
  const headingHeight = HEADING_HEIGHT + (secondT ? SECOND_HEADING_HEIGHT : 0);
  const box = { width: width - 2 * MARGIN, height: height - headingHeight - 2 * MARGIN };
  const fontSize = Math.min(HEADING_SIZE, box.width / (t(title).length * LETTER_WIDTH));
  const cell = fitNumbers(numbers, box, largest);

  return (
    <section className={styles[list]} style={{ ...style, width, height, padding: MARGIN }}>
      <h2 style={{ height: headingHeight, fontSize }}>
        {t(title)}
        {secondT && <small lang={secondT.language}>{secondT(title)}</small>}
      </h2>
      <ul aria-label={t(title)} aria-live={list === 'ready' ? 'polite' : undefined}>
        {numbers.map((number, index) => (
          <li
            // Numbers start again each day, and yesterday's may still be waiting.
            key={numbers.indexOf(number) === index ? number : `${number}-${index}`}
            className={clsx(list === 'ready' && newlyReady.includes(number) && styles.fresh)}
            style={cell}
          >
            <span>{number}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}
