import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { MAX_ORDER_LINES, MAX_PIECES, MAX_PRICE_CENTS } from '../catalogue/limits.ts';
import { allAtOnce } from '../core/steps.ts';
import { share, sum } from './exact.ts';
import { isTooTangled } from './multi-buys.ts';
import { priceCart } from './price-cart.ts';
import { anyMenu, anyWishes, cartOf, choice, offer, product, USD } from './testing/carts.ts';
import { withWeight } from './weigh.ts';

const halfUp = (top: bigint, bottom: bigint) => Number((2n * top + bottom) / (2n * bottom));
const totals = ({ lines }) => lines.map(({ totalCents }) => totalCents);
const buy = (wanted, quantity = 1, rest = {}) => ({ product: wanted, quantity, ...rest });

function forCarts(most, numRuns, check) {
  fc.assert(
    fc.property(anyMenu, anyWishes(most), (menu, wishes) => check(cartOf(menu, wishes), menu)),
    { seed: 23, numRuns },
  );
}

function expectWhole({ lines, taxes, taxCents, totalCents, isTaxAdded }) {
  expect(totalCents).toBe(sum(totals({ lines })) + (isTaxAdded ? taxCents : 0));
  expect(taxCents).toBe(sum((taxes ?? []).map((each) => each.taxCents)));
  const gross = taxes?.map((each) => each.netCents + each.taxCents) ?? totals({ lines });
  expect(sum(gross)).toBe(totalCents);
  for (const { percent, taxCents: found } of taxes ?? []) {
    const cents = sum(totals({ lines: lines.filter((line) => line.taxPercent === percent) }));
    const rate = BigInt(percent.toFixed(3).replace('.', ''));
    expect(found).toBe(halfUp(BigInt(cents) * rate, isTaxAdded ? 100_000n : 100_000n + rate));
  }
  for (const line of lines) {
    const { offers = [], savedCents = 0, usualPriceCents = line.priceCents } = line;
    const quantity = line.weighed ?? line.quantity;
    const per = { each: 1n, kg: 1000n, '100g': 100n, lb: 100n }[line.unit];
    const usualCents = halfUp(BigInt(usualPriceCents) * BigInt(quantity), per);
    expect([line.totalCents + savedCents, savedCents]).toEqual([
      usualCents,
      sum(offers.map((each) => each.savedCents)),
    ]);
    const uncovered = quantity - sum(offers.map((each) => each.quantity));
    const parts = [line.totalCents, uncovered, ...offers.map((each) => each.savedCents)];
    expect(parts.filter((part) => !Number.isSafeInteger(part) || part < 0)).toEqual([]);
  }
}

test('the parts of an order add up to its total, and no offer raises a price, weighed or not', () => {
  forCarts(12, 200, (cart, menu) => {
    const priced = priceCart(cart, menu);
    const order = { ...priced, lines: priced.lines.map((line, at) => ({ ...line, id: `${at}` })) };
    expectWhole(order);
    const ids = order.lines.filter(({ unit }) => unit !== 'each').map(({ id }) => id);
    const weighed = ids.reduce((each, id) => withWeight(each, id, 333), order);
    expectWhole(weighed);
    expect([order.isEstimate, weighed.isEstimate]).toEqual([ids.length > 0, false]);
    expect(ids.reduce((each, id) => withWeight(each, id, null), weighed)).toEqual(order);
  });
});

/** Tries the first piece alone under each offer, and in each bundle with each set of others. */
function leastFor([first, ...others], offers) {
  if (!first) return 0;
  const { id, own, extra } = first;
  const mine = offers.filter(({ productIds }) => productIds.includes(id));
  const alone = mine.map(({ count, priceCents, percentOff }) => {
    if (count) return Infinity;
    const kept = BigInt(Math.round(10_000 - 100 * (percentOff ?? 0)));
    return percentOff ? halfUp(BigInt(own + extra) * kept, 10_000n) : priceCents + extra;
  });
  function withPartners(deal, lacking, from, rest) {
    if (lacking === 0) return leastFor(rest, offers);
    const costs = rest.map((piece, at) =>
      at >= from && deal.productIds.includes(piece.id)
        ? piece.extra + withPartners(deal, lacking - 1, at, rest.toSpliced(at, 1))
        : Infinity,
    );
    return Math.min(...costs);
  }
  return Math.min(
    Math.min(own + extra, ...alone) + leastFor(others, offers),
    ...mine
      .filter(({ count }) => count)
      .map((deal) => deal.priceCents + extra + withPartners(deal, deal.count - 1, 0, others)),
  );
}

test('a cart costs the least that trying every way of using its offers finds', () => {
  let mixed = 0;
  forCarts(2, 400, (cart, menu) => {
    const counted = cart.map((line, at) => ({
      ...line,
      product: { ...line.product, unit: 'each', priceCents: line.product.priceCents + 200 },
      quantity: at === 0 ? 3 : 1 + (line.quantity % 2),
    }));
    const { lines, totalCents } = priceCart(counted, { ...menu, tax: undefined });
    const pieces = counted.flatMap(({ product: { id, priceCents: own }, quantity }, at) => {
      const extra = sum((lines[at].choices ?? []).map(({ priceCents }) => priceCents));
      return Array.from({ length: quantity }, () => ({ id, own, extra }));
    });
    expect(totalCents).toBe(leastFor(pieces, menu.offers));
    const used = lines.flatMap(({ offers = [] }) => offers.filter(({ count }) => count));
    if (new Set(used.map(({ id }) => id)).size > 1) mixed += 1;
  });
  expect(mixed).toBeGreaterThan(10);
});

