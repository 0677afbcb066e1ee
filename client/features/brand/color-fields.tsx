import { Pipette } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Button } from '#client/ui/buttons/button.tsx';
import { Field } from '#client/ui/fields/field.tsx';
import type { ReadField } from '#client/ui/fields/form.tsx';
import textField from '#client/ui/fields/text-field.module.css';
import { t } from '#client/ui/language/t.ts';
import { NOT_A_COLOR, type StoredBrand } from '#shared/brand/brand.ts';
import { accentFor } from '#shared/brand/palette.ts';
import { suggestColors } from '#shared/brand/suggest.ts';
import styles from './fields.module.css';

/** For those who have no logo to take colours from. */
const COLORS = ['#8b1e2d', '#d9480f', '#ffd23f', '#1f6b45', '#12467e', '#111111'];
const ACCENTS = ['#ffffff', '#e0b040', '#ff8a5b', '#8fd6b4', '#8ec5ff', '#111111'];

/** As people copy them: with or without the #, in either case, with six digits or three. */
const TYPED_COLOR = '\\s*#?([\\da-fA-F]{3}){1,2}\\s*';

function readColor(text: string): string | undefined {
  if (!new RegExp(`^${TYPED_COLOR}$`).test(text)) return undefined;
  const digits = text.trim().replace('#', '').toLowerCase();
  return `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`;
}

/** Saving must not pass over what has been typed and cannot be read. */
export const hasUnreadColor = (read: ReadField): boolean =>
  !readColor(read('color')) || (read('accentColor') !== '' && !readColor(read('accentColor')));

interface ColorFieldsProps {
  brand: StoredBrand;
  onChange: (colors: Partial<StoredBrand>) => void;
}

export function ColorFields({ brand, onChange }: ColorFieldsProps): ReactElement {
  const { color, accentColor, logoColors } = brand;
  const inks = logoColors?.inks ?? [];
  const suggestion = suggestColors(inks);
  const isTaken = suggestion?.color === color && suggestion.accentColor === accentColor;
  const withInks = (others: string[]): string[] =>
    [...new Set([...inks.map((ink) => ink.color), ...others])].slice(0, others.length);

  return (
    <>
      <ColorField
        name="color"
        label={t('Colour')}
        pickerLabel={t('Pick a colour')}
        value={color}
        swatches={withInks(COLORS)}
        onChange={(chosen) => chosen && onChange({ color: chosen })}
      />
      <ColorField
        name="accentColor"
        label={t('Accent (optional)')}
        pickerLabel={t('Pick an accent')}
        hint={t('For prices and details. We adjust shades so that text is always easy to read.')}
        value={accentColor}
        automatic={accentFor(color)}
        swatches={withInks(ACCENTS)}
        onChange={(chosen) => onChange({ accentColor: chosen })}
      />
      {suggestion && !isTaken && (
        <Button icon={Pipette} onClick={() => onChange(suggestion)}>
          {t('Use the logo’s colours')}
        </Button>
      )}
    </>
  );
}

interface ColorFieldProps {
  name: string;
  label: string;
  pickerLabel: string;
  hint?: string;
  value?: string;
  /** What is used while there is no value. Only with this may the field be empty. */
  automatic?: string;
  swatches: string[];
  onChange: (color?: string) => void;
}

function ColorField(props: ColorFieldProps): ReactElement {
  const { name, label, pickerLabel, hint, value, automatic, swatches, onChange } = props;
  // What is typed stays for as long as the value is the one that it left.
  const [typed, setTyped] = useState<{ text: string; value?: string; isDone?: boolean }>();
  if (typed && typed.value !== value) setTyped(undefined);
  const text = typed?.text ?? value ?? '';
  const isReadable = (each: string): boolean => Boolean(each ? readColor(each) : automatic);
  const finish = (): void =>
    setTyped(typed && !isReadable(text) ? { ...typed, isDone: true } : undefined);

  function type(next: string): void {
    setTyped({ text: next, value: isReadable(next) ? readColor(next) : value });
    if (isReadable(next)) onChange(readColor(next));
  }

  function pick(color: string): void {
    setTyped(undefined);
    onChange(color);
  }

  return (
    <Field label={label} hint={hint} error={typed?.isDone ? t(NOT_A_COLOR) : undefined}>
      {(control) => (
        <div className={styles.color}>
          <input
            type="color"
            aria-label={pickerLabel}
            value={value ?? automatic}
            onChange={(event) => pick(event.target.value)}
          />
          <input
            {...control}
            name={name}
            className={textField.input}
            value={text}
            required={!automatic}
            pattern={TYPED_COLOR}
            placeholder={automatic && t('Automatic')}
            autoCapitalize="none"
            autoComplete="off"
            spellCheck={false}
            onChange={(event) => type(event.target.value)}
            onBlur={finish}
            onKeyDown={({ key }) => key === 'Enter' && finish()}
          />
          <div className={styles.swatches}>
            {swatches.map((color) => (
              <button
                key={color}
                type="button"
                style={{ backgroundColor: color }}
                aria-label={color}
                aria-pressed={color === value}
                onClick={() => pick(color)}
              />
            ))}
          </div>
        </div>
      )}
    </Field>
  );
}
