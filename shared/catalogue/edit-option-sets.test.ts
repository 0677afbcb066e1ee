import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { Refusal } from '../core/refusal.ts';
import { choicesIn, EMPTY_CATALOGUE, idsOf, menuOf } from './catalogue.ts';
import { changeCurrency, roundedBy } from './change-currency.ts';
import { addProduct, changeProduct, forgetShop } from './edit-catalogue.ts';
import * as edits from './edit-option-sets.ts';
import { MAX_CHOICES, MAX_CHOICES_IN_SET, MAX_OPTION_SETS, MAX_SETS_ON_PRODUCT } from './limits.ts';

const MILK = {
  name: 'Milk',
  min: 1,
  max: 1,
  choices: [
    { name: 'Whole', isDefault: true, allergens: ['Milch'] },
    { name: 'Oat', priceCents: 50 },
  ],
};
const add = (catalogue, id, fields = {}) =>
  edits.addOptionSet(catalogue, id, { ...MILK, ...fields }, (place) => `${id}${place}`);
const change = (catalogue, changes) =>
  edits.changeOptionSet(catalogue, 'milk', changes, (place) => `new${place}`);
const LATTE = { name: 'Latte', group: 'Coffee', priceCents: 300 };
const CAFE = addProduct(add(EMPTY_CATALOGUE, 'milk'), 'latte', {
  ...LATTE,
  optionSetIds: ['milk'],
  surcharges: { milk1: 70 },
});
const named = (...names) => names.map((name) => ({ name }));

test.each([
  [{ min: 2 }, 'The minimum cannot be more than the maximum.'],
  [{ min: 3, max: 3 }, 'Customers cannot pick 3 from 2 choices.'],
  [{ choices: [{ id: 'milk0' }, { id: 'milk1', isDefault: true }] }, 'At most 1 choice can be'],
  [{ choices: named('Soya', 'SOYA') }, '“SOYA” is in the set twice.'],
  [{ choices: [{ id: 'milk0' }, { id: 'milk0', name: 'Skimmed' }] }, 'is in the set twice.'],
  [{ choices: [{ id: 'other' }] }, 'That choice is no longer in its set.'],
  [{ choices: [{ priceCents: 5 }] }, 'Please give each choice a name.'],
])('an impossible set is refused: %j', (changes, message) => {
  expect(() => change(CAFE, changes)).toThrow(message);
});

test('a choice keeps its id, its marks and what is not sent, found by id or by name', () => {
  const marked = edits.markChoice(CAFE, 'milk1', true, 'north');
  const choices = [{ name: 'oat' }, { name: 'Whole' }, { id: 'milk0', name: 'Dairy' }];
  expect(change(marked, { choices }).optionSets).toMatchObject([
    {
      version: 2,
      choices: [
        { id: 'milk1', priceCents: 50, overrides: [{ shopId: 'north', soldOut: true }] },
        { id: 'new1', name: 'Whole', allergens: [] },
        { id: 'milk0', name: 'Dairy', isDefault: true, allergenCodes: ['milk'] },
      ],
    },
  ]);
  expect(change(CAFE, MILK)).toBe(CAFE);
});

test('price columns stay off until they are switched on, which leaves no trace', () => {
  const off = change(change(CAFE, { hasPriceColumns: false }), { name: 'Milks' });
  expect(menuOf(off, 'north').optionSets).toMatchObject([{ hasPriceColumns: false }]);
  expect(change(off, { hasPriceColumns: true }).optionSets[0]).not.toHaveProperty(
    'hasPriceColumns',
  );
  expect(change(CAFE, { hasPriceColumns: true })).toBe(CAFE);
});

test('a product’s surcharges change one by one, and go with their choice or set', () => {
  const surchargesAfter = (surcharges) =>
    changeProduct(CAFE, 'latte', { surcharges }).products[0].surcharges;
  expect(surchargesAfter({ milk0: 0 })).toEqual({ milk0: 0, milk1: 70 });
  expect(surchargesAfter({ milk1: null })).toBeUndefined();
  expect(() => surchargesAfter({ size0: 5 })).toThrow('a choice that “Latte” does not have');
  expect(change(CAFE, { choices: named('Whole') }).products[0]).not.toHaveProperty('surcharges');
  expect(edits.removeOptionSet(CAFE, 'milk')).toStrictEqual(
    addProduct(EMPTY_CATALOGUE, 'latte', LATTE),
  );
});

test('a set goes last or first on its products, and a product that has gone is passed over', () => {
  const given = (isFirst) =>
    edits.changeSetUsers(add(CAFE, 'size'), 'size', { add: ['gone', 'latte'], isFirst });
  expect(given(false).products[0].optionSetIds).toEqual(['milk', 'size']);
  expect(given(true).products[0].optionSetIds).toEqual(['size', 'milk']);
});

