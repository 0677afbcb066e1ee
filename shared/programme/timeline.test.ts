import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import { isOnAir } from '../schedule/on-air.ts';
import { rotationAt } from './programme.ts';
import {
  advance,
  finishSlot,
  itemOnAir,
  nextChange,
  restartSlot,
  revise,
  shift,
  startTimeline,
  step,
} from './timeline.ts';

const NOON = Date.parse('2027-03-10T12:00:00Z');
const after = (seconds) => NOON + seconds * 1000;
const iso = (instant) => new Date(instant).toISOString();

const item = (id, content = {}, fields = {}) => ({
  id,
  status: 'active',
  content: { type: 'announcement', scheduleType: 'now', ...content },
  ...fields,
});
const programme = (...items) => ({ items, timeZone: 'UTC' });
const [a, b, c] = ['a', 'b', 'c'].map((id) => item(id));
const video = item('video', { type: 'video' });
const start = (...items) => startTimeline(programme(...items), NOON);
const onAt = (timeline, seconds) => advance(timeline, after(seconds)).slot?.itemId;
const duringB = advance(start(a, b, c), after(15));

describe('timing', () => {
  it('shows each announcement for ten seconds, with a second between, and loops', () => {
    const seen = [0, 9.999, 10, 20.999, 21, 32].map((seconds) => onAt(start(a, b, c), seconds));
    expect(seen).toEqual(['a', 'a', 'b', 'b', 'c', 'a']);
  });

  it('uses an announcement’s own duration', () => {
    expect(nextChange(start(item('a', { durationSeconds: 3 }), b))).toBe(after(3));
  });

  it('holds a video until it ends', () => {
    const playing = advance(start(video, a), after(5000));
    expect(playing.slot?.itemId).toBe('video');
    expect(finishSlot(playing).slot).toMatchObject({ itemId: 'a', startedAt: after(5000) });
  });

  it('waits before giving a failed item another turn', () => {
    const failed = finishSlot(start(video), 1000);
    expect(advance(failed, after(0.999)).slot?.turn).toBe(0);
    expect(advance(failed, after(1)).slot?.turn).toBe(1);
  });

  it('gives a late item its whole time', () => {
    expect(nextChange(restartSlot(duringB))).toBe(after(26));
  });

  it('steps both ways round the loop, past items that are off air', () => {
    const timeline = start(a, item('b', {}, { status: 'paused' }), c, video);
    expect(step(timeline, 'next').slot?.itemId).toBe('c');
    expect(step(timeline, 'previous').slot?.itemId).toBe('video');
  });
});

describe('edits', () => {
  it('moves on at once to what followed a removed item, wherever that now is', () => {
    expect(revise(duringB, programme(c, a)).slot).toMatchObject({
      itemId: 'c',
      startedAt: after(15),
    });
  });

  it('moves on at once from a paused item', () => {
    const paused = { ...b, status: 'paused' };
    expect(revise(duringB, programme(a, paused, c)).slot?.itemId).toBe('c');
  });

  it('starts at the top when everything was replaced', () => {
    expect(revise(duringB, programme(item('x'), item('y'))).slot?.itemId).toBe('x');
  });

  it('gives the next item its whole time when the one on air is cut short', () => {
    const cut = revise(duringB, programme(a, item('b', { durationSeconds: 3 }), c));
    expect(cut.slot).toMatchObject({ itemId: 'c', startedAt: after(15) });
  });
});

describe('schedules', () => {
  const later = item('later', { scheduleType: 'later', scheduledDate: '2027-04-09' });

  it('waits a month for an item to start', () => {
    const opens = Date.parse('2027-04-09T09:00:00Z');
    expect(advance(start(later), opens - 1).slot).toBeUndefined();
    expect(advance(start(later), opens + 1).slot?.startedAt).toBe(opens);
  });

  it('goes empty the moment the only item expires', () => {
    const timeline = start(item('a', {}, { expiresAt: iso(after(4)) }));
    expect([onAt(timeline, 3.999), onAt(timeline, 4)]).toEqual(['a', undefined]);
  });

  it('keeps the slot’s length when a clock in 1970 is corrected', () => {
    const corrected = shift(advance(startTimeline(programme(a, b), 0), 4000), NOON);
    expect([onAt(corrected, 9.999), onAt(corrected, 10)]).toEqual(['a', 'b']);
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

  it('agrees with counting out every second', () => {
    const property = fc.property(anyItems, anySeconds, (items, seconds) => {
      expect(onAt(start(...items), seconds)).toBe(countOut(items, seconds));
    });
    fc.assert(property, { ...settings, numRuns: 60 });
  });

  it('reaches the same slot however often it is asked on the way', () => {
    const property = fc.property(anyItems, fc.array(anySeconds), (items, stops) => {
      const instants = [...stops.sort((x, y) => x - y), 400].map(after);
      const stepwise = instants.reduce((walked, now) => advance(walked, now), start(...items));
      expect(stepwise).toEqual(advance(start(...items), after(400)));
    });
    fc.assert(property, settings);
  });

  it('keeps the slot through any add, reorder, rewording or removal of others', () => {
    const property = fc.property(anyItems, anySeconds, fc.gen(), (items, seconds, draw) => {
      const before = advance(start(...items, a), after(seconds));
      const onAir = itemOnAir(before)!;
      const others = [...items, b, c].filter((other) => other !== onAir);
      const edited = draw(fc.shuffledSubarray, others).slice();
      const reworded = { ...onAir, content: { ...onAir.content, title: 'New' } };
      edited.splice(draw(fc.nat, edited.length), 0, reworded);
      expect(revise(before, programme(...edited)).slot).toEqual(before.slot);
    });
    fc.assert(property, settings);
  });

  it('has an item on air exactly when there is one to play, after any edit', () => {
    const property = fc.property(anyItems, anyItems, anySeconds, (items, edited, seconds) => {
      const revised = revise(advance(start(...items), after(seconds)), programme(...edited));
      const rotation = rotationAt(revised.programme, revised.at);
      expect(rotation.length > 0 ? rotation : [undefined]).toContain(itemOnAir(revised));
      expect(nextChange(revised)).toBeGreaterThan(revised.at);
    });
    fc.assert(property, settings);
  });
});
