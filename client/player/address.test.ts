import { expect, it } from '@jest/globals';
import { readAddress } from './address.ts';

it.each([
  ['/display/Joe%27s%20Bar', "Joe's Bar", false],
  ['/%E5%AF%BF%E5%8F%B8%E5%B1%8B/feed', '寿司屋', true],
  ['/display/Salt&Pepper', 'Salt&Pepper', false],
  ['/display/100%%20Juice', '100% Juice', false],
  ['/display/%20', '', false],
])('reads %s', (path, businessName, isPrivate) => {
  expect(readAddress(path)).toEqual({ businessName, isPrivate });
});
