import { expect, it } from '@jest/globals';
import fc from 'fast-check';
import { anchorAt } from '../feed/anchor.ts';
import { compile } from './programme.ts';
import { spanAt } from './spans.ts';
import { bySize, isQuietMoment, isVideoPlaying, mayPlay } from './video-turns.ts';

const START = Date.parse('2027-03-01T09:00:00Z');
const SEED = { seed: 15, numRuns: 60 };

/** Each entry is a slot's seconds, negative for a video. */
function timelineOf(lengths, startsAfterMs = 0) {
  const items = lengths.map((seconds, index) => ({
    id: `${seconds < 0 ? 'video' : 'photo'} ${index}`,
    status: 'active',
    content: {
      type: seconds < 0 ? 'video' : 'image',
      scheduleType: 'now',
      durationSeconds: seconds - 1,
    },
    media: { status: 'ready', durationMs: -seconds * 1000 },
  }));
  return {
    programme: compile({ items, timeZone: 'UTC' }),
    anchor: anchorAt(START + startsAfterMs),
  };
}

const stretch = (from, to) => ({ startedAt: START + from * 1000, endsAt: START + to * 1000 });
const dueAt = ({ programme, anchor }, at) => spanAt(programme, anchor, at);
const isVideo = ({ itemId }) => itemId?.startsWith('video') ?? false;

const slot = fc.oneof(fc.integer({ min: 2, max: 20 }), fc.integer({ min: -30, max: -1 }));
const layouts = fc
  .array(fc.tuple(fc.array(slot, { maxLength: 4 }), fc.integer({ min: -7_200_000, max: 0 })), {
    minLength: 2,
    maxLength: 6,
  })
  .map((zones) => zones.map(([lengths, ms]) => timelineOf(lengths, ms)));

/** Every instant of two minutes at which some zone changes. */
function* boundariesOf(timelines) {
  for (let at = START; at < START + 120_000;) {
    yield at;
    at = Math.min(...timelines.map((each) => dueAt(each, at).endsAt));
  }
}

it('never plays two videos at once, and never holds back the largest zone’s', () => {
  const property = fc.property(layouts, (timelines) => {
    for (const at of boundariesOf(timelines)) {
      const playing = timelines.map((each, place) => {
        const span = dueAt(each, at);
        return isVideo(span) && mayPlay(timelines, place, span);
      });
      expect(playing.filter(Boolean).length).toBeLessThanOrEqual(1);
      expect(playing[0]).toBe(isVideo(dueAt(timelines[0], at)));
      expect(isVideoPlaying(timelines, { startedAt: at, endsAt: at + 1 })).toBe(
        playing.includes(true),
      );
    }
  });
  fc.assert(property, SEED);
});

it('plays a smaller zone’s video when it fits between the larger one’s', () => {
  const timelines = [timelineOf([10, -5]), timelineOf([-10])];
  const turns = [stretch(0, 10), stretch(10, 20), stretch(14, 15), stretch(15, 25), stretch(5, 11)];
  expect(turns.map((turn) => mayPlay(timelines, 1, turn))).toEqual([
    true,
    false,
    false,
    true,
    false,
  ]);
});

it('leaves video to the larger zone on a device that has lost its date', () => {
  const turn = { startedAt: 0, endsAt: 5000 };
  expect(mayPlay([timelineOf([10, -5])], 1, turn)).toBe(false);
  expect(mayPlay([timelineOf([10])], 1, turn)).toBe(true);
});

it('ranks zones by area, and thirds in their order', () => {
  const zones = [33.33, 33.33, 33.34, 50].map((width, id) => ({ id, width, height: 100 }));
  expect(bySize(zones).map(({ id }) => id)).toEqual([3, 0, 1, 2]);
});

it('finds a moment for a reload at the largest zone’s change, or at the end of a video', () => {
  const quietOf = (timelines, seconds) =>
    seconds.filter((second) => isQuietMoment(timelines, START + second * 1000 + 20));
  const slides = [timelineOf([]), timelineOf([10]), timelineOf([7])];
  expect(quietOf(slides, [7, 10, 14, 20])).toEqual([10, 20]);
  expect(quietOf([timelineOf([10]), timelineOf([-13, 8])], [10, 13, 20, 21])).toEqual([13, 20]);
});

it('comes to such a moment with any layout', () => {
  const property = fc.property(layouts, (timelines) => {
    expect([...boundariesOf(timelines)].some((at) => isQuietMoment(timelines, at))).toBe(true);
  });
  fc.assert(property, SEED);
});
