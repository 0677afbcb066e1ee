import { msg } from '../core/message.ts';
import { minorDigits, type Currency } from '../core/money.ts';
import { Refusal } from '../core/refusal.ts';
import { mapInSteps, type Steps } from '../core/steps.ts';
import { choicesIn, type Catalogue } from './catalogue.ts';
import { MAX_PRICE_CENTS } from './limits.ts';
import { offerName } from './offer-words.ts';

/** The same figure, counted in the other currency's minor units. It may not be whole. */
export function rescaler(from: Currency, to: Currency): (cents: number) => number {
  const [before, after] = [10 ** minorDigits(from), 10 ** minorDigits(to)];
  return (cents) => (cents * after) / before;
}

/** Whatever has a price that has more decimals than `currency` does. */
export function roundedBy(
  catalogue: Catalogue,
  currency: Currency,
): { name: string; priceCents: number }[] {
  const rescale = rescaler(catalogue.currency, currency);
  const isWhole = (cents = 0): boolean => Number.isInteger(rescale(cents));
  const products = catalogue.products.filter(
    ({ priceCents, overrides, surcharges = {} }) =>
      ![priceCents, ...overrides.map((own) => own.priceCents), ...Object.values(surcharges)].every(
        isWhole,
      ),
  );
  const choices = choicesIn(catalogue).filter(({ priceCents }) => !isWhole(priceCents));
  const offers = (catalogue.offers ?? []).flatMap(({ priceCents = 0, ...offer }) =>
    isWhole(priceCents) ? [] : { name: offerName(offer, catalogue.products), priceCents },
  );
  return [...products, ...choices, ...offers];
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
  function converted(cents: number): number {
    const priceCents = Math.round(rescale(cents));
    if (priceCents > MAX_PRICE_CENTS) {
      throw new Refusal(
        'invalid-input',
        msg('A price would be too high in {currency}.', { currency: currency.code }),
      );
    }
    return priceCents;
  }
  function repriced<Priced extends { priceCents?: number }>(priced: Priced): Priced {
    if (priced.priceCents === undefined) return priced;
    return { ...priced, priceCents: converted(priced.priceCents) };
  }
  const products = yield* mapInSteps(catalogue.products, (product) => ({
    ...repriced(product),
    overrides: product.overrides.map(repriced),
    ...(product.surcharges && {
      surcharges: Object.fromEntries(
        Object.entries(product.surcharges).map(([id, cents]) => [id, converted(cents)]),
      ),
    }),
  }));
  const optionSets = catalogue.optionSets?.map((set) => ({
    ...set,
    version: set.version + 1,
    choices: set.choices.map(repriced),
  }));
  const offers = catalogue.offers?.map(repriced);
  return {
    ...catalogue,
    currency,
    products,
    ...(optionSets && { optionSets }),
    ...(offers && { offers }),
  };
}
