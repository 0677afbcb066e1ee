import type { ReactElement } from 'react';
import styles from './checkbox.module.css';

interface CheckboxProps {
  label: string;
  /** Makes it one of the radio buttons of that name. */
  radioName?: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function Checkbox({ label, radioName, checked, onChange }: CheckboxProps): ReactElement {
  return (
    <label className={styles.checkbox}>
      <input
        type={radioName ? 'radio' : 'checkbox'}
        name={radioName}
        checked={checked}
        onChange={(event) => onChange(event.target.checked)}
      />
      {label}
    </label>
  );
}
