import { expect, test } from '@jest/globals';
import { changesOf, detailsOf, draftOf, EMPTY_DRAFT, rebased } from '../dialogs/draft.ts';
import { newChoice, rebasedSet, setDetailsOf, setDraftOf } from './set-draft.ts';

const currency = { code: 'GBP', locale: 'en-GB' };
const choice = (id, priceCents = 0, allergens = []) => ({ id, name: id, priceCents, allergens });
const setOf = (...choices) => ({ id: 'set', name: 'Size', min: 1, max: 1, choices });
const SIZE = setOf(choice('small'), choice('medium', 50), choice('large', 100));
const terms = { currency, optionSets: [SIZE] };
const LATTE = { name: 'Latte', group: 'Coffee', unit: 'each', description: '', allergens: [] };

test('a set’s form keeps both people’s changes, and a choice that both added is one', () => {
  const old = setDraftOf(SIZE, currency);
  const [small, medium, large] = old.choices;
  const mine = [
    { ...large, price: '+1,20' },
    small,
    medium,
    newChoice({ name: 'Huge', price: '2' }),
  ];
  const theirs = setOf(
    choice('small'),
    choice('large', 100, ['Soy']),
    choice('huge'),
    choice('jug'),
  );
  const draft = rebasedSet({ ...old, choices: mine }, old, setDraftOf(theirs, currency));
  expect(setDetailsOf(draft, currency, theirs).choices).toMatchObject([
    { id: 'large', priceCents: 120, allergens: undefined },
    { id: 'small' },
    { id: 'huge', name: 'Huge', priceCents: 200 },
    { id: 'jug' },
  ]);
});

test('an empty row is left out, and a bad surcharge is named', () => {
  const draft = { ...setDraftOf(SIZE, currency), rule: 'any' };
  draft.choices.push(newChoice());
  expect(setDetailsOf(draft, currency, SIZE)).toMatchObject({ min: 0, max: 3 });
  draft.choices[1].price = 'lots';
  expect(() => setDetailsOf(draft, currency, SIZE)).toThrow('medium: “lots” is not a price');
});

test('sizes’ full prices become the lowest price, and the steps that differ from the set’s', async () => {
  const sizePrices = { small: '3.20', large: '4.50' };
  const typed = { ...EMPTY_DRAFT, name: 'Latte', group: 'Coffee', setIds: ['set'], sizePrices };
  const { priceCents, surcharges } = await detailsOf(typed, terms);
  expect([priceCents, surcharges]).toEqual([320, { large: 130 }]);

  const opened = draftOf({ ...LATTE, priceCents, surcharges, optionSetIds: ['set'] }, currency);
  const changesFor = (prices) => changesOf([opened, { ...opened, sizePrices: prices }], terms);
  expect(await changesFor({ large: '4.5' })).toEqual({});
  expect(await changesFor({ small: '3.50' })).toEqual({
    priceCents: 350,
    surcharges: { medium: 20, large: null },
  });
  await expect(changesFor({ large: 'x' })).rejects.toThrow('large: “x” is not a price');
});

test('a piece’s weight that is being typed follows a colleague’s change of unit', () => {
  const [old, fresh] = ['kg', 'lb'].map((unit) =>
    draftOf({ ...LATTE, priceCents: 1, unit }, currency),
  );
  const draft = rebased({ ...old, pieceWeight: '300' }, old, fresh);
  expect(draft).toMatchObject({ unit: 'lb', pieceWeight: '0.66' });
});
