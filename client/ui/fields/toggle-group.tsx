import type { ReactElement } from 'react';
import styles from './choice-group.module.css';

interface ToggleGroupProps<Value> {
  label: string;
  choices: readonly { value: Value; label: string; fullName: string }[];
  values: readonly Value[];
  invalid: boolean;
  onChange: (values: Value[]) => void;
}

/** Looks like a `ChoiceGroup`, but any number of its choices can be on. */
export function ToggleGroup<Value>(props: ToggleGroupProps<Value>): ReactElement {
  const { label, choices, values, invalid, onChange } = props;
  const toggle = (toggled: Value): Value[] =>
    choices
      .map(({ value }) => value)
      .filter((value) => values.includes(value) !== (value === toggled));

  return (
    <fieldset className={styles.group}>
      <legend>{label}</legend>
      <div className={styles.choices}>
        {choices.map((choice) => (
          <label key={choice.label} className={styles.choice}>
            <input
              type="checkbox"
              aria-label={choice.fullName}
              aria-invalid={invalid}
              checked={values.includes(choice.value)}
              onChange={() => onChange(toggle(choice.value))}
            />
            {choice.label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
