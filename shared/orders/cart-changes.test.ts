import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { UNITS } from '../catalogue/product.ts';
import { acceptChanges, cartChanges } from './cart-changes.ts';
import { itemCount, orderOf, reprice } from './cart.ts';
import { priceCart } from './price-cart.ts';
import { priceOrder } from './price-order.ts';

const product = (id) =>
  fc.record({
    id: fc.constant(id),
    name: fc.constant(id),
    unit: fc.constantFrom('each', 'each', ...UNITS),
    priceCents: fc.constantFrom(350, 350, 350, 2999),
    soldOut: fc.constantFrom(false, false, false, true),
  });
const offer = fc.record({
  currency: fc.constantFrom('GBP', 'GBP', 'GBP', 'EUR').map((code) => ({ code, locale: 'en' })),
  products: fc.tuple(product('a'), product('b')).chain((all) => fc.subarray(all)),
});

test('a customer is told of a change just when the server would refuse, and can then order', () => {
  fc.assert(
    fc.property(offer, offer, fc.integer({ min: 10, max: 99 }), (seen, now, quantity) => {
      const onSale = seen.products.filter(({ soldOut }) => !soldOut);
      const lines = onSale.map((product, index) => ({ id: `line-${index}`, product, quantity }));
      const changes = cartChanges(lines, seen, now);
      let isRefused = false;
      try {
        priceOrder(now, orderOf(lines, seen), 'order', 0);
      } catch {
        isRefused = true;
      }
      expect(changes.length > 0).toBe(isRefused);

      const accepted = reprice(acceptChanges(lines, changes), now.products);
      const priced = priceOrder(now, orderOf(accepted, now), 'order', 0);
      expect(priced.totalCents).toBe(priceCart(accepted, now).totalCents);
    }),
    { seed: 7, numRuns: 500 },
  );
});

test('600 g is one item, and never becomes 600 pieces', () => {
  const currency = { code: 'GBP', locale: 'en' };
  const ribeye = { id: 'ribeye', unit: 'kg', priceCents: 4200 };
  const lines = [{ id: 'line', product: ribeye, quantity: 600 }];
  expect(itemCount(lines)).toBe(1);
  const changes = cartChanges(
    lines,
    { currency },
    {
      currency,
      products: [{ ...ribeye, unit: 'each' }],
    },
  );
  expect(acceptChanges(lines, changes)).toEqual([]);
});
