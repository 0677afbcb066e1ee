import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { periodsOf, setsOf, withBreak } from './hour-sets.ts';

const time = fc.constantFrom('00:00', '09:00', '13:00', '22:30');
const period = fc.record({ weekday: fc.integer({ min: 1, max: 7 }), opens: time, closes: time });
const sorted = (periods) =>
  periods.map((each) => [each.weekday, each.opens, each.closes].join()).sort();

test('any week comes out of the editor as it went in', () => {
  fc.assert(
    fc.property(fc.array(period, { maxLength: 28 }), (periods) => {
      expect(sorted(periodsOf(setsOf(periods)))).toEqual(sorted(periods));
    }),
    { seed: 5 },
  );
});

test('a break is at lunch if the shop is open then, and is otherwise left to fill in', () => {
  expect(withBreak([{ opens: '11:00', closes: '01:00' }])).toEqual([
    { opens: '11:00', closes: '13:00' },
    { opens: '14:00', closes: '01:00' },
  ]);
  const night = { opens: '22:00', closes: '04:00' };
  expect(withBreak([night])).toEqual([night, { opens: '', closes: '' }]);
});
