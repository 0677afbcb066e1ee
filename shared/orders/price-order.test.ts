import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { MAX_GRAMS, MAX_ORDER_LINES, MAX_PRICE_CENTS, quantityRange } from '../catalogue/limits.ts';
import { UNITS } from '../catalogue/product.ts';
import { noticeOf } from './notice.ts';
import { priceOrder } from './price-order.ts';
import { priceOf } from './pricing.ts';

const PER = { each: 1n, kg: 1000n, '100g': 100n, lb: 100n };

function exactPrice({ unit, priceCents, quantity }) {
  const [scaled, per] = [BigInt(priceCents) * BigInt(quantity), PER[unit]];
  return scaled / per + (2n * (scaled % per) >= per ? 1n : 0n);
}

const exactTotal = (lines) => lines.reduce((sum, each) => sum + exactPrice(each), 0n);

function priced(lines, daysAhead?) {
  const products = lines.map((each, index) => ({ ...each, id: `${index}`, name: `Cut ${index}` }));
  const menu = { products, currency: { code: 'USD', locale: 'en-US' } };
  return priceOrder(
    menu,
    {
      lines: products.map(({ id, quantity }) => ({ productId: id, quantity })),
    },
    'order',
    0,
    daysAhead,
  );
}

const mostOf = (unit) => quantityRange(unit).max;
const line = fc.constantFrom(...UNITS).chain((unit) =>
  fc.record({
    unit: fc.constant(unit),
    priceCents: fc.oneof(fc.nat(9999), fc.nat(MAX_PRICE_CENTS)),
    quantity: fc.integer({ min: quantityRange(unit).min, max: mostOf(unit) }),
  }),
);

test('each line costs its exact price, rounded once, and the total is their sum', () => {
  fc.assert(
    fc.property(
      fc.array(line, { minLength: 1, maxLength: MAX_ORDER_LINES, size: 'max' }),
      (lines) => {
        const order = priced(lines);
        expect(order.lines.map(({ totalCents }) => BigInt(totalCents))).toEqual(
          lines.map(exactPrice),
        );
        expect(BigInt(order.totalCents)).toBe(exactTotal(lines));
      },
    ),
    { seed: 41, numRuns: 300 },
  );
});

test('a price by 100 g is the same as ten times that price by the kilo', () => {
  fc.assert(
    fc.property(fc.nat(MAX_PRICE_CENTS / 10), fc.nat(MAX_GRAMS), (priceCents, grams) => {
      const byKilo = priceOf({ unit: 'kg', priceCents: priceCents * 10 }, grams);
      expect(priceOf({ unit: '100g', priceCents }, grams)).toBe(byKilo);
    }),
    { seed: 41 },
  );
});

test('a cart is taken with just as much notice as its slowest product needs', () => {
  const pie = { unit: 'each', priceCents: 1, quantity: 1 };
  const lines = [2, undefined, 5, 1].map((noticeDays) => ({ ...pie, noticeDays }));
  expect([noticeOf([]), noticeOf(lines.map((product) => ({ product })))]).toEqual([0, 5]);
  expect(() => priced(lines, 4)).toThrow('Cut 2 has to be ordered 5 days ahead.');
  expect(priced(lines, 5).totalCents).toBe(4);
});

test('half a cent goes up, and anything less goes down', () => {
  const prices = [499, 500, 1499, 1500, 2500].map((grams) =>
    priceOf({ unit: 'kg', priceCents: 1 }, grams),
  );
  expect(prices).toEqual([0, 1, 1, 2, 3]);
});

test.each(UNITS)('the dearest order that the limits allow by %s is still exact', (unit) => {
  const dearest = { unit, priceCents: MAX_PRICE_CENTS, quantity: mostOf(unit) };
  const lines = Array.from({ length: MAX_ORDER_LINES }, () => dearest);
  const { totalCents, isEstimate } = priced(lines);
  expect([dearest.priceCents * dearest.quantity, totalCents].every(Number.isSafeInteger)).toBe(
    true,
  );
  expect([BigInt(totalCents), isEstimate]).toEqual([exactTotal(lines), unit !== 'each']);
});
