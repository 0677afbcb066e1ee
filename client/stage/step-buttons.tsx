import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import type { Direction } from '#shared/playback/programme.ts';
import styles from './step-buttons.module.css';

const BUTTONS = [
  { direction: 'previous', label: 'Previous', chevron: 'm15 18-6-6 6-6' },
  { direction: 'next', label: 'Next', chevron: 'm9 18 6-6-6-6' },
] as const;

interface StepButtonsProps {
  isRevealed: boolean;
  onStep: (direction: Direction) => void;
}

export function StepButtons({ isRevealed, onStep }: StepButtonsProps): ReactElement {
  return (
    <>
      {BUTTONS.map(({ direction, label, chevron }) => (
        <button
          key={direction}
          type="button"
          className={clsx(styles.button, styles[direction], isRevealed && styles.revealed)}
          aria-label={label}
          // Focus from a click would keep the button on show, and take over the space bar.
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => onStep(direction)}
        >
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <path d={chevron} />
          </svg>
        </button>
      ))}
    </>
  );
}
