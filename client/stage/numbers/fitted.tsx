import type { ReactElement, ReactNode } from 'react';
import { applyLargest, useFit } from '#client/drawing/fit-text.ts';
import styles from './numbers.module.css';

const SMALLEST_SHARE = 0.08;

interface FittedProps {
  /** In pixels of the canvas. */
  largest: number;
  text: string;
  /** The same in the shop's second language. */
  second?: ReactNode;
  className?: string;
}

/** Text in the middle of its box, as large as fits with no word broken. */
export function Fitted({ largest, text, second, className }: FittedProps): ReactElement {
  const box = useFit(`${largest} ${text}`, (outer) => {
    const plate = outer.firstChild as HTMLElement;
    applyLargest(SMALLEST_SHARE, (share) => {
      plate.style.fontSize = `${largest * share}px`;
      return plate.scrollWidth <= outer.clientWidth && plate.offsetHeight <= outer.clientHeight;
    });
  });
  return (
    <div className={className}>
      <div ref={box} className={styles.fitted}>
        <p dir="auto">
          {text}
          {second && <small>{second}</small>}
        </p>
      </div>
    </div>
  );
}
