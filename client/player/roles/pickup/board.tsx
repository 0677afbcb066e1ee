import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import type { Size } from '#client/drawing/use-size.ts';
import type { PickupBoard } from '#shared/orders/order.ts';
import styles from './board.module.css';
import { fitNumbers } from './fit-numbers.ts';

const MARGIN = 48;
const HEADING_HEIGHT = 170;
const PANELS = [
  { list: 'preparing', title: 'Preparing', share: 0.42, largest: 170 },
  { list: 'ready', title: 'Ready', share: 0.58, largest: 250 },
] as const;

interface BoardProps extends Size {
  board: PickupBoard;
  newlyReady: number[];
}

export function Board({ board, newlyReady, width, height }: BoardProps): ReactElement {
  const isWide = width >= height;
  return (
    <div className={styles.board}>
      <h1 className="visually-hidden">Order numbers</h1>
      {PANELS.map(({ list, title, share, largest }) => {
        const panel = isWide ? { width: width * share, height } : { width, height: height * share };
        const box = {
          width: panel.width - 2 * MARGIN,
          height: panel.height - HEADING_HEIGHT - 2 * MARGIN,
        };
        const cell = fitNumbers(board[list], box, largest);
        return (
          <section key={list} className={styles[list]} style={{ ...panel, padding: MARGIN }}>
            <h2 style={{ height: HEADING_HEIGHT }}>{title}</h2>
            <ul aria-label={title} aria-live={list === 'ready' ? 'polite' : undefined}>
              {board[list].map((number, index) => (
                <li
                  // Numbers start again each day, and yesterday's may still be waiting.
                  key={board[list].indexOf(number) === index ? number : `${number}-${index}`}
                  className={clsx(list === 'ready' && newlyReady.includes(number) && styles.fresh)}
                  style={cell}
                >
                  <span>{number}</span>
                </li>
              ))}
            </ul>
          </section>
        );
      })}
    </div>
  );
}
