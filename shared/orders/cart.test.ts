import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { addLine, changeQuantity, itemCount, lineWith, replaceLine, reprice } from './cart.ts';
import { priceCart } from './price-cart.ts';

const totalCents = (lines) => priceCart(lines, {}).totalCents;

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
const tap = (cart, [tapped, change], id) =>
  change > 0
    ? addLine(cart, { id: `line-${id}`, product: tapped, quantity: change })
    : changeQuantity(cart, lineWith(cart, tapped)?.id, change);
const cartAfter = (list) => list.reduce(tap, []);

test('any taps cost the same as the goods in a basket, priced one by one', () => {
  fc.assert(
    fc.property(taps, (list) => {
      const basket: typeof products = [];
      for (const [tapped, change] of list) {
        if (change > 0) basket.push(tapped);
        else if (basket.includes(tapped)) basket.splice(basket.indexOf(tapped), 1);
      }
      const lines = cartAfter(list);
      expect(totalCents(lines)).toBe(basket.reduce((sum, { priceCents }) => sum + priceCents, 0));
      expect(itemCount(lines)).toBe(basket.length);
      expect(lines).toHaveLength(new Set(basket).size);
    }),
    { seed: 17 },
  );
});

test('adding one and taking it out leaves every line as and where it was', () => {
  fc.assert(
    fc.property(taps, product, (list, tapped) => {
      const cart = cartAfter(list);
      const before = structuredClone(cart);
      const added = tap(cart, [tapped, 1], 'new');
      expect(cart).toEqual(before);
      expect(tap(added, [tapped, -1], 'unused')).toEqual(before);
    }),
    { seed: 17 },
  );
});

test('of two lines with one product, only the one that is named changes', () => {
  const [first, second] = ['a', 'b'].map((id) => ({ id, product: products[0], quantity: 2 }));
  expect(changeQuantity([first, second], 'b', 1)).toEqual([first, { ...second, quantity: 3 }]);
  expect(changeQuantity([first, second], 'a', -2)).toEqual([second]);
});

test('a cart follows new prices and drops a withdrawn product', () => {
  const cart = cartAfter([
    [products[0], 3],
    [products[1], 1],
  ]);
  expect(totalCents(reprice(cart, [{ ...products[0]!, priceCents: 500 }]))).toBe(1500);
});

test('a product is one line for each set of choices and each note', () => {
  const latte = (id, choiceIds, note?) => ({
    id,
    product: products[0],
    quantity: 1,
    choiceIds,
    note,
  });
  const cart = [
    latte('a', ['large', 'oat']),
    latte('b', ['large']),
    latte('c', ['oat', 'large']),
    latte('d', ['large'], 'Extra hot'),
  ].reduce(addLine, []);
  const amounts = (lines) => lines.map(({ id, quantity }) => `${quantity}${id}`);
  expect(amounts(cart)).toEqual(['2a', '1b', '1d']);
  expect(amounts(replaceLine(cart, 'b', latte('', ['small'])))).toEqual(['2a', '1b', '1d']);
  expect(amounts(replaceLine(cart, 'd', latte('', ['large'])))).toEqual(['2a', '2b']);
  expect(amounts(addLine(cart, { ...latte('e', ['large']), quantity: 99 }))).toContain('99e');
});

test('pieces that are priced by weight are counted as pieces, and follow a new piece weight', () => {
  const steak = { id: 'steak', unit: 'kg', priceCents: 4000, pieceWeight: 300 };
  const cart = [
    { id: 'a', product: steak, pieces: 2, quantity: 600 },
    { id: 'b', product: steak, quantity: 500 },
    { id: 'c', product: steak, pieces: 1, quantity: 300 },
  ].reduce(addLine, []);
  expect(cart).toMatchObject([{ pieces: 3, quantity: 900 }, { quantity: 500 }]);
  expect(itemCount(cart)).toBe(4);
  expect(reprice(changeQuantity(cart, 'a', -1), [{ ...steak, pieceWeight: 250 }])).toMatchObject([
    { pieces: 2, quantity: 500 },
    { quantity: 500 },
  ]);
});
