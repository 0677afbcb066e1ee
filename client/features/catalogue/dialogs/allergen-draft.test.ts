import { expect, test } from '@jest/globals';
import { allergenDraftOf as opened, allergensOf } from './allergen-draft.ts';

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
  expect(allergensOf({ ...opened([]), traces })).toEqual(['May contain Senf', 'May contain Ei']);
});
