import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { useBrandStyle } from '#client/drawing/brand-style.ts';
import { useLook } from '#client/drawing/look.ts';
import { Signature } from '#client/drawing/signature.tsx';
import type { Size } from '#client/drawing/use-size.ts';
import { msg } from '#shared/core/message.ts';
import type { PickupBoard } from '#shared/orders/order.ts';
import styles from './pickup-board.module.css';
import { fitNumbers } from './fit-numbers.ts';

const MARGIN = 48;
const HEADING_SIZE = 88;
/** In ems, on average. A heading is shrunk to keep to one line in any language. */
const LETTER_WIDTH = 0.57;
const HEADING_HEIGHT = 170;
const SECOND_HEADING_HEIGHT = 60;
const SIGNATURE_HEIGHT = 130;
/** In a lower or narrower box, the margins and headings shrink in proportion. */
const ROOMY_SIDE = 750;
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

/** For a canvas of any shape. One that has the screen to itself is signed. */
export function Board(props: BoardProps & { isSigned?: boolean }): ReactElement {
  const { width, height: fullHeight, isSigned, ...orders } = props;
  const { t } = useLook();
  const isWide = width >= fullHeight;
  const height = fullHeight - (isSigned ? SIGNATURE_HEIGHT : 0);
  const scale = Math.min(1, width / ROOMY_SIDE, height / ROOMY_SIDE);
  return (
    <div className={styles.board} style={useBrandStyle('bold')}>
      <h1 className="visually-hidden">{t('Order numbers')}</h1>
      <div className={styles.panels} style={{ height }}>
        {PANELS.map((panel) => {
          const { list, share } = panel;
          const size = isWide
            ? { width: width * share, height }
            : { width, height: height * share };
          return <Panel key={list} panel={panel} scale={scale} {...size} {...orders} />;
        })}
      </div>
      {isSigned && <Signature className={styles.signature} />}
    </div>
  );
}

interface PanelProps extends BoardProps {
  panel: (typeof PANELS)[number];
  scale: number;
}

function Panel(props: PanelProps): ReactElement {
  const { board, newlyReady, width, height, scale } = props;
  const { list, title, surface, largest } = props.panel;
  const { t, secondT } = useLook();
  const style = useBrandStyle(surface);
  const numbers = board[list];
  const padding = MARGIN * scale;
  const headingHeight = (HEADING_HEIGHT + (secondT ? SECOND_HEADING_HEIGHT : 0)) * scale;
  const box = { width: width - 2 * padding, height: height - headingHeight - 2 * padding };
  const fontSize = Math.min(HEADING_SIZE * scale, box.width / (t(title).length * LETTER_WIDTH));
  const cell = fitNumbers(numbers, box, largest);

  return (
    <section className={styles[list]} style={{ ...style, width, height, padding }}>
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
