import { msg } from '../core/message.ts';
import { minorDigits, type Currency } from '../core/money.ts';
import { Refusal } from '../core/refusal.ts';
import { mapInSteps, type Steps } from '../core/steps.ts';
import type { Catalogue, CatalogueProduct } from './catalogue.ts';
import { MAX_PRICE_CENTS } from './limits.ts';

/** The same figure, counted in the other currency's minor units. It may not be whole. */
export function rescaler(from: Currency, to: Currency): (cents: number) => number {
  const [before, after] = [10 ** minorDigits(from), 10 ** minorDigits(to)];
  return (cents) => (cents * after) / before;
}

/** The products with a price that has more decimals than `currency` does. */
export function roundedBy(catalogue: Catalogue, currency: Currency): CatalogueProduct[] {
  const rescale = rescaler(catalogue.currency, currency);
  const isWhole = ({ priceCents = 0 }): boolean => Number.isInteger(rescale(priceCents));
  return catalogue.products.filter((each) => !isWhole(each) || !each.overrides.every(isWhole));
}

/** Prices keep their figure: $12.00 becomes ¥12, and never ¥1200. No exchange rate is applied. */
export function* changeCurrency(
  catalogue: Catalogue,
  currency: Currency,
  { roundPrices = false } = {},
): Steps<Catalogue> {
  if (currency.code === catalogue.currency.code) return { ...catalogue, currency };
  const [rounded] = roundPrices ? [] : roundedBy(catalogue, currency);
  if (rounded) {
    const reason = msg(
      'A price of “{name}” has more decimals than {currency} does. Change it, or allow prices to be rounded.',
      { name: rounded.name, currency: currency.code },
    );
    throw new Refusal('invalid-input', reason);
  }

  const rescale = rescaler(catalogue.currency, currency);
  function repriced<Priced extends { priceCents?: number }>(priced: Priced): Priced {
    if (priced.priceCents === undefined) return priced;
    const priceCents = Math.round(rescale(priced.priceCents));
    if (priceCents > MAX_PRICE_CENTS) {
      throw new Refusal(
        'invalid-input',
        msg('A price would be too high in {currency}.', { currency: currency.code }),
      );
    }
    return { ...priced, priceCents };
  }
  const products = yield* mapInSteps(catalogue.products, (product) => ({
    ...repriced(product),
    overrides: product.overrides.map(repriced),
  }));
  return { ...catalogue, currency, products };
}
