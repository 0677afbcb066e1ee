// Random menus and carts, small enough that offers and choices often meet.
import fc from 'fast-check';
import { defaultChoiceIds } from '../choices.ts';

export const USD = { code: 'USD', locale: 'en-US' };
export const IDS = ['a', 'b', 'c', 'd'];

export const product = (id, priceCents, rest = {}) => ({
  id,
  name: id,
  groupId: 'all',
  unit: 'each',
  priceCents,
  soldOut: false,
  ...rest,
});

export const choice = (id, priceCents, rest = {}) => ({ id, name: id, priceCents, ...rest });
export const offer = (productIds, terms) => ({ scheduleType: 'now', productIds, ...terms });

const mostly = (usual, ...others) => fc.constantFrom(usual, usual, usual, usual, ...others);
const price = fc.oneof(fc.constantFrom(0, 1, 250, 300), fc.nat(999));

const anyProduct = (id) =>
  fc
    .record({
      priceCents: price,
      unit: mostly('each', 'each', 'kg', '100g', 'lb'),
      pieceWeight: mostly(300, 250, undefined),
      taxRate: fc.constantFrom(undefined, 'reduced', 'none'),
      optionSetIds: fc.constantFrom(undefined, ['size'], ['size', 'extras']),
      surcharges: mostly(undefined, { large: 35 }),
      soldOut: mostly(false, false, false, true),
    })
    .map((fields) => product(id, 0, fields));

const anyChoice = (id, isDefault = false) =>
  fc
    .record({ priceCents: fc.constantFrom(0, 45, 400), soldOut: mostly(false, false, false, true) })
    .map((fields) => choice(id, 0, { ...fields, isDefault }));

const anySet = (id, min, max, choices) =>
  fc.record({
    id: fc.constant(id),
    name: fc.constant(id),
    min,
    max,
    choices: fc.tuple(...choices),
  });

const anyTerms = fc.oneof(
  {
    weight: 4,
    arbitrary: fc.record({ count: fc.constantFrom(2, 3, 4), priceCents: fc.nat(1200) }),
  },
  fc.record({ priceCents: price }),
  fc.record({ percentOff: fc.constantFrom(10, 12.5, 33.33, 50, 100) }),
);

export const MENU_PARTS = {
  currency: mostly(USD, USD, { code: 'EUR', locale: 'de' }),
  products: fc.tuple(...IDS.map(anyProduct)),
  optionSets: fc.tuple(
    anySet('size', fc.constant(1), fc.constant(1), [anyChoice('small', true), anyChoice('large')]),
    anySet('extras', mostly(0, 1), mostly(2, 1), [anyChoice('oat'), anyChoice('shot')]),
  ),
  offers: fc
    .array(fc.tuple(fc.subarray(IDS, { minLength: 1 }), anyTerms), { maxLength: 5, size: 'max' })
    .map((all) => all.map(([ids, terms], at) => offer(ids, { id: `offer-${at}`, ...terms }))),
  tax: fc.option(
    fc.record({
      isAdded: fc.boolean(),
      standardPercent: fc.constantFrom(19, 8.875, 14.975),
      reducedPercent: fc.constantFrom(undefined, 0, 7, 5.5),
    }),
    { nil: undefined },
  ),
};

export const anyMenu = fc.record(MENU_PARTS);

/** What a customer would like, before it is known what the menu has. */
export const anyWishes = (most) =>
  fc.array(
    fc.record({
      at: fc.nat(IDS.length - 1),
      count: fc.integer({ min: 1, max: most }),
      isByPiece: fc.boolean(),
      choiceIds: fc.constantFrom(undefined, ['large'], ['small', 'oat', 'shot']),
    }),
    { minLength: 1, maxLength: 4, size: 'max' },
  );

export const cartOf = ({ products, optionSets }, wishes) =>
  wishes.map(({ at, count, isByPiece, choiceIds }, place) => {
    const wanted = products[at % products.length];
    const { unit, pieceWeight } = wanted;
    const byWeight =
      isByPiece && pieceWeight
        ? { pieces: count, quantity: count * pieceWeight }
        : { quantity: count * 137 };
    return {
      id: `line-${place}`,
      product: wanted,
      choiceIds: (wanted.optionSetIds && choiceIds) ?? defaultChoiceIds(wanted, optionSets),
      ...(unit === 'each' ? { quantity: count } : byWeight),
    };
  });
