import { afterEach, beforeEach, describe, expect, it, jest } from '@jest/globals';
import fc from 'fast-check';
import { compile } from '#shared/programme/programme.ts';
import { isOnAir } from '#shared/schedule/on-air.ts';
import { createPlayback, RETRY_MS } from './playback.ts';

const DAY_MS = 86_400_000;
const NOON = Date.parse('2027-03-10T12:00:00Z');
const after = (seconds) => NOON + seconds * 1000;
const iso = (instant) => new Date(instant).toISOString();

const item = (id, content = {}, fields = {}) => ({
  id,
  status: 'active',
  content: { type: 'announcement', scheduleType: 'now', ...content },
  ...fields,
});
const [a, b, c] = ['a', 'b', 'c'].map((id) => item(id));
const video = (id) => item(id, { type: 'video' }, { media: { status: 'ready', durationMs: 2000 } });
const programmeOf = (items) => compile({ items, timeZone: 'UTC' });

beforeEach(() => {
  jest.useFakeTimers();
});
afterEach(() => {
  jest.useRealTimers();
});

function play(items, now = NOON) {
  jest.clearAllTimers();
  jest.setSystemTime(now);
  let onCorrection;
  const clock = { now: () => Date.now(), onCorrection: (listener) => (onCorrection = listener) };
  const playback = createPlayback(clock, programmeOf(items));
  playback.subscribe(() => {});
  const current = () => playback.getPlaying().current;
  const onAir = () => current()?.item.id;
  return {
    playback,
    current,
    onAir,
    report: (what) => playback[what](current()?.turn),
    edit: (...edited) => playback.load(programmeOf(edited)),
    onAt: (seconds) => {
      jest.advanceTimersByTime(Math.round(after(seconds) - Date.now()));
      return onAir();
    },
    correct: (byMs) => {
      jest.setSystemTime(Date.now() + byMs);
      onCorrection(byMs);
    },
  };
}

/** The first item has its picture at once. */
function start(...items) {
  const page = play(items);
  page.report('appeared');
  return page;
}

function duringB() {
  const page = start(a, b, c);
  page.onAt(15);
  return page;
}

describe('timing', () => {
  it('shows each announcement for ten seconds, with a second between, and loops', () => {
    const seen = [0, 9.999, 10, 20.999, 21, 32].map(start(a, b, c).onAt);
    expect(seen).toEqual(['a', 'a', 'b', 'b', 'c', 'a']);
  });

  it('uses an announcement’s own duration', () => {
    expect([2.999, 3].map(start(item('a', { durationSeconds: 3 }), b).onAt)).toEqual(['a', 'b']);
  });

  it('holds a video until it ends, and loads nothing ahead', () => {
    const { onAt, report, current, playback } = start(video('v'), a);
    expect(onAt(5000)).toBe('v');
    report('finished');
    expect(current()).toMatchObject({ item: a, startedAt: after(5000) });
    onAt(5010.5);
    expect(playback.getPlaying().cued).toBeUndefined();
  });

  it('gives a late item its whole time, in the same turn', () => {
    const { report, onAt, current } = duringB();
    report('appeared');
    expect(current().turn).toBe(1);
    expect([25.999, 26].map(onAt)).toEqual(['b', 'c']);
  });

  it('ignores a report about an earlier turn', () => {
    const { playback, onAt } = duringB();
    playback.appeared(0);
    playback.failed(0);
    expect([20.999, 21].map(onAt)).toEqual(['b', 'c']);
  });

  it('steps both ways round the loop, past items that are off air', () => {
    const { playback, onAir } = start(a, { ...b, status: 'paused' }, c, video('v'));
    const seen = ['next', 'previous', 'previous'].map((direction) => {
      playback.step(direction);
      return onAir();
    });
    expect(seen).toEqual(['c', 'a', 'v']);
  });

  it('wakes from a month’s sleep with one step', () => {
    const { current } = start(a, b);
    jest.setSystemTime(Date.now() + 30 * DAY_MS);
    jest.advanceTimersToNextTimer();
    expect(current()).toMatchObject({ item: b, turn: 1, startedAt: Date.now() });
  });
});

describe('failures', () => {
  it('passes over failed items at once, and waits when all have failed', () => {
    const { report, onAt } = play(['a', 'b', 'c'].map(video));
    expect([1, 2, 3].map(() => report('failed'))).toEqual(['passed', 'passed', 'held']);
    expect([RETRY_MS - 1, RETRY_MS].map((ms) => onAt(ms / 1000))).toEqual(['c', 'a']);
  });

  it('passes over them backwards after a step back', () => {
    const { playback, report, onAir } = start(a, b, c);
    playback.step('previous');
    report('failed');
    expect(onAir()).toBe('b');
  });

  it('lets a held video play to its end once it has a picture', () => {
    const { report, onAt, current } = play([video('v')]);
    report('failed');
    report('recovered');
    onAt(60);
    expect(current().turn).toBe(0);
  });

  it('still retries a held video after an edit and a correction of the clock', () => {
    const { report, edit, correct, onAt } = play([video('v')]);
    report('failed');
    edit(video('v'), a);
    correct(20_000);
    expect([24.999, 25].map(onAt)).toEqual(['v', 'a']);
  });

  it.each(['failed', 'finished'])('does not spin on videos that have %s at once', (what) => {
    const { report, onAt } = start(video('a'), video('b'));
    report(what);
    expect([0.999, 1].map(onAt)).toEqual(['a', 'b']);
  });
});

