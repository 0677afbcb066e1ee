import { clsx } from 'clsx';
import { useId, type ReactElement, type ReactNode } from 'react';
import styles from './field.module.css';

export interface FieldProps {
  label: string;
  hint?: string;
  error?: string;
  /** Marks the field when the reason is shown elsewhere, as for a whole form. */
  invalid?: boolean;
  count?: { used: number; limit: number };
}

interface ControlProps {
  id: string;
  'aria-invalid': boolean;
  'aria-describedby': string;
}

/** A label and notes around any control, tied to it for screen readers. */
export function Field({
  label,
  hint,
  error,
  invalid = false,
  count,
  children,
}: FieldProps & { children: (control: ControlProps) => ReactNode }): ReactElement {
  const id = useId();
  const tooLong = count !== undefined && count.used > count.limit;
  return (
    <div className={styles.field}>
      <div className={clsx('label', styles.top)}>
        <label htmlFor={id}>{label}</label>
        {count && (
          <span id={`${id}-count`} className={clsx('hint', styles.count, tooLong && styles.error)}>
            {count.used}/{count.limit}
          </span>
        )}
      </div>
      {children({
        id,
        'aria-invalid': invalid || tooLong || Boolean(error),
        'aria-describedby': clsx(
          error && `${id}-error`,
          hint && `${id}-hint`,
          count && `${id}-count`,
        ),
      })}
      {error && (
        <p id={`${id}-error`} className={clsx('hint', styles.error)} role="alert">
          {error}
        </p>
      )}
      {hint && (
        <p id={`${id}-hint`} className="hint">
          {hint}
        </p>
      )}
    </div>
  );
}
