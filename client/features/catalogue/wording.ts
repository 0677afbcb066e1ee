import { t } from '#client/ui/language/t.ts';
import { allergenKey, allergenList } from '#shared/catalogue/allergen-codes.ts';
import { isTrace, traceName } from '#shared/catalogue/allergens.ts';
import type { Details, Preview } from '#shared/catalogue/price-list/preview.ts';
import { priceInWords } from '#shared/catalogue/price-words.ts';
import type { Unit } from '#shared/catalogue/product.ts';
import { languageName } from '#shared/core/language-name.ts';
import { msg, type Message } from '#shared/core/message.ts';
import { formatMoney, type Currency } from '#shared/core/money.ts';

export const UNIT_WORDS: Record<Unit, Message> = {
  each: msg('unit|each'),
  kg: msg('per kg'),
  '100g': msg('per 100 g'),
  lb: msg('per lb'),
};

export const priceWords = ({ priceCents, unit }: Details, currency: Currency): string =>
  unit === 'each'
    ? t('{price} each', { price: formatMoney(priceCents, currency) })
    : priceInWords(t, priceCents, unit, currency);

export function secondLabels(code: string): Record<'name' | 'description' | 'group', string> {
  const language = languageName(t, code);
  return {
    name: t('Name in {language}', { language }),
    description: t('Description in {language}', { language }),
    group: t('Group in {language}', { language }),
  };
}

/** By the label that the user reads. */
export function secondTextsOf({
  translations,
  groupTranslations,
}: Details): Record<string, string> {
  const texts: Record<string, string> = {};
  for (const language of Object.keys({ ...translations, ...groupTranslations })) {
    const labels = secondLabels(language);
    const { name, description } = translations?.[language] ?? {};
    const group = groupTranslations?.[language]?.name;
    if (name) texts[labels.name] = name;
    if (description) texts[labels.description] = description;
    if (group) texts[labels.group] = group;
  }
  return texts;
}

/** By the label that the user reads. Price and unit are one fact. */
function factsOf(details: Details, currency: Currency): Record<string, string> {
  return {
    [t('Name')]: details.name,
    [t('Group')]: details.group,
    [t('Price')]: priceWords(details, currency),
    [t('Description')]: details.description,
    [t('Allergens')]: allergenList(t, details.allergens),
    [t('Sold out')]: details.soldOut ? t('Yes') : t('No'),
    ...secondTextsOf(details),
  };
}

export type Difference = Record<'label' | 'from' | 'to', string>;

export function differences(
  old: Record<string, string>,
  now: Record<string, string>,
): Difference[] {
  const none = t('left empty|None');
  return Object.keys({ ...old, ...now })
    .filter((label) => (old[label] || '') !== (now[label] || ''))
    .map((label) => ({ label, from: old[label] || none, to: now[label] || none }));
}

export function changedFacts(before: Details, after: Details, currency: Currency): Difference[] {
  return differences(factsOf(before, currency), factsOf(after, currency));
}

/** A trace that becomes certain is no loss, but an allergen that becomes a trace is. */
export function lostAllergens({ before, after }: Preview['changed'][number]): string[] {
  const kept = new Set(after.allergens.map(allergenKey));
  return before.allergens.filter((each) => {
    const names = isTrace(each) ? [each, traceName(each)] : [each];
    return !names.some((name) => kept.has(allergenKey(name)));
  });
}

export const losingAllergens = ({ changed }: Preview): Preview['changed'] =>
  changed.filter((change) => lostAllergens(change).length > 0);

/** Such as `3 added, 1 changed`. Empty when the import would do nothing. */
export function effectWords({ added, changed, missing, removesMissing }: Preview): string {
  const offers = [
    ...added,
    ...changed.flatMap(({ fields, after }) => (fields.includes('offer') ? after : [])),
  ].filter(({ offer }) => offer).length;
  return [
    added.length > 0 &&
      t('products|{count, plural, one {# added} other {# added}}', { count: added.length }),
    changed.length > 0 &&
      t('products|{count, plural, one {# changed} other {# changed}}', { count: changed.length }),
    removesMissing &&
      t('products|{count, plural, one {# removed} other {# removed}}', { count: missing.length }),
    offers > 0 && t('{count, plural, one {# offer} other {# offers}}', { count: offers }),
  ]
    .filter(Boolean)
    .join(', ');
}
