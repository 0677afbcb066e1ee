// The controls that several editors share. What each holds and saves is in `fields.ts`.
import { useContext, type ReactElement } from 'react';
import { PricesContext } from '#client/drawing/prices.ts';
import { ChoiceGroup } from '#client/ui/fields/choice-group.tsx';
import { SelectField } from '#client/ui/fields/select-field.tsx';
import { TextField } from '#client/ui/fields/text-field.tsx';
import { DEFAULT_DURATION_SECONDS, MAX_TITLE_LENGTH } from '#shared/content/limits.ts';
import { THEMES, type ThemeId } from '#shared/content/themes.ts';
import styles from './controls.module.css';
import { bind, type Form } from './form.ts';

interface TitleFieldProps {
  form: Form<{ title: string }>;
  hint?: string;
  'data-autofocus'?: boolean;
}

export function TitleField({ form, ...rest }: TitleFieldProps): ReactElement {
  const binding = bind(form, 'title', MAX_TITLE_LENGTH);
  return <TextField label="Title" dir="auto" required {...binding} {...rest} />;
}

interface DurationFieldProps {
  form: Form<{ durationSeconds: string }>;
  label?: string;
}

export function DurationField({
  form,
  label = 'Seconds on screen (optional)',
}: DurationFieldProps): ReactElement {
  return (
    <TextField
      label={label}
      inputMode="numeric"
      placeholder={String(DEFAULT_DURATION_SECONDS)}
      {...bind(form, 'durationSeconds')}
    />
  );
}

const THEME_CHOICES = Object.values(THEMES).map(({ id, name, colors }) => ({
  value: id,
  label: name,
  picture: (
    <span className={styles.swatch} style={{ background: colors.primary }}>
      <span style={{ background: colors.text }} />
      <span style={{ background: colors.accent }} />
    </span>
  ),
}));

interface ThemePickerProps {
  form: Form<{ theme: ThemeId }>;
  hint?: string;
}

export function ThemePicker({ form, hint }: ThemePickerProps): ReactElement {
  return (
    <ChoiceGroup
      label="Theme"
      hint={hint}
      choices={THEME_CHOICES}
      value={form.fields.theme}
      onChange={(theme) => form.change({ theme })}
    />
  );
}

/** Nothing for a business that has no products to link to. */
export function ProductField({ form }: { form: Form<{ productId: string }> }): ReactElement | null {
  const menu = useContext(PricesContext)?.menu;
  const { productId } = form.fields;
  if (!menu || (menu.products.length === 0 && !productId)) return null;
  const isRemoved = productId !== '' && !menu.products.some(({ id }) => id === productId);

  return (
    <SelectField
      label="Linked product (optional)"
      hint={
        isRemoved
          ? 'Its product was removed, so this item is off air. Choose another, or none.'
          : 'This item is off air wherever the product is sold out, and if it is removed.'
      }
      value={productId}
      onChange={(event) => form.change({ productId: event.target.value })}
    >
      <option value="">None</option>
      {isRemoved && <option value={productId}>A removed product</option>}
      {menu.groups.map((group) => (
        <optgroup key={group} label={group}>
          {menu.products
            .filter((product) => product.group === group)
            .map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
        </optgroup>
      ))}
    </SelectField>
  );
}
