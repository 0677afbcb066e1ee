import { useContext, type ReactElement } from 'react';
import { PricesContext } from '#client/drawing/prices.ts';
import { ChoiceGroup } from '#client/ui/fields/choice-group.tsx';
import { SelectField } from '#client/ui/fields/select-field.tsx';
import { t } from '#client/ui/language/t.ts';
import { productsOn } from '#shared/catalogue/groups.ts';
import { BOARD_STYLES, MAX_BOARD_SCREENS, type BoardStyle } from '#shared/content/menu/styles.ts';
import { msg } from '#shared/core/message.ts';
import { countPages } from '#shared/feed/board-pages.ts';
import type { FormField } from '../form/fields.ts';
import type { Form } from '../form/form.ts';

export const styleField: FormField<BoardStyle | undefined, BoardStyle> = {
  label: msg('the style'),
  blank: 'list',
  load: (style) => style ?? 'list',
  save: (style) => (style === 'list' ? undefined : style),
};

export const screensField: FormField<number | undefined, number> = {
  label: msg('the number of screens'),
  blank: 1,
  load: (screens) => screens ?? 1,
  save: (screens) => (screens > 1 ? screens : undefined),
  // The preview is of one screen.
  preview: () => undefined,
};

const WORDS = {
  list: {
    name: msg('board|List'),
    hint: msg('Up to 14 products a screen, with descriptions and allergens in full.'),
  },
  compact: {
    name: msg('Compact'),
    hint: msg('Up to 40 products a screen, with allergens as footnotes and no descriptions.'),
  },
  photos: {
    name: msg('With photos'),
    hint: msg('Up to 10 products a screen, each with its image from the catalogue.'),
  },
};

export function StyleField({ form }: { form: Form<{ style: BoardStyle }> }): ReactElement {
  return (
    <ChoiceGroup
      label={t('Style')}
      hint={t(WORDS[form.fields.style].hint)}
      choices={BOARD_STYLES.map((value) => ({ value, label: t(WORDS[value].name) }))}
      value={form.fields.style}
      onChange={(style) => form.change({ style })}
    />
  );
}

type TimedForm = Form<{ screens: number; style: BoardStyle; groups: string[] }>;

/** Nothing for a board that has one page anyway. */
export function ScreensField({ form }: { form: TimedForm }): ReactElement | null {
  const { screens, style, groups } = form.fields;
  const menu = useContext(PricesContext)?.menu;
  const products = menu ? productsOn(menu, { groups }) : [];
  if (screens === 1 && countPages(products, { style }) === 1) return null;
  const counts = Array.from({ length: MAX_BOARD_SCREENS }, (_, at) => at + 1);

  return (
    <SelectField
      label={t('Timed for')}
      hint={t(
        '{pages, plural, one {It stays for one page’s time.} other {It stays for the time of # pages.}} Choose a wall only if no single screen plays this feed.',
        { pages: countPages(products, { style, screens }) },
      )}
      value={screens}
      onChange={(event) => form.change({ screens: Number(event.target.value) })}
    >
      {counts.map((count) => (
        <option key={count} value={count}>
          {t('{count, plural, one {One screen} other {A wall of # screens}}', { count })}
        </option>
      ))}
    </SelectField>
  );
}
