import { expect, test } from '@jest/globals';
import { allergenWords } from './allergens.ts';

test.each([
  [['Gluten', 'Free-range eggs', 'Nori'], 'Contains Gluten, Free-range eggs, Nori'],
  [['May contain nuts', 'Milk', 'may contain soya'], 'Contains Milk. May contain nuts, soya'],
  [['Gluten free', 'Milk'], 'Contains Milk. Gluten free'],
  [['Contains gluten'], 'Contains gluten'],
  [['No allergens'], 'No allergens'],
  [['N/A'], 'N/A'],
  [['Gluten free (oats)', 'gluten-free!'], 'Gluten free (oats). gluten-free!'],
  [['Keine', 'glutenfrei', 'Senf'], 'Contains Senf. Keine. glutenfrei'],
  [['Milk (lactose free)', '(Nut free)'], 'Contains Milk (lactose free). (Nut free)'],
])('%j reads “%s”', (allergens, words) => {
  expect(allergenWords(allergens)).toBe(words);
});
