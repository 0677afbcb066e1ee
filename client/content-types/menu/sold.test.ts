import { expect, it } from '@jest/globals';
import fc from 'fast-check';
import { EMPTY_CATALOGUE } from '#shared/catalogue/catalogue.ts';
import { choiceRefusal } from '#shared/orders/choice-refusal.ts';
import { defaultChoiceIds } from '#shared/orders/choices.ts';
import { priceCart } from '#shared/orders/price-cart.ts';
import { listingOf, soldOn } from './sold.ts';
import { surchargesOf } from './surcharges.ts';

const NOON = Date.parse('2027-01-14T12:00:00Z');
const choiceOf = (id, priceCents, fields = {}) => ({
  id,
  name: id,
  priceCents,
  allergens: [],
  soldOut: false,
  ...fields,
});
const setOf = (id, min, max, choices) => ({ id, name: id, min, max, choices });
const offerOf = (terms) => ({ id: 'offer', scheduleType: 'now', productIds: ['latte'], ...terms });

function menuWith(optionSets, offers = [], fields = {}) {
  const product = {
    ...choiceOf('latte', 400),
    group: 'Drinks',
    groupId: 'drinks',
    unit: 'each',
    optionSetIds: optionSets.map(({ id }) => id),
    ...fields,
  };
  return { ...EMPTY_CATALOGUE, shopId: '', products: [product], optionSets, offers };
}
const listed = (menu) => listingOf(menu.products[0], menu);

it('shows only figures that the same order would be charged', () => {
  const cents = fc.nat(333);
  const anyOffer = fc.oneof(
    fc.record({ priceCents: fc.nat(500) }),
    fc.record({ percentOff: fc.constantFrom(10, 12.5, 33.33) }),
    fc.record({ count: fc.integer({ min: 2, max: 4 }), priceCents: fc.nat(1500) }),
  );
  const terms = fc.tuple(cents, cents, cents, cents, fc.array(anyOffer, { maxLength: 3 }));
  fc.assert(
    fc.property(terms, ([small, step, whole, oat, offers]) => {
      const isDefault = true;
      const menu = menuWith(
        [
          setOf('size', 1, 1, [choiceOf('S', small), choiceOf('L', small + step + 1)]),
          setOf('milk', 0, 1, [choiceOf('whole', whole, { isDefault }), choiceOf('oat', oat)]),
        ],
        offers.map((each, at) => offerOf({ ...each, id: `offer-${at}` })),
      );
      const [product] = menu.products;
      const defaults = defaultChoiceIds(product, menu.optionSets);
      function charged(choiceIds, quantity = 1, offered = menu) {
        expect(choiceRefusal(product, menu.optionSets, choiceIds)).toBeUndefined();
        return priceCart([{ product, quantity, choiceIds }], offered).totalCents;
      }

      const { sizes, bundles, extras } = listed(menu);
      expect(sizes.map(({ usualCents, priceCents }) => [usualCents, priceCents])).toEqual(
        ['S', 'L'].map((size) => [
          charged([size, ...defaults], 1, { ...menu, offers: [] }),
          charged([size, ...defaults]),
        ]),
      );
      for (const { count, cents } of bundles) {
        expect(cents).toBe(charged(['S', ...defaults], count));
        expect(cents).toBeLessThan(count * sizes[0].usualCents);
      }
      expect(extras[0]?.cents ?? 0).toBe(charged(['S', 'oat']) - charged(['S', 'whole']));
    }),
    { seed: 3, numRuns: 150 },
  );
});

it('counts the cheapest of what must be chosen, and lists too many sizes as choices', () => {
  const cuts = [90, 50, 70, 60, 80].map((cents) => choiceOf(`c${cents}`, cents));
  cuts[1].soldOut = true;
  const { price, sizes, pricedSize, extras } = listed(menuWith([setOf('cut', 1, 1, cuts)]));

  expect([price.priceCents, sizes, pricedSize.id]).toEqual([460, [], 'c60']);
  expect(extras.map(({ cents }) => cents)).toEqual([30, 10, 20]);
});

it('gives no columns to a set that has them switched off, wherever it stands', () => {
  const milks = [choiceOf('whole', 0), choiceOf('oat', 50)];
  const milk = { ...setOf('milk', 1, 1, milks), hasPriceColumns: false };
  const size = setOf('size', 1, 1, [choiceOf('S', 0), choiceOf('L', 80)]);

  expect(listed(menuWith([milk]))).toMatchObject({ sizes: [], extras: [{ cents: 50 }] });
  expect(listed(menuWith([milk, size])).sizes.map((it) => it.priceCents)).toEqual([400, 480]);
});

it('names choices of one price together, and shortens long sets before it drops any', () => {
  const extrasOf = (id, amounts) => {
    const choices = amounts.map((cents, at) => choiceOf(`${id}${at}`, cents));
    const set = setOf(id, 0, 1, choices);
    return choices.map((choice) => ({ set, choice, cents: choice.priceCents, unit: 'each' }));
  };
  const milk = extrasOf('milk', [70, 50, 70]);
  const syrups = extrasOf('syrup', [...Array(20).fill(50), 75]);
  const { listed: sets, hasMore } = surchargesOf([...syrups, ...milk, { ...milk[1], cents: 40 }]);

  expect(hasMore).toBe(false);
  expect(sets.flatMap(({ steps }) => steps)).toMatchObject([
    { choices: [], least: 50, most: 75 },
    { choices: [{ id: 'milk0' }, { id: 'milk2' }], least: 70, most: 70 },
    { choices: [{ id: 'milk1' }], least: 40, most: 50 },
  ]);
  const many = Array.from({ length: 21 }, (_, at) => extrasOf(`set${at}`, [10])).flat();
  expect(surchargesOf(many)).toMatchObject({ listed: { length: 20 }, hasMore: true });
});

it('promises no multi-buy that another offer beats', () => {
  const two = offerOf({ id: 'two', count: 2, priceCents: 700 });
  expect(listed(menuWith([], [two])).bundles).toEqual([{ count: 2, cents: 700 }]);
  expect(listed(menuWith([], [two, offerOf({ percentOff: 25 })])).bundles).toEqual([]);
});

it('warns of a default’s allergens once each, even while it is sold out', () => {
  const cream = { isDefault: true, allergens: ['Milch', 'Kiwi'], allergenCodes: ['milk', null] };
  const sets = [
    setOf('top', 0, 2, [
      choiceOf('cream', 0, { ...cream, soldOut: true }),
      choiceOf('nuts', 0, { allergens: ['Nuts'] }),
    ]),
  ];
  const menu = menuWith(sets, [], { allergens: ['Milk'], allergenCodes: ['milk'] });

  expect(soldOn({ groups: [] }, menu, NOON).products).toMatchObject([
    { allergens: ['Milk', 'Kiwi'], allergenCodes: ['milk', null] },
  ]);
});

it('previews a board whose groups are all out of hours', () => {
  const groupHours = { drinks: { scheduleType: 'daily', scheduledTime: '18:00' } };
  expect(soldOn({ groups: [] }, { ...menuWith([]), groupHours }, NOON).products).toHaveLength(1);
});
