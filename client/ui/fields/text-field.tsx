import { Eye, EyeOff } from 'lucide-react';
import { useState, type ComponentProps, type ReactElement } from 'react';
import { IconButton } from '../buttons/button.tsx';
import { t } from '../language/t.ts';
import { Field, type FieldProps } from './field.tsx';
import styles from './text-field.module.css';

type InputProps = FieldProps & ComponentProps<'input'>;

/** The props of the label and notes, and those of the control. */
function splitProps<Props extends FieldProps>(
  props: Props,
): [FieldProps, Omit<Props, keyof FieldProps>] {
  const { label, hint, error, invalid, count, ...control } = props;
  return [{ label, hint, error, invalid, count }, control];
}

export function TextField(props: InputProps): ReactElement {
  const [field, input] = splitProps(props);
  return (
    <Field {...field}>
      {(control) => <input className={styles.input} {...control} {...input} />}
    </Field>
  );
}

export function TextArea(props: FieldProps & ComponentProps<'textarea'>): ReactElement {
  const [field, textarea] = splitProps(props);
  return (
    <Field {...field}>
      {(control) => <textarea className={styles.input} rows={3} {...control} {...textarea} />}
    </Field>
  );
}

export function PasswordField(props: InputProps): ReactElement {
  const [field, input] = splitProps(props);
  const [shown, setShown] = useState(false);
  return (
    <Field {...field}>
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
            label={t(shown ? 'Hide password' : 'Show password')}
            aria-controls={control.id}
            onClick={() => setShown(!shown)}
          />
        </div>
      )}
    </Field>
  );
}
