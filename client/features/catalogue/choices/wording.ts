import { t } from '#client/ui/language/t.ts';
import { allergenList } from '#shared/catalogue/allergen-codes.ts';
import type { Catalogue } from '#shared/catalogue/catalogue.ts';
import type { Choice, OptionSet } from '#shared/catalogue/option-set.ts';
import type { Product } from '#shared/catalogue/product.ts';
import type { TaxRate } from '#shared/catalogue/tax.ts';
import { listInWords } from '#shared/core/figures.ts';
import { msg, type Message } from '#shared/core/message.ts';
import { formatMoney, type Currency } from '#shared/core/money.ts';
import { noticeInWords } from '#shared/orders/notice.ts';
import { weightIn } from '#shared/orders/quantity-words.ts';
import { setsOf, surchargeOf } from '#shared/orders/unit-price.ts';
import { secondLabels } from '../wording.ts';
import { ruleOf, type Rule } from './set-draft.ts';

const MOST_NAMED = 4;

export const TAX_RATE_WORDS: Record<TaxRate, Message> = {
  standard: msg('tax rate|Standard'),
  reduced: msg('tax rate|Reduced'),
  none: msg('tax rate|No tax'),
};

export const RULE_WORDS: Record<Rule, Message> = {
  one: msg('Must pick one'),
  optional: msg('May pick one'),
  any: msg('May pick any number'),
  other: msg('Your own minimum and maximum'),
};

export function ruleInWords(set: OptionSet): string {
  const rule = ruleOf(set);
  if (rule !== 'other') return t(RULE_WORDS[rule]);
  const [min, max] = [set.min, Math.min(set.max, set.choices.length)];
  if (min === 0) return t('May pick up to {max}', { max });
  return min === max ? t('Must pick {min}', { min }) : t('Must pick {min} to {max}', { min, max });
}

/** The first few, and how many more. */
export function namesInWords(list: { name: string }[]): string {
  const names = list.slice(0, MOST_NAMED).map(({ name }) => name);
  const more = list.length - names.length;
  return listInWords(t, more > 0 ? [...names, t('{more, number} more', { more })] : names);
}

export const setInWords = ({ name, choices }: OptionSet): string =>
  t('{label}: {value}', { label: name, value: namesInWords(choices) });

export const surchargeInWords = (cents: number, currency: Currency): string =>
  `+${formatMoney(cents, currency)}`;

const pieceInWords = ({ unit, pieceWeight }: Product): string =>
  pieceWeight ? t('About {weight} a piece', { weight: weightIn(t, unit, pieceWeight) }) : '';

export const setNamesOf = (product: Product, { optionSets }: Catalogue): string =>
  setsOf(product, optionSets)
    .map(({ name }) => name)
    .join(', ');

/** For a product's row: `Choices: Size, Milk · Reduced tax`. */
export function detailsInWords(product: Product, setNames: string): string {
  return [
    setNames && t('Choices: {set}', { set: setNames }),
    pieceInWords(product),
    product.noticeDays && t(noticeInWords(product.noticeDays)),
    product.taxRate === 'reduced' && t('Reduced tax'),
    product.taxRate === 'none' && t(TAX_RATE_WORDS.none),
  ]
    .filter(Boolean)
    .join(' · ');
}

/** How a product is sold, by the label that the user reads. */
export function sellingFacts(product: Product, catalogue: Catalogue): Record<string, string> {
  const own = setsOf(product, catalogue.optionSets)
    .flatMap(({ choices }) => choices)
    .filter(({ id }) => product.surcharges?.[id] !== undefined)
    .map(
      (each) => `${each.name} ${surchargeInWords(surchargeOf(product, each), catalogue.currency)}`,
    );
  return {
    [t('Choices')]: setNamesOf(product, catalogue),
    [t('Surcharges')]: own.join(', '),
    [t('Weight')]: pieceInWords(product),
    [t('Tax rate')]: t(TAX_RATE_WORDS[product.taxRate ?? 'standard']),
    [t('Days of notice')]: String(product.noticeDays ?? ''),
  };
}

const secondNames = ({ translations = {} }: Pick<Choice, 'translations'>): [string, string][] =>
  Object.entries(translations).map(([language, { name = '' }]) => [
    secondLabels(language).name,
    name,
  ]);

/** The same for a set. */
export function setFacts(set: OptionSet, currency: Currency): Record<string, string> {
  const choices = set.choices.map((choice) => {
    const facts = [
      surchargeInWords(choice.priceCents, currency),
      choice.isDefault && t('Preselected'),
      allergenList(t, choice.allergens),
      ...secondNames(choice).map(([, name]) => name),
    ];
    return [t('“{text}”', { text: choice.name }), facts.filter(Boolean).join(', ')] as const;
  });
  return {
    [t('Name')]: set.name,
    ...Object.fromEntries(secondNames(set)),
    [t('Customers')]: ruleInWords(set),
    [t('Show as price columns on boards')]: t(set.hasPriceColumns === false ? 'No' : 'Yes'),
    [t('Choices')]: set.choices.map(({ name }) => name).join(', '),
    ...Object.fromEntries(choices),
  };
}
