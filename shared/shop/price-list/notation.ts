// What a list as a whole says about its prices.
import type { Catalogue } from '../catalogue.ts';
import { currenciesWith, isSignOf } from '../currency-signs.ts';
import type { Currency } from '../money.ts';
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
  /** The unit in the price's heading. */
  per: string | undefined;
}

function commonest(words: string[]): string | undefined {
  const counts = new Map<string, number>();
  for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
  return [...counts].sort(([, a], [, b]) => b - a)[0]?.[0];
}

/** Only an empty catalogue changes currency: in any other, it would reprice what is there. */
function currencyFor(
  { currency, products }: Catalogue,
  sign: string | undefined,
  options: ImportOptions,
): Currency {
  if (products.length > 0) return currency;
  const meanings = sign === undefined || isSignOf(sign, currency) ? [] : currenciesWith(sign);
  const code = options.currency ?? (meanings.length === 1 ? meanings[0] : undefined);
  return code === undefined ? currency : { code, locale: options.locale ?? currency.locale };
}

export function notationOf(table: Table, catalogue: Catalogue, options: ImportOptions): Notation {
  const { priceHeading, rows } = table;
  const prices = rows.flatMap(({ cells }) => splitPrice(splitUnit(cells.price ?? '').amount) ?? []);
  const signs = [
    ...prices.flatMap((price) => price.signs),
    ...rows.flatMap(({ cells }) => cells.currency || []),
  ];
  const known = new Set([...new Set(signs)].filter((each) => currenciesWith(each).length > 0));
  const sign = priceHeading.sign ?? commonest(signs.filter((each) => known.has(each)));
  const marks = (['.', ','] as const).filter((mark) =>
    prices.some(({ number }) => /[.,](?=\d\d?$)/.exec(number)?.[0] === mark),
  );
  return {
    currency: currencyFor(catalogue, sign, options),
    namesCurrency: sign !== undefined,
    sign: signs.filter((each) => each === sign).length > rows.length / 2 ? sign : priceHeading.sign,
    mark: marks.length === 1 ? marks[0] : undefined,
    per: priceHeading.per,
  };
}
