import { expect, test } from '@jest/globals';
import { isFoundBy } from './finding.ts';

const order = { number: 12, name: 'Chloé Martin', phone: '+44 7700 900456' };

test.each([
  [true, ['', ' ', 'chloe', 'MAR chl', '12', '07700 900456', '0456']],
  [false, ['Ben', 'Chloé Smith', '1', '44', '900457']],
])('whether an order is found is %s for %j', (isFound, searches) => {
  expect(searches.filter((search) => isFoundBy(search, order) !== isFound)).toEqual([]);
});
