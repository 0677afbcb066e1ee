import { Eye, EyeOff } from 'lucide-react';
import { useState, type ComponentProps, type ReactElement } from 'react';
import { IconButton } from '../buttons/button.tsx';
import { Field, type FieldProps } from './field.tsx';
import styles from './text-field.module.css';

type InputProps = FieldProps & ComponentProps<'input'>;

export function TextField({
  label,
  hint,
  error,
  invalid,
  count,
  ...input
}: InputProps): ReactElement {
  return (
    <Field {...{ label, hint, error, invalid, count }}>
      {(control) => <input className={styles.input} {...control} {...input} />}
    </Field>
  );
}

export function TextArea({
  label,
  hint,
  error,
  invalid,
  count,
  ...textarea
}: FieldProps & ComponentProps<'textarea'>): ReactElement {
  return (
    <Field {...{ label, hint, error, invalid, count }}>
      {(control) => <textarea className={styles.input} rows={3} {...control} {...textarea} />}
    </Field>
  );
}

export function PasswordField({
  label,
  hint,
  error,
  invalid,
  ...input
}: Omit<InputProps, 'count'>): ReactElement {
  const [shown, setShown] = useState(false);
  return (
    <Field {...{ label, hint, error, invalid }}>
      {(control) => (
        <div className={styles.password}>
          <input
            className={styles.input}
            type={shown ? 'text' : 'password'}
            autoCapitalize="none"
            spellCheck={false}
            {...control}
            {...input}
          />
          <IconButton
            icon={shown ? EyeOff : Eye}
            label={`${shown ? 'Hide' : 'Show'} ${label.toLowerCase()}`}
            onClick={() => setShown(!shown)}
          />
        </div>
      )}
    </Field>
  );
}
