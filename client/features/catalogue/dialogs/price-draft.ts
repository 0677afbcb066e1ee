// The form takes each size's full price. What is stored is the lowest, and the steps up from it.
import type { Catalogue } from '#shared/catalogue/catalogue.ts';
import type { Choice, OptionSet } from '#shared/catalogue/option-set.ts';
import { parsePrice, priceText } from '#shared/catalogue/read-price.ts';
import { mayBeSizes } from '#shared/catalogue/sizes.ts';
import type { Currency } from '#shared/core/money.ts';
import { checkedSurcharge } from '../reading.ts';
import type { Texts } from './merge.ts';

export type PriceTerms = Pick<Catalogue, 'currency' | 'optionSets'>;

export interface PriceDraft {
  price: string;
  setIds: string[];
  /** By the id of a choice. A blank follows the set. */
  surcharges: Texts;
  /** By the id of a choice: the full prices that have been typed, and are not yet `settled`. */
  sizePrices: Texts;
}

/** Without any that has been removed meanwhile. */
export const setsIn = ({ setIds }: PriceDraft, { optionSets = [] }: PriceTerms): OptionSet[] =>
  setIds.flatMap((id) => optionSets.find((set) => set.id === id) ?? []);

export const sizeSetIn = (draft: PriceDraft, terms: PriceTerms): OptionSet | undefined =>
  setsIn(draft, terms).find(mayBeSizes);

/** One for each of the set's choices, or none until some price can be read. */
export function fullPrices(draft: PriceDraft, sizes: OptionSet, currency: Currency): number[] {
  const read = (text = ''): number | undefined => parsePrice(text, currency).cents;
  const stepOf = ({ id, priceCents }: Choice): number => read(draft.surcharges[id]) ?? priceCents;
  const implied = sizes.choices.flatMap((choice) => {
    const typed = read(draft.sizePrices[choice.id]);
    return typed === undefined ? [] : Math.max(0, typed - stepOf(choice));
  });
  const base = read(draft.price) ?? implied[0];
  if (base === undefined) return [];
  return sizes.choices.map((choice) => read(draft.sizePrices[choice.id]) ?? base + stepOf(choice));
}

/** With the typed full prices turned into a price and surcharges. */
export function settled<Draft extends PriceDraft>(draft: Draft, terms: PriceTerms): Draft {
  const { currency } = terms;
  const sizes = sizeSetIn(draft, terms);
  const isTyped = sizes?.choices.some(({ id }) => draft.sizePrices[id]);
  const prices = sizes && isTyped ? fullPrices(draft, sizes, currency) : [];
  if (!sizes || prices.length === 0) return { ...draft, sizePrices: {} };

  const lowest = Math.min(...prices);
  const steps = sizes.choices.map(({ id, priceCents }, at) => {
    const step = (prices[at] ?? lowest) - lowest;
    return [id, step === priceCents ? '' : priceText(step, currency)] as const;
  });
  const surcharges = { ...draft.surcharges, ...Object.fromEntries(steps) };
  return { ...draft, price: priceText(lowest, currency), surcharges, sizePrices: {} };
}

/** Those that differ from `opened`. Throws a `Refusal` that names a choice with a bad price. */
export function surchargesOf(
  draft: PriceDraft,
  terms: PriceTerms,
  opened: Texts,
): Record<string, number | null> {
  const { surcharges } = settled(draft, terms);
  const choices = setsIn(draft, terms).flatMap((set) => set.choices);
  const entries = choices.flatMap(({ id, name }) => {
    checkedSurcharge(name, draft.sizePrices[id], terms.currency);
    const cents = checkedSurcharge(name, surcharges[id], terms.currency);
    return (surcharges[id] ?? '') === (opened[id] ?? '') ? [] : [[id, cents] as const];
  });
  return Object.fromEntries(entries);
}