test('sets, choices and a product’s sets have limits', () => {
  const fill = (count, fields?) =>
    Array.from({ length: count }, (_, at) => `set${at}-`).reduce(
      (catalogue, id) => add(catalogue, id, fields),
      EMPTY_CATALOGUE,
    );
  expect(() => add(fill(MAX_OPTION_SETS), 'more')).toThrow('at most 500 sets');
  const choices = named(...Array.from({ length: MAX_CHOICES_IN_SET }, (_, at) => `Cut ${at}`));
  const full = fill(MAX_CHOICES / MAX_CHOICES_IN_SET, { choices });
  expect(() => add(full, 'more')).toThrow('3,000 choices');
  const optionSetIds = idsOf(full.optionSets).slice(0, MAX_SETS_ON_PRODUCT + 1);
  expect(() => addProduct(full, 'latte', { ...LATTE, optionSetIds })).toThrow('at most 10 sets');
});

test('surcharges keep their figure in a new currency, and are rounded only if allowed', () => {
  function inCurrency(code, options?) {
    const steps = changeCurrency(CAFE, { code, locale: 'en' }, options);
    for (let step = steps.next(); ; step = steps.next()) if (step.done) return step.value;
  }
  expect(inCurrency('KWD')).toMatchObject({
    products: [{ surcharges: { milk1: 700 } }],
    optionSets: [{ version: 2, choices: [{ priceCents: 0 }, { priceCents: 500 }] }],
  });
  expect(roundedBy(CAFE, { code: 'JPY', locale: 'en' })).toMatchObject(named('Latte', 'Oat'));
  expect(() => inCurrency('JPY')).toThrow('more decimals');
  expect(inCurrency('JPY', { roundPrices: true }).products[0].surcharges).toEqual({ milk1: 1 });
});

test('a piece weighs the same under another unit', () => {
  const steak = addProduct(EMPTY_CATALOGUE, 'steak', { ...LATTE, unit: 'kg', pieceWeight: 300 });
  const weightAfter = (changes) => changeProduct(steak, 'steak', changes).products[0].pieceWeight;
  expect(['100g', 'lb', 'each'].map((unit) => weightAfter({ unit }))).toEqual([300, 66, undefined]);
  expect(weightAfter({ unit: 'lb', pieceWeight: 75 })).toBe(75);
  expect(weightAfter({ pieceWeight: null })).toBeUndefined();
  expect(() => weightAfter({ unit: 'each', pieceWeight: 300 })).toThrow('priced by weight');
  expect(() => weightAfter({ pieceWeight: 0 })).toThrow('from 10 to 20,000 g');
});

test('after any edits, every set can be met and nothing refers to what has gone', () => {
  const setId = fc.constantFrom('milk', 'size');
  const choiceId = fc.constantFrom('milk0', 'milk1', 'size0', 'size1');
  const choice = fc.record({ name: fc.constantFrom('Whole', 'Oat', 'A'), isDefault: fc.boolean() });
  const changes = fc.record(
    {
      min: fc.nat(3),
      max: fc.integer({ min: 1, max: 3 }),
      choices: fc.array(choice, { minLength: 1, maxLength: 3 }),
    },
    { requiredKeys: [] },
  );
  let made = 0;
  const call = (edit, ...values) => fc.tuple(fc.constant(edit), ...values);
  const step = fc.oneof(
    call(add, setId),
    call(
      edits.changeOptionSet,
      setId,
      changes,
      fc.constant(() => `made${(made += 1)}`),
    ),
    call(edits.removeOptionSet, setId),
    call(edits.changeSetUsers, setId, fc.constantFrom({ add: ['latte'] }, { remove: ['latte'] })),
    call(edits.markChoice, choiceId, fc.boolean(), fc.constantFrom('north', undefined)),
    call(
      changeProduct,
      fc.constant('latte'),
      choiceId.map((id) => ({ surcharges: { [id]: 5 } })),
    ),
    call(forgetShop, fc.constant('north')),
  );
  const property = fc.property(fc.array(step, { maxLength: 15 }), (steps) => {
    let catalogue = CAFE;
    for (const [edit, ...values] of steps) {
      try {
        catalogue = edit(catalogue, ...values);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
      }
    }
    const { optionSets = [], products } = menuOf(catalogue, 'north');
    const [{ optionSetIds = [], surcharges = {} }] = products;
    expect(idsOf(optionSets).toSorted()).toEqual(optionSetIds.toSorted());
    expect(idsOf(choicesIn({ optionSets }))).toEqual(
      expect.arrayContaining(Object.keys(surcharges)),
    );
    for (const { min, max, choices } of catalogue.optionSets ?? []) {
      expect(min).toBeLessThanOrEqual(Math.min(max, choices.length));
      expect(choices.filter(({ isDefault }) => isDefault).length).toBeLessThanOrEqual(max);
    }
  });
  fc.assert(property, { seed: 7, numRuns: 200 });
});
