import type { ReactElement, ReactNode } from 'react';
import styles from './form.module.css';

/** Reads a field by name. Unlike React state, it also sees what a password manager filled in. */
export type ReadField = (name: string) => string;

export function fieldsOf(form: HTMLFormElement | null): ReadField {
  const fields = new FormData(form ?? undefined);
  return (name) => {
    const value = fields.get(name);
    return typeof value === 'string' ? value : '';
  };
}

interface FormProps {
  onSubmit: (read: ReadField) => void;
  children: ReactNode;
}

/** A column of fields. The browser's own checks are off, so that every message is ours. */
export function Form({ onSubmit, children }: FormProps): ReactElement {
  return (
    <form
      noValidate
      className={styles.form}
      onSubmit={(event) => {
        event.preventDefault();
        event.currentTarget.querySelector<HTMLElement>('input:invalid')?.focus();
        onSubmit(fieldsOf(event.currentTarget));
      }}
    >
      {children}
    </form>
  );
}
