import type { ComponentProps, ReactElement } from 'react';
import styles from './when.module.css';

interface OptionProps extends Pick<ComponentProps<'input'>, 'name' | 'checked' | 'disabled'> {
  label: string;
  note?: string;
  onChoose: () => void;
}

/** A radio button that is drawn as a tile. */
export function Option({ label, note, onChoose, ...input }: OptionProps): ReactElement {
  return (
    <label className={styles.option}>
      <input type="radio" {...input} onChange={onChoose} />
      <span>{label}</span> {note && <small>{note}</small>}
    </label>
  );
}
