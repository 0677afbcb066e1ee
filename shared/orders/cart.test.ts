import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { cartLines, changeQuantity, EMPTY_CART, itemCount, totalCents } from './cart.ts';

const products = [490, 1999, 2450, 10].map((priceCents, index) => ({
  id: `product-${index}`,
  name: `Product ${index}`,
  group: 'meat',
  image: '',
  unit: 'each' as const,
  priceCents,
}));
const product = fc.constantFrom(...products);
const taps = fc.array(fc.tuple(product, fc.constantFrom(1, -1)), { maxLength: 60, size: 'max' });
const cartAfter = (list) =>
  list.reduce((cart, [{ id }, change]) => changeQuantity(cart, id, change), EMPTY_CART);

test('any taps cost the same as the goods in a basket, priced one by one', () => {
  fc.assert(
    fc.property(taps, (list) => {
      const basket: typeof products = [];
      for (const [tapped, change] of list) {
        if (change > 0) basket.push(tapped);
        else if (basket.includes(tapped)) basket.splice(basket.indexOf(tapped), 1);
      }
      const lines = cartLines(cartAfter(list), products);
      expect(totalCents(lines)).toBe(basket.reduce((sum, { priceCents }) => sum + priceCents, 0));
      expect(itemCount(lines)).toBe(basket.length);
      expect(lines).toHaveLength(new Set(basket).size);
    }),
    { seed: 17 },
  );
});

test('adding one and taking it out leaves every line as and where it was', () => {
  fc.assert(
    fc.property(taps, product, (list, { id }) => {
      const cart = cartAfter(list);
      const before = [...cart];
      const added = changeQuantity(cart, id, 1);
      expect([...cart]).toEqual(before);
      expect([...changeQuantity(added, id, -1)]).toEqual(before);
    }),
    { seed: 17 },
  );
});

test('a cart follows new prices and drops a withdrawn product', () => {
  const cart = changeQuantity(changeQuantity(EMPTY_CART, 'product-0', 3), 'product-1', 1);
  expect(totalCents(cartLines(cart, [{ ...products[0]!, priceCents: 500 }]))).toBe(1500);
});
