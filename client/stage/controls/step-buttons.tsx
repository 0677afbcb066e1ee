import type { ReactElement } from 'react';
import type { Direction } from '#shared/programme/programme.ts';
import { ControlButton } from './control-button.tsx';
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
        <ControlButton
          key={direction}
          className={styles[direction]}
          label={label}
          icon={chevron}
          isRevealed={isRevealed}
          onPress={() => onStep(direction)}
        />
      ))}
    </>
  );
}
