import type { ComponentProps, ReactElement } from 'react';
import { Field, type FieldProps } from './field.tsx';
import styles from './text-field.module.css';

type SelectFieldProps = Pick<FieldProps, 'label' | 'hint' | 'error'> & ComponentProps<'select'>;

export function SelectField({ label, hint, error, ...select }: SelectFieldProps): ReactElement {
  return (
    <Field {...{ label, hint, error }}>
      {(control) => <select className={styles.input} {...control} {...select} />}
    </Field>
  );
}

/** An option for each shop, feed or the like, with its id as the value. */
export function NamedOptions(props: {
  of: readonly { id: string; name: string }[];
}): ReactElement[] {
  return props.of.map(({ id, name }) => (
    <option key={id} value={id}>
      {name}
    </option>
  ));
}