describe('edits', () => {
  it.each([
    ['what followed a removed item, wherever that now is', [c, a], 'c'],
    ['what follows a paused item', [a, { ...b, status: 'paused' }, c], 'c'],
    ['the top when everything was replaced', [item('x'), item('y')], 'x'],
    ['the next when the item on air is cut short', [a, item('b', { durationSeconds: 3 }), c], 'c'],
  ])('moves on at once to %s', (_where, items, id) => {
    const { edit, current } = duringB();
    edit(...items);
    expect(current()).toMatchObject({ item: { id }, startedAt: after(15) });
  });
});

describe('schedules', () => {
  it('waits thirty days for an item, with no timer that would overflow', () => {
    const timers = jest.spyOn(globalThis, 'setTimeout');
    const later = { scheduleType: 'later', scheduledDate: '2027-04-09', scheduledTime: '12:00' };
    const { onAt, current } = play([item('a', later)]);
    expect(timers.mock.calls[0][1]).toBeLessThan(2 ** 31);
    timers.mockRestore();

    jest.setSystemTime(NOON + 30 * DAY_MS - 3_600_000);
    expect([30 * 86_400 - 0.001, 30 * 86_400].map(onAt)).toEqual([undefined, 'a']);
    expect(current().startedAt).toBe(NOON + 30 * DAY_MS);
  });

  it('goes empty the moment the only item expires', () => {
    const { onAt } = start(item('a', {}, { expiresAt: iso(after(4)) }));
    expect([3.999, 4].map(onAt)).toEqual(['a', undefined]);
  });

  it('keeps the item’s length when a clock in 1970 is corrected', () => {
    const { report, correct, onAt } = play([a, b], 0);
    report('appeared');
    jest.advanceTimersByTime(4000);
    correct(NOON);
    expect([9.999, 10].map(onAt)).toEqual(['a', 'b']);
  });

  it('reads the schedule anew when the clock is corrected', () => {
    const { correct, onAir } = play([{ ...a, expiresAt: iso(after(-1)) }, b], 0);
    correct(NOON);
    expect(onAir()).toBe('b');
  });
});

describe('for any feed', () => {
  const settings = { seed: 20270310, numRuns: 150 };
  const anySeconds = fc.integer({ min: 0, max: 400 });
  const anyItems = fc
    .array(
      fc.record({
        durationSeconds: fc.integer({ min: 3, max: 40 }),
        status: fc.constantFrom('active', 'active', 'active', 'paused', 'draft'),
        startsAtMinute: fc.option(fc.integer({ min: 0, max: 5 }), { freq: 2 }),
        expiresAfter: fc.option(anySeconds, { freq: 2 }),
      }),
      { maxLength: 8 },
    )
    .map((drawn) =>
      drawn.map(({ durationSeconds, status, startsAtMinute, expiresAfter }, index) => {
        const schedule = startsAtMinute !== null && {
          scheduleType: 'later',
          scheduledDate: '2027-03-10',
          scheduledTime: `12:0${startsAtMinute}`,
        };
        const expiresAt = expiresAfter === null ? undefined : iso(after(expiresAfter));
        return item(`item-${index}`, { durationSeconds, ...schedule }, { status, expiresAt });
      }),
    );

  function countOut(items, seconds) {
    let [index, left] = [-1, 0];
    for (let second = 0; second <= seconds; second += 1, left -= 1) {
      const plays = (at) => isOnAir(items[at], 'UTC', after(second));
      if (index >= 0 && left > 0 && plays(index)) continue;
      const next = items.map((_, hop) => (index + 1 + hop) % items.length).find(plays) ?? -1;
      left = items[next]?.content.durationSeconds + (index >= 0 ? 1 : 0);
      index = next;
    }
    return items[index]?.id;
  }

  it('agrees with counting out every second, where each picture is there at once', () => {
    const property = fc.property(anyItems, anySeconds, (items, seconds) => {
      const { onAt, onAir, current, report } = start(...items);
      for (let second = 1; second <= seconds; second += 1) {
        const turn = current()?.turn;
        onAt(second);
        if (current()?.turn !== turn) report('appeared');
      }
      expect(onAir()).toBe(countOut(items, seconds));
    });
    fc.assert(property, { ...settings, numRuns: 60 });
  });

  it('reaches the same showing however often it is sent the same feed on the way', () => {
    const property = fc.property(anyItems, fc.array(anySeconds), (items, stops) => {
      const [stepwise, direct] = [stops.sort((x, y) => x - y), []].map((instants) => {
        const { onAt, edit, current } = start(...items);
        for (const seconds of instants) {
          onAt(seconds);
          edit(...items);
        }
        onAt(400);
        return current();
      });
      expect(stepwise).toEqual(direct);
    });
    fc.assert(property, settings);
  });

  it('keeps the showing through any add, reorder, rewording or removal of others', () => {
    const property = fc.property(anyItems, anySeconds, fc.gen(), (items, seconds, draw) => {
      const { onAt, current, edit } = start(...items, a);
      onAt(seconds);
      const before = current();
      const others = [...items, b, c].filter((other) => other !== before.item);
      const edited = draw(fc.shuffledSubarray, others).slice();
      const reworded = { ...before.item, content: { ...before.item.content, title: 'New' } };
      edited.splice(draw(fc.nat, edited.length), 0, reworded);
      edit(...edited);
      expect(current()).toEqual({ ...before, item: reworded });
    });
    fc.assert(property, settings);
  });

  it('has an item on air exactly when there is one to play, after any edit', () => {
    const property = fc.property(anyItems, anyItems, anySeconds, (items, edited, seconds) => {
      const { onAt, edit, current } = start(...items);
      onAt(seconds);
      edit(...edited);
      const rotation = edited.filter((each) => isOnAir(each, 'UTC', after(seconds)));
      expect(rotation.length > 0 ? rotation : [undefined]).toContain(current()?.item);
    });
    fc.assert(property, settings);
  });
});
