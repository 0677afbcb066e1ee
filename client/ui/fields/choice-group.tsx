import { clsx } from 'clsx';
import { useId, type ReactElement, type ReactNode } from 'react';
import styles from './choice-group.module.css';

export interface Choice<Value> {
  value: Value;
  label: string;
  picture?: ReactNode;
}

interface ChoiceGroupProps<Value> {
  label: string;
  hideLabel?: boolean;
  hint?: string;
  choices: readonly Choice<Value>[];
  value: Value;
  onChange: (value: Value) => void;
}

/** A few radio buttons, drawn side by side as one control. */
export function ChoiceGroup<Value extends string>(props: ChoiceGroupProps<Value>): ReactElement {
  const { label, hideLabel, hint, choices, value, onChange } = props;
  const name = useId();
  return (
    <fieldset className={styles.group} aria-describedby={hint && name}>
      <legend className={clsx(hideLabel && 'visually-hidden')}>{label}</legend>
      <div className={styles.choices}>
        {choices.map((choice) => (
          <label key={choice.value} className={styles.choice}>
            <input
              type="radio"
              name={name}
              checked={choice.value === value}
              onChange={() => onChange(choice.value)}
            />
            {choice.picture}
            {choice.label}
          </label>
        ))}
      </div>
      {hint && (
        <p id={name} className="hint">
          {hint}
        </p>
      )}
    </fieldset>
  );
}

interface ToggleGroupProps<Value> {
  label: string;
  choices: readonly { value: Value; label: string; fullName?: string }[];
  values: readonly Value[];
  invalid?: boolean;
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
