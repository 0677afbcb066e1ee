import type { ReactElement } from 'react';
import styles from './switch.module.css';

interface SwitchProps {
  label: string;
  isOn: boolean;
  disabled?: boolean;
  onChange: (isOn: boolean) => void;
}

/** For a setting that takes effect at once. Its row shows the label. */
export function Switch({ label, isOn, disabled, onChange }: SwitchProps): ReactElement {
  return (
    <button
      type="button"
      role="switch"
      className={styles.switch}
      aria-label={label}
      aria-checked={isOn}
      disabled={disabled}
      data-single-press
      onClick={() => onChange(!isOn)}
    />
  );
}
