import { expect, test } from '@jest/globals';
import { readMessages, showingAt } from './shown.ts';
import { HOLD_MS, isRightToLeft, lapMsOf, lapTimeAt, turnAt } from './turns.ts';

const at = (ms) => new Date(ms).toISOString();
const message = (text, from, until) => ({
  id: text,
  text,
  shownFrom: at(from),
  expiresAt: at(until),
});

test('a screen that ends a message by its clock agrees with one that the server has told', () => {
  const held = [message('Brief', 2000, 5000), message('Lasting', 1000, 9000)];
  expect(showingAt(held, 4999)).toEqual({ texts: ['Brief', 'Lasting'], since: 2000, until: 5000 });
  expect(showingAt(held, 5000)).toEqual(showingAt([message('Lasting', 5000, 9000)], 5000));
  expect(showingAt(held, 9000)).toMatchObject({ texts: [], until: Infinity });
});

test('damaged messages are left out', () => {
  const whole = message('Whole', 0, 1);
  expect(readMessages([null, { text: 1 }, { ...whole, expiresAt: 'soon' }, whole])).toEqual([
    whole,
  ]);
  expect(readMessages({})).toEqual([]);
});

test('a line waits at its start, and then goes round', () => {
  const times = [0, HOLD_MS, HOLD_MS + 300, HOLD_MS + 7e9 + 300];
  expect(times.map((ms) => lapTimeAt(7000, 50, 50 + ms))).toEqual([-HOLD_MS, 0, 300, 300]);
});

test('a lap is timed by the room that letters take', () => {
  expect(lapMsOf(['👩‍👩‍👧 é'.normalize('NFD')])).toBe(lapMsOf(['ww e']));
  expect(lapMsOf(['寿司'])).toBe(lapMsOf(['four']));
});

test('the first letter says which way a text runs', () => {
  const texts = ['15 دقيقة late', '🎉 שלום', 'Shalom שלום', '123', '寿司'];
  expect(texts.map(isRightToLeft)).toEqual([true, true, false, false, false]);
});

test.each([
  [false, [['One', 'Three'], ['שתיים']]],
  [true, [['One'], ['שתיים'], ['Three']]],
])(
  'turns follow each other with no gap, and each lasts a whole lap (paged: %s)',
  (isPaged, groups) => {
    const texts = ['One', 'שתיים', 'Three'];
    let now = 1000;
    for (const group of [...groups, ...groups]) {
      const turn = turnAt(texts, isPaged, 1000, now);
      expect(turn).toMatchObject({ texts: group, startedAt: now });
      expect(turn.endsAt - now).toBeGreaterThanOrEqual(HOLD_MS + lapMsOf(group));
      expect(turnAt(texts, isPaged, 1000, turn.endsAt - 1)).toEqual(turn);
      now = turn.endsAt;
    }
  },
);
