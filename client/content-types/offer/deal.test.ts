import { expect, test } from '@jest/globals';
import { EMPTY_CATALOGUE } from '#shared/catalogue/catalogue.ts';
import { dealOf } from './deal.ts';

const NOON = Date.parse('2027-03-01T12:00Z');
const product = (id, priceCents, fields = {}) => ({
  id,
  name: id,
  unit: 'each',
  priceCents,
  ...fields,
});
const choice = (id, priceCents, soldOut = false) => ({ id, priceCents, soldOut, allergens: [] });
const SIZE = {
  id: 'size',
  min: 1,
  max: 1,
  choices: [choice('s', 0, true), choice('m', 50), choice('l', 90)],
};

function deal(terms, products, ...others) {
  const productIds = products.map(({ id }) => id);
  const offers = [terms, ...others].map((each, at) => ({
    id: `o${at}`,
    productIds,
    scheduleType: 'now',
    ...each,
  }));
  const { rows, price, percentOff } = dealOf(
    'o0',
    { ...EMPTY_CATALOGUE, products, offers, optionSets: [SIZE] },
    NOON,
  );
  return { names: rows.map((row) => row.product.name).join(), price, percentOff };
}

test('names only what can be bought for less, and gives a former price only if all share it', () => {
  const products = [
    product('a', 400),
    product('b', 500),
    product('c', 250),
    product('d', 400, { soldOut: true }),
  ];
  const several = deal({ priceCents: 300 }, products);
  expect(several).toMatchObject({ names: 'a,b', price: { cents: 300, wasCents: undefined } });
  expect(deal({ priceCents: 300 }, [products[0]]).price.wasCents).toBe(400);
  expect(deal({ percentOff: 10 }, products)).toEqual({ names: 'a,b,c', percentOff: 10 });
});

test('with sizes, it starts from the cheapest that is left', () => {
  const latte = product('latte', 300, { optionSetIds: ['size'] });
  expect(deal({ percentOff: 20 }, [latte]).price).toMatchObject({
    cents: 280,
    wasCents: 350,
    isFrom: true,
  });
  const pair = deal({ count: 2, priceCents: 500 }, [latte]).price;
  expect(pair).toMatchObject({ count: 2, cents: 600, wasCents: 700, isFrom: true });
});

test('while a cheaper offer runs, it shows what is charged and drops its own claim', () => {
  const products = [product('a', 400)];
  const daily = (scheduledTime) => ({ priceCents: 100, scheduleType: 'daily', scheduledTime });
  expect(deal({ percentOff: 10 }, products, daily('11:00'))).toMatchObject({
    price: { cents: 100 },
    percentOff: undefined,
  });
  expect(deal({ percentOff: 10 }, products, daily('13:00'))).toMatchObject({
    price: { cents: 360 },
    percentOff: 10,
  });
  expect(deal({ count: 2, priceCents: 600 }, products, daily('11:00')).price).toMatchObject({
    cents: 100,
    count: undefined,
  });
});

test('a multi-buy keeps its own count among tiers, unless a smaller one is the better buy', () => {
  const products = [product('a', 400)];
  const tiers = [
    { count: 2, priceCents: 700 },
    { count: 3, priceCents: 900 },
    { count: 12, priceCents: 2400 },
  ];
  const six = (priceCents) => deal({ count: 6, priceCents }, products, ...tiers).price;
  expect(six(1500)).toMatchObject({ count: 6, cents: 1500 });
  expect(six(2000)).toMatchObject({ count: 3, cents: 900 });
});
