import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { businessKey } from './name.ts';

test.each([
  ["Joe's Bar", 'joesbar'],
  ['寿司屋', '寿司屋'],
  ['Ｃａｆｅ\u0301 ２４', 'café24'],
  ['हिन्दी ढाबा', 'हिन्दीढाबा'],
  ['I ❤️ Pie', 'ipie'],
])('%s has the key %s', (name, key) => {
  expect(businessKey(name)).toBe(key);
});

test('a Greek name has one key, with or without its spaces', () => {
  expect(businessKey('ΚΑΦΕΣ ΑΘΗΝΑ')).toBe(businessKey('ΚΑΦΕΣΑΘΗΝΑ'));
});

test('a key is its own key, and is safe in a path', () => {
  fc.assert(
    fc.property(
      fc.oneof(fc.string({ unit: 'grapheme' }), fc.string({ unit: 'binary' })),
      (name) => {
        const key = businessKey(name);
        expect(businessKey(key)).toBe(key);
        expect(key).not.toMatch(/[\s/?#%.]/);
      },
    ),
    { seed: 2, numRuns: 2000 },
  );
});
