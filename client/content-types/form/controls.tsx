// The controls that several editors share. What each holds and saves is in `fields.ts`.
import { useContext, type ReactElement } from 'react';
import { useLook } from '#client/drawing/look.ts';
import { PricesContext } from '#client/drawing/prices.ts';
import { ChoiceGroup } from '#client/ui/fields/choice-group.tsx';
import { SelectField } from '#client/ui/fields/select-field.tsx';
import { TextField } from '#client/ui/fields/text-field.tsx';
import { t } from '#client/ui/language/t.ts';
import { NEUTRAL_PALETTE } from '#shared/brand/look.ts';
import { DEFAULT_DURATION_SECONDS, MAX_TITLE_LENGTH } from '#shared/content/limits.ts';
import { THEME_WORDS } from '#shared/content/theme-words.ts';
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
  return <TextField label={t('Title')} dir="auto" required {...binding} {...rest} />;
}

interface DurationFieldProps {
  form: Form<{ durationSeconds: string }>;
  label?: string;
  hint?: string;
}

export function DurationField({
  form,
  hint,
  label = t('Seconds on screen (optional)'),
}: DurationFieldProps): ReactElement {
  return (
    <TextField
      label={label}
      hint={hint}
      inputMode="numeric"
      placeholder={String(DEFAULT_DURATION_SECONDS)}
      {...bind(form, 'durationSeconds')}
    />
  );
}

export function FitField({ form }: { form: Form<{ fit: 'fit' | 'fill' }> }): ReactElement {
  return (
    <ChoiceGroup
      label={t('Size')}
      hint={t(
        form.fields.fit === 'fit'
          ? 'Shows the whole image, with bars if its shape differs from the screen’s.'
          : 'Covers the whole screen, and crops what is left over.',
      )}
      choices={
        [
          { value: 'fit', label: t('Fit') },
          { value: 'fill', label: t('Fill') },
        ] as const
      }
      value={form.fields.fit}
      onChange={(fit) => form.change({ fit })}
    />
  );
}

interface ThemePickerProps {
  form: Form<{ theme: ThemeId }>;
  hint?: string;
}

export function ThemePicker({ form, hint }: ThemePickerProps): ReactElement {
  const { brand } = useLook();
  const { background, text, accent } = (brand?.palette ?? NEUTRAL_PALETTE).bold;
  const own = { id: 'brand', colors: { primary: background, text, accent } } as const;
  const isOffered = brand !== undefined || form.fields.theme === 'brand';
  const choices = [...(isOffered ? [own] : []), ...Object.values(THEMES)].map(({ id, colors }) => ({
    value: id,
    label: t(THEME_WORDS[id].name),
    picture: (
      <span className={styles.swatch} style={{ background: colors.primary }}>
        <span style={{ background: colors.text }} />
        <span style={{ background: colors.accent }} />
      </span>
    ),
  }));
  return (
    <ChoiceGroup
      label={t('Theme')}
      hint={hint}
      choices={choices}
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
      label={t('Linked product (optional)')}
      hint={
        isRemoved
          ? t('Its product was removed, so this item is off air. Choose another, or none.')
          : t('This item is off air wherever the product is sold out, and if it is removed.')
      }
      value={productId}
      onChange={(event) => form.change({ productId: event.target.value })}
    >
      <option value="">{t('None')}</option>
      {isRemoved && <option value={productId}>{t('A removed product')}</option>}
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
