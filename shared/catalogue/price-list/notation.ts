// What a list as a whole says about its prices.
import { currenciesWith, isSignOf } from '../../core/currency-signs.ts';
import type { Currency } from '../../core/money.ts';
import { mapInSteps, type Steps } from '../../core/steps.ts';
import { choicesIn, type Catalogue } from '../catalogue.ts';
import { splitPrice, type DecimalMark } from '../read-price.ts';
import type { ImportOptions } from './preview.ts';
import type { Table } from './table.ts';
import { splitUnit } from './units.ts';

export interface Notation {
  currency: Currency;
  namesCurrency: boolean;
  /** The currency sign that the heading has, or most prices. */
  sign: string | undefined;
  mark: DecimalMark | undefined;
}

function commonest(words: string[]): string | undefined {
  const counts = new Map<string, number>();
  for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
  return [...counts].sort(([, a], [, b]) => b - a)[0]?.[0];
}

export const hasPrices = (catalogue: Catalogue): boolean =>
  catalogue.products.length > 0 || choicesIn(catalogue).some(({ priceCents }) => priceCents > 0);

/** Only an empty catalogue changes currency: in any other, it would reprice what is there. */
function currencyFor(
  catalogue: Catalogue,
  sign: string | undefined,
  { currency: chosen, suggestedCurrency, locale = catalogue.currency.locale }: ImportOptions,
): Currency {
  const { currency } = catalogue;
  if (hasPrices(catalogue)) return currency;
  const suggested = suggestedCurrency ? { code: suggestedCurrency, locale } : currency;
  const meanings = sign === undefined || isSignOf(sign, suggested) ? [] : currenciesWith(sign);
  const code = chosen ?? (meanings.length === 1 ? meanings[0] : undefined);
  return code === undefined ? suggested : { code, locale };
}

export function* notationOf(
  { priceHeading, rows }: Table,
  catalogue: Catalogue,
  options: ImportOptions,
): Steps<Notation> {
  const read = yield* mapInSteps(rows, ({ cells }) => {
    const price = splitPrice(splitUnit(cells.price ?? '').amount);
    const signs = [...(price?.signs ?? []), cells.currency ?? ''];
    return {
      signs: signs.filter((each) => each && currenciesWith(each).length > 0),
      mark: /[.,](?=\d\d?$)/.exec(price?.number ?? '')?.[0],
    };
  });
  const signs = read.flatMap((each) => each.signs);
  const sign = priceHeading.sign ?? commonest(signs);
  const marks = (['.', ','] as const).filter((mark) => read.some((each) => each.mark === mark));
  return {
    currency: currencyFor(catalogue, sign, options),
    namesCurrency: sign !== undefined,
    sign: signs.filter((each) => each === sign).length > rows.length / 2 ? sign : priceHeading.sign,
    mark: marks.length === 1 ? marks[0] : undefined,
  };
}
