import { expect, test } from '@jest/globals';
import { networkOf } from './addresses.ts';

test.each([
  ['192.0.2.1', '::ffff:192.0.2.1'],
  ['2001:db8::1', '2001:0DB8:0:ff:1:2:3:4'],
  ['fe80::1%eth0', 'fe80::2'],
  ['192.0.2.1:50001', '192.0.2.1:50002'],
  ['[2001:db8::1]:50001', '2001:db8::2'],
])('%s and %s are one network', (one, other) => expect(networkOf(one)).toBe(networkOf(other)));

test.each([
  ['::ffff:192.0.2.1', '::ffff:192.0.2.2'],
  ['2001:db8::1', '2001:db8:0:100::1'],
  ['unknown', '::'],
])('%s and %s are not', (one, other) => expect(networkOf(one)).not.toBe(networkOf(other)));
