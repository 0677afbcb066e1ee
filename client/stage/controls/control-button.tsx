import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import styles from './control-button.module.css';

interface ControlButtonProps {
  className?: string;
  label: string;
  /** An SVG path on a 24 by 24 grid. */
  icon: string;
  isRevealed: boolean;
  onPress: () => void;
}

/** A round button over the picture, unseen until it is revealed or has the focus. */
export function ControlButton(props: ControlButtonProps): ReactElement {
  const { className, label, icon, isRevealed, onPress } = props;
  return (
    <button
      type="button"
      className={clsx(styles.button, className, isRevealed && styles.revealed)}
      aria-label={label}
      // Focus from a click would keep the button on show, and take over the space bar.
      onMouseDown={(event) => event.preventDefault()}
      onClick={onPress}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={icon} />
      </svg>
    </button>
  );
}
