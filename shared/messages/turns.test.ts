import { expect, test } from '@jest/globals';
import { readMessages, showingAt } from './shown.ts';
import {
  HOLD_MS,
  isRightToLeft,
  lapMsOf,
  lapTimeAt,
  placeAt,
  queueAfter,
  turnAt,
} from './turns.ts';

const at = (ms) => new Date(ms).toISOString();
const message = (text, from, until, lastEnd = from) => ({
  id: text,
  text,
  startedAt: at(from),
  shownFrom: at(lastEnd),
  expiresAt: at(until),
});

test('a screen that ends a message by its clock agrees with one that the server has told', () => {
  const held = [message('Brief', 2000, 5000), message('Lasting', 1000, 9000)];
  const [lasting, brief] = [
    { at: 1000, text: 'Lasting' },
    { at: 2000, text: 'Brief' },
  ];
  expect(showingAt(held, 4999)).toEqual({ changes: [lasting, brief], until: 5000 });
  for (const messages of [held, [message('Lasting', 1000, 9000, 5000)]])
    expect(showingAt(messages, 5000)).toEqual({ changes: [lasting, { at: 5000 }], until: 9000 });
  expect(showingAt(held, 9000)).toEqual({ changes: [], until: Infinity });
});

test('a new message goes first, and the line carries on from the one that it broke into', () => {
  const changes = ['Third', 'Second', 'First'].map((text) => ({ at: 0, text }));
  const inSecond = HOLD_MS + lapMsOf(['First']) + 100;
  const after = (change) => queueAfter([...changes, { at: inSecond, ...change }], false);
  expect(after({ text: 'New' }).texts).toEqual(['New', 'Second', 'Third', 'First']);
  expect(after({})).toEqual({ texts: ['Second', 'Third', 'First'], since: inSecond });
});

test.each([
  ['scrolling', 'a', false],
  ['in both directions', 'א', false],
  ['paged', 'a', true],
])(
  'five long messages are all read while others come and go each minute (%s)',
  (_, letter, isPaged) => {
    const lasting = [1, 2, 3, 4, 5].map((n) => `${n} ${(n === 5 ? letter : 'a').repeat(120)}`);
    const passing = Array.from({ length: 30 }, (_each, n) =>
      message(`Table ${n} is ready`, (n + 1) * 60_000, (n + 3.5) * 60_000),
    );
    const all = [...passing.toReversed(), ...lasting.map((text) => message(text, 0, 1e9))];

    const readWhole = new Map<string, number>();
    let reading = { text: '', from: 0 };
    for (let now = 0; now < 30 * 60_000; now += 1000) {
      const held = all.filter(({ startedAt }) => Date.parse(startedAt) <= now);
      const queue = queueAfter(showingAt(held, now).changes, isPaged);
      const text = queue.texts[placeAt(queue, isPaged, now)];
      if (text !== reading.text || now === queue.since) reading = { text, from: now };
      if (now - reading.from >= lapMsOf([text]) - 2000) readWhole.set(text, now);
      const longestWait = Math.max(...lasting.map((each) => now - (readWhole.get(each) ?? 0)));
      expect(longestWait).toBeLessThan(10 * 60_000);
    }
  },
);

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
  [false, [['One', 'Two'], ['שלוש']]],
  [true, [['One'], ['Two'], ['שלוש']]],
])(
  'turns follow each other with no gap, and each lasts a whole lap (paged: %s)',
  (isPaged, groups) => {
    const queue = { texts: ['One', 'Two', 'שלוש'], since: 1000 };
    let now = 1000;
    for (const group of [...groups, ...groups]) {
      const turn = turnAt(queue, isPaged, now);
      expect(turn).toMatchObject({ texts: group, startedAt: now });
      expect(turn.endsAt - now).toBeGreaterThanOrEqual(HOLD_MS + lapMsOf(group));
      expect(turnAt(queue, isPaged, turn.endsAt - 1)).toEqual(turn);
      now = turn.endsAt;
    }
  },
);