test('the order of lines and of offers does not change the total before tax', () => {
  forCarts(30, 100, (cart, menu) => {
    const turned = { ...menu, offers: menu.offers.toReversed() };
    const beforeTax = (lines, terms) => sum(totals(priceCart(lines, terms)));
    expect(beforeTax(cart.toReversed(), menu)).toBe(beforeTax(cart, menu));
    expect(beforeTax([...cart.slice(1), cart[0]], turned)).toBe(beforeTax(cart, menu));
  });
});

test('of “2 for 5” and “3 for 7”, four pieces take two pairs, and five take one of each', () => {
  const deals = [
    offer(['a'], { id: 'two', count: 2, priceCents: 500 }),
    offer(['a'], { id: 'three', count: 3, priceCents: 700 }),
  ];
  const costs = [1, 2, 3, 4, 5, 6, 7].map(
    (count) =>
      priceCart([buy(product('a', 400), count)], { currency: USD, offers: deals }).totalCents,
  );
  expect(costs).toEqual([400, 500, 700, 1000, 1200, 1400, 1700]);
});

test('a bundle is shared by its lines’ own prices, with the remainder last and surcharges on top', () => {
  const optionSets = [{ id: 'size', min: 0, max: 1, choices: [choice('large', 50)] }];
  const offers = [offer(['a', 'b', 'c'], { id: 'three', count: 3, priceCents: 500 })];
  const shared = (...cart) => totals(priceCart(cart, { currency: USD, optionSets, offers }));
  const [a, b, c] = ['a', 'b', 'c'].map((id) => product(id, 300, { optionSetIds: ['size'] }));
  expect(shared(buy(a), buy(b), buy(c))).toEqual([166, 166, 168]);
  expect(shared(buy(a, 1, { choiceIds: ['large'] }), buy(b, 3))).toEqual([216, 634]);
  expect(shared(buy(a), buy(product('b', 400)), buy(product('c', 0)))).toEqual([214, 286, 0]);
});

test('tax is worked out once on a rate’s sum, halves going up', () => {
  const sweets = ['a', 'b', 'c'].map((id) => buy(product(id, 5)));
  const taxOn = (cart, tax) => priceCart(cart, { currency: USD, tax });
  expect(taxOn(sweets, { isAdded: true, standardPercent: 10 }).taxCents).toBe(2);
  expect(taxOn(sweets, { isAdded: false, standardPercent: 20 })).toMatchObject({
    totalCents: 15,
    taxCents: 3,
  });
  const bread = buy(product('bread', 400, { taxRate: 'reduced' }));
  expect(taxOn([bread], { isAdded: true, standardPercent: 8.875 }).totalCents).toBe(436);
});

test('a pound costs the price of a pound', () => {
  const bacon = product('bacon', 1499, { unit: 'lb' });
  expect(totals(priceCart([buy(bacon, 100), buy(bacon, 50)], { currency: USD }))).toEqual([
    1499, 750,
  ]);
});

test('shares are exact far past 2^53', () => {
  const large = fc.integer({ min: 1, max: 1e12 });
  fc.assert(
    fc.property(large, large, large, (amount, part, rest) => {
      const [top, whole] = [BigInt(amount) * BigInt(part), BigInt(part + rest)];
      expect(share(amount, part, part + rest).map(BigInt)).toEqual([top / whole, top % whole]);
    }),
    { seed: 23 },
  );
});

const ids = Array.from({ length: MAX_ORDER_LINES }, (_, at) => `p${at}`);
const isRefused = (offers) => allAtOnce(isTooTangled(offers));
const pile = (length, rest = {}) =>
  Array.from({ length }, (_, at) =>
    offer(ids.slice(at), { id: `${at}`, count: 2, priceCents: MAX_PRICE_CENTS - at, ...rest }),
  );

test('only multi-buys that overlap in one shop, on different products, count towards the bound', () => {
  expect([isRefused(pile(8)), isRefused(pile(9))]).toEqual([false, true]);
  const each = (change) => pile(30).map((deal, at) => ({ ...deal, ...change(at) }));
  expect(isRefused(each((at) => ({ productIds: ids, count: 2 + at })))).toBe(false);
  expect(isRefused(each((at) => ({ productIds: [ids[at]] })))).toBe(false);
  expect(isRefused(each((at) => ({ shopIds: [`shop-${at % 4}`] })))).toBe(false);
  expect(isRefused(each((at) => (at < 8 ? {} : { shopIds: [`shop-${at}`] })))).toBe(true);
});

test('the largest and dearest order stays exact, even under more multi-buys than can be saved', () => {
  const cart = ids.map((id, at) => buy(product(id, MAX_PRICE_CENTS - at), MAX_PIECES));
  const tax = { isAdded: true, standardPercent: 14.975 };
  const priced = priceCart(cart, { currency: USD, offers: pile(30), tax });
  expectWhole(priced);
  expect(priced.lines.every(({ savedCents }) => savedCents > 0)).toBe(true);
});
