import { expect, test } from '@jest/globals';
import { ENGLISH } from '../core/message.ts';
import { codeOf, withCodes } from './allergen-codes.ts';
import { allergenWords } from './allergens.ts';

test.each([
  [['Gluten', 'Free-range eggs', 'Nori'], 'Contains Gluten, Free-range eggs, Nori'],
  [['May contain nuts', 'Milk', 'may contain soya'], 'Contains Milk. May contain nuts, soya'],
  [['Gluten free', 'Milk'], 'Contains Milk. Gluten free'],
  [['Contains gluten'], 'Contains gluten'],
  [['No allergens'], 'No allergens'],
  [['Sin gluten', 'Kann Senf enthalten'], 'Sin gluten. Kann Senf enthalten'],
  [['Pas de gluten', 'Exempt de lait', 'Néant'], 'Pas de gluten. Exempt de lait. Néant'],
  [['Ningún alérgeno', 'Exento de gluten'], 'Ningún alérgeno. Exento de gluten'],
  [['Bitte nachfragen', 'Pasta'], 'Contains Pasta. Bitte nachfragen'],
  [['Lait', 'Milch', 'Wheat'], 'Contains Milk, Wheat'],
  [['N/A'], 'N/A'],
  [['Gluten free (oats)', 'gluten-free!'], 'Gluten free (oats). gluten-free!'],
  [['Keine', 'glutenfrei', 'Senf'], 'Contains Mustard. Keine. glutenfrei'],
  [['Milk (lactose free)', '(Nut free)'], 'Contains Milk (lactose free). (Nut free)'],
])('%j reads “%s”', (allergens, words) => {
  expect(allergenWords(ENGLISH, withCodes(allergens))).toBe(words);
});

test.each([
  ['MUSTARD', 'mustard'],
  ['Sellerie', 'celery'],
  ['Oeufs', 'eggs'],
  ['Frutos de cascara', 'nuts'],
  ['may contain Erdnüsse', 'may-contain-peanuts'],
])('“%s” is %s', (entry, code) => {
  expect(codeOf(entry)).toBe(code);
});

test.each([
  'Gluten free',
  'glutenfrei',
  'No nuts',
  'Wheat',
  'Lactose',
  'Shellfish',
  'Noix',
  'Nuts (almonds)',
  'Milk?',
  'Spuren von Senf',
  'May contain wheat',
  'constructor',
])('“%s” stays the owner’s own words', (entry) => {
  expect(codeOf(entry)).toBeNull();
});
