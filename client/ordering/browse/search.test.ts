import { expect, test } from '@jest/globals';
import { searchIn } from './search.ts';

const product = (name, fields = {}) => ({ name, group: 'Counter', description: '', ...fields });
const search = searchIn(
  [
    product('Scone', { description: 'Good with tea' }),
    product('Steak'),
    product('Green tea', { group: 'Drinks', translations: { fr: { name: 'Thé vert' } } }),
    product('Käse-Soße'),
    product('Shepherd’s pie'),
  ],
  [{ group: 'Drinks', label: 'Drinks', otherNames: ['Boissons'] }],
);

test.each([
  ['tea', ['Green tea', 'Steak', 'Scone']],
  ['VERT the', ['Green tea']],
  ['boisson', ['Green tea']],
  ['kase sosse', ['Käse-Soße']],
  ['kaese', ['Käse-Soße']],
  ["shepherd's", ['Shepherd’s pie']],
  ['green pie', []],
  ['undefined', []],
])('a search for “%s” finds %j', (query, names) => {
  expect(search(query).map(({ name }) => name)).toEqual(names);
});
