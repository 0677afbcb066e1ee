import { expect, test } from '@jest/globals';
import { allergensOf, draftOf, EMPTY_DRAFT } from './draft.ts';

const opened = (allergens) => draftOf({ allergens, priceCents: 1 }, { code: 'USD', locale: 'en' });

test('ticking one more allergen leaves the others as they were spelt', () => {
  const draft = opened(['Tree nuts', 'Soy', 'Senf']);
  draft.commonAllergens.push('milk');
  expect(allergensOf(draft)).toEqual(['Tree nuts', 'Soy', 'Senf', 'Milk']);
});

test('typing a ticked allergen respells it', () => {
  expect(allergensOf({ ...opened(['Soya']), otherAllergens: 'Soy' })).toEqual(['Soy']);
});

test.each([
  'May contain Senf, Ei',
  'Kann Senf, Ei enthalten',
  'Kann enthalten: Senf, Ei',
  'Peut contenir : Senf, Ei',
])('the traces “%s” do not say it twice', (traces) => {
  expect(allergensOf({ ...EMPTY_DRAFT, traces })).toEqual(['May contain Senf', 'May contain Ei']);
});
