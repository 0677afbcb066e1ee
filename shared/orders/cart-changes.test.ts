import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { Refusal } from '../core/refusal.ts';
import { acceptChanges, cartChanges } from './cart-changes.ts';
import { itemCount, orderOf, reprice } from './cart.ts';
import { choiceRefusal } from './choice-refusal.ts';
import { onSaleAt } from './on-sale.ts';
import { priceCart } from './price-cart.ts';
import { priceOrder } from './price-order.ts';
import { anyMenu, anyWishes, cartOf, MENU_PARTS, offer, product, USD } from './testing/carts.ts';

function charge(menu, cart, terms) {
  try {
    const { lines, ...order } = priceOrder(menu, orderOf(cart, terms), 'order', 0);
    return { ...order, lines: lines.map(({ id: _id, ...line }) => line) };
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

const anyEdit = fc.oneof(
  ...Object.entries(MENU_PARTS).map(([name, part]) =>
    part.map((value) => () => ({ [name]: value })),
  ),
  fc.constant(({ products }) => ({ products: products.slice(1) })),
  fc.constant(({ products }) => ({
    products: products.map((each) => ({ ...each, pieceWeight: 280 })),
  })),
  fc.constant(() => ({ groupHours: { all: { scheduleType: 'daily', scheduledTime: '09:00' } } })),
);

test('the price shown is the price charged: a customer hears of a change just when the server would refuse', () => {
  const kinds = new Set();
  fc.assert(
    fc.property(anyMenu, anyWishes(5), anyEdit, (menu, wishes, edit) => {
      const seen = onSaleAt(menu, 0);
      const cart = cartOf(seen, wishes).filter(
        (line) =>
          !line.product.soldOut && !choiceRefusal(line.product, seen.optionSets, line.choiceIds),
      );
      expect(charge(menu, cart, seen)).toEqual(priceCart(cart, seen));

      const edited = { ...menu, ...edit(menu) };
      const now = onSaleAt(edited, 0);
      const changes = cartChanges(cart, seen, now);
      for (const { kind } of changes) kinds.add(kind);
      const charged = charge(edited, cart, seen);
      expect(changes.length > 0).toBe(charged === undefined);
      expect([undefined, priceCart(cart, seen).totalCents]).toContain(charged?.totalCents);

      const accepted = reprice(acceptChanges(cart, changes), now.products);
      expect(charge(edited, accepted, now)).toEqual(priceCart(accepted, now));
    }),
    { seed: 7, numRuns: 400 },
  );
  expect(kinds).toEqual(
    new Set(['removed', 'sold-out', 'remeasured', 'rechoose', 'repriced', 'taxed']),
  );
});

test('a line whose partner in a multi-buy sells out is put to the customer too', () => {
  const [apple, pear] = [product('apple', 400), product('pear', 400)];
  const terms = {
    currency: USD,
    offers: [offer(['apple', 'pear'], { count: 2, priceCents: 500 })],
  };
  const cart = [apple, pear].map((each) => ({ id: each.id, product: each, quantity: 1 }));
  const products = [apple, { ...pear, soldOut: true }];
  expect(cartChanges(cart, terms, { ...terms, products })).toMatchObject([
    { kind: 'repriced', before: { totalCents: 250 }, now: { totalCents: 400 } },
    { kind: 'sold-out' },
  ]);
});

test.each(['each', 'lb'])('600 g is one item, and never becomes 600 of %s', (unit) => {
  const ribeye = product('ribeye', 4200, { unit: 'kg' });
  const lines = [{ id: 'line', product: ribeye, quantity: 600 }];
  expect(itemCount(lines)).toBe(1);
  const terms = { currency: USD };
  const changes = cartChanges(lines, terms, { ...terms, products: [{ ...ribeye, unit }] });
  expect(acceptChanges(lines, changes)).toEqual([]);
});
