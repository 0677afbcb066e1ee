import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { allAtOnce } from '../core/steps.ts';
import { EMPTY_CATALOGUE } from './catalogue.ts';
import { changeCurrency } from './change-currency.ts';
import { addProduct, changeInShop } from './edit-catalogue.ts';
import { MAX_PRICE_CENTS } from './limits.ts';
import { priceText } from './read-price.ts';

const currency = (code) => ({ code, locale: 'en-US' });

function priced(code, priceCents, shopCents = priceCents) {
  const empty = { ...EMPTY_CATALOGUE, currency: currency(code) };
  const one = addProduct(empty, 'pie', { name: 'Pie', group: 'Pies', priceCents });
  return changeInShop(one, 'pie', { shopId: 'north', priceCents: shopCents });
}

const figuresIn = ({ products: [pie], currency }) =>
  [pie, ...pie.overrides].map(({ priceCents }) => Number(priceText(priceCents, currency)));

const changed = (...given) => allAtOnce(changeCurrency(...given));

test('prices keep their figure in any currency that can hold it', () => {
  const code = fc.constantFrom('USD', 'EUR', 'JPY', 'KWD');
  fc.assert(
    fc.property(code, code, fc.nat(1000), fc.nat(1000), (from, to, price, shopPrice) => {
      const before = priced(from, price * 1000, shopPrice * 1000);
      expect(figuresIn(changed(before, currency(to)))).toEqual(figuresIn(before));
    }),
    { seed: 7 },
  );
});

test('a price is rounded only when that is allowed, even if it is one shop’s', () => {
  const catalogue = priced('USD', 1200, 1250);
  expect(() => changed(catalogue, currency('JPY'))).toThrow(/“Pie” has more decimals/);
  const rounded = changed(catalogue, currency('JPY'), { roundPrices: true });
  expect(figuresIn(rounded)).toEqual([12, 13]);
});

test('a price that would pass the limit is refused', () => {
  expect(() => changed(priced('JPY', MAX_PRICE_CENTS), currency('USD'))).toThrow('too high');
});
