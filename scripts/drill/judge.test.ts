import { expect, test } from '@jest/globals';
import { judge, missesIn } from './judge.ts';

/** `+a` is an acknowledged addition, `-a` a removal, and `=ab` a read that found a and b. */
const history = (text) =>
  text.split(' ').map(([sign, ...names]) => {
    if (sign === '=') return { kind: 'read', names };
    return { kind: sign === '+' ? 'added' : 'removed', name: names[0] };
  });

test.each([
  ['a faithful service', '+a =a +b =ab -a =b', 0, 0],
  ['an addition that never showed', '+a =a +b =a', 1, 0],
  ['an addition that showed and then vanished', '+a =a +b =ab =a =a', 1, 0],
  ['an addition that vanished before its removal', '+a =a +b =b -a =b', 1, 0],
  ['a removal that came undone', '+a +b -a =b =ab', 1, 0],
  ['a rollback over several changes', '+a =a +b +c -a =bc =a', 3, 0],
  ['a resend that made a second copy', '+a =a =aa +b =aab', 0, 1],
  ['a second copy that outlives the first', '+a =aa -a =a', 0, 1],
])('judges %s', (_, text, lost, twice) => {
  const acknowledged = text.match(/[+-]/g).length;
  expect(judge(history(text))).toEqual({ acknowledged, lost, twice });
});

test('any loss, double, slow return or idle workload fails the drill', () => {
  const passing = { acknowledged: 9, lost: 0, twice: 0, catchUpMs: 10_000 };
  expect(missesIn(passing)).toEqual([]);
  for (const flaw of [{ lost: 1 }, { twice: 1 }, { catchUpMs: 10_001 }, { acknowledged: 0 }]) {
    expect(missesIn({ ...passing, ...flaw })).toHaveLength(1);
  }
});
