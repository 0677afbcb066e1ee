import { expect, test } from '@jest/globals';
import { defaultChoiceIds } from './choices.ts';
import { nextSaleChange, onSaleAt } from './on-sale.ts';
import { priceOrder } from './price-order.ts';
import { choice, offer, product, USD } from './testing/carts.ts';

const daily = (scheduledTime, scheduledEndTime) => ({
  scheduleType: 'daily',
  scheduledTime,
  scheduledEndTime,
});
const set = (id, min, max, choices) => ({ id, name: id, min, max, choices });
const menu = {
  currency: USD,
  timeZone: 'America/New_York',
  groupHours: { lunch: daily('11:00', '14:00') },
  products: [
    product('Latte', 500, { optionSetIds: ['Size', 'Extras'], surcharges: { Shot: 60 } }),
    product('Sandwich', 700, { groupId: 'lunch' }),
    product('Soup', 450, { optionSetIds: ['Bread'] }),
    product('Steak', 4000, { unit: 'kg', pieceWeight: 300 }),
    product('Bacon', 1499, { unit: 'lb' }),
    product('Beer', 600),
  ],
  optionSets: [
    set('Size', 1, 1, [choice('Small', 0), choice('Large', 150, { isDefault: true })]),
    set('Extras', 0, 2, [
      choice('Shot', 80),
      choice('Oat', 40, { soldOut: true, isDefault: true }),
    ]),
    set('Bread', 1, 1, [choice('Rye', 0, { soldOut: true })]),
  ],
  offers: [
    offer(['Beer'], { ...daily('22:00', '02:00'), percentOff: 50, expiresAt: '2027-01-06T04:00Z' }),
  ],
};
const at = (time, day = 4) => Date.parse(`2027-01-0${day}T${time}-05:00`);
const order = (line, now = at('08:49')) =>
  priceOrder(menu, { lines: [{ quantity: 1, ...line }] }, 'order', now);

test('hours and offers start and end by the shop’s clock, at the instants that are foretold', () => {
  const seen = [];
  for (let now = at('08:49'); now < at('12:00', 6); now = nextSaleChange(menu, now)) {
    const { products, offers } = onSaleAt(menu, now);
    seen.push([now, products.some(({ id }) => id === 'Sandwich'), offers.length > 0]);
  }
  expect(seen).toEqual([
    [at('08:49'), false, false],
    [at('11:00'), true, false],
    [at('14:00'), false, false],
    [at('22:00'), false, true],
    [at('02:00', 5), false, false],
    [at('11:00', 5), true, false],
    [at('14:00', 5), false, false],
    [at('22:00', 5), false, true],
    [at('23:00', 5), false, false],
    [at('11:00', 6), true, false],
  ]);
  expect(nextSaleChange({ products: [] }, 0)).toBe(Infinity);
});

test('defaults leave out what is sold out, and a product’s own surcharge replaces the set’s', () => {
  expect(defaultChoiceIds(menu.products[0], menu.optionSets)).toEqual(['Large']);
  const line = { productId: 'Latte', quantity: 2, choiceIds: ['Shot', 'Large'] };
  expect(order(line).lines).toMatchObject([{ priceCents: 710, totalCents: 1420 }]);
});

const latte = (...choiceIds) => ({ productId: 'Latte', choiceIds });

test.each([
  [latte(), 'invalid-choice', 'Latte needs a choice under “Size”.'],
  [latte('Small', 'Large'), 'invalid-choice', 'Latte takes only one choice under “Size”.'],
  [latte('Small', 'Rye'), 'invalid-choice', 'One of the choices is not offered with Latte.'],
  [latte('Small', 'Shot', 'Shot'), 'invalid-choice', '“Shot” is chosen more than once for Latte.'],
  [latte('Small', 'Oat'), 'sold-out', 'Oat is sold out.'],
  [{ productId: 'Soup' }, 'sold-out', 'Soup is sold out.'],
  [{ productId: 'Sandwich' }, 'outside-hours', 'Sandwich is not sold at this time.'],
  [{ productId: 'Steak', pieces: 2, quantity: 500 }, 'invalid-input', 'the quantity is 600.'],
  [{ productId: 'Steak', pieces: 99, quantity: 29_700 }, 'invalid-input', '10 to 20000 grams'],
  [{ productId: 'Beer', pieces: 1 }, 'invalid-input', 'Beer has no weight for a piece'],
  [{ productId: 'Bacon', quantity: 4401 }, 'invalid-input', '2 to 4400 hundredths of a pound'],
])('%j is refused with %s', (line, code, message) => {
  expect(() => order(line)).toThrow(
    expect.objectContaining({ code, message: expect.stringContaining(message) }),
  );
});

test('a caller that knows nothing of offers still orders, and is never charged above what it showed', () => {
  const beer = (priceCents, rest = {}) => ({
    productId: 'Beer',
    shown: { priceCents, unit: 'each', currency: 'USD', ...rest },
  });
  const changed = 'The price of Beer has changed.';
  expect(order(beer(600)).totalCents).toBe(600);
  expect(order(beer(600), at('23:00')).totalCents).toBe(300);
  expect(() => order(beer(300))).toThrow(changed);
  expect(() => order(beer(600, { totalCents: 600 }), at('23:00'))).toThrow(changed);
});
