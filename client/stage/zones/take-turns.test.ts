import { expect, it } from '@jest/globals';
import { anchorAt } from '#shared/feed/anchor.ts';
import { takeTurns } from './take-turns.ts';

const video = { id: 'video', content: { type: 'video' } };
const photo = { id: 'photo', content: { type: 'image' } };

function timelineOf(...turns) {
  const schedule = { status: 'active', content: { scheduleType: 'now' } };
  const slots = turns.map(([item, lengthMs]) => ({ id: item.id, lengthMs, schedule, item }));
  return { programme: { slots, timeZone: 'UTC' }, anchor: anchorAt(0) };
}

const cueOf = (timelines, place, startedAt, endsAt) =>
  takeTurns(timelines, place, { rotation: [], cued: { item: video, turn: 1, startedAt, endsAt } })
    .cued;

it('loads a video ahead only while no other zone’s holds the decoder', () => {
  const large = timelineOf([photo, 10_000], [video, 5000]);
  const beside = (lengthMs) => [large, timelineOf([video, lengthMs], [photo, 60_000])];
  expect(cueOf(beside(8000), 0, 10_000, 15_000)).toMatchObject({ isStill: false });
  expect(cueOf(beside(9000), 0, 10_000, 15_000)).toBeUndefined();
  // This one is held back, and so is in nobody's way.
  expect(cueOf(beside(11_000), 0, 10_000, 15_000)).toMatchObject({ isStill: false });
  expect(cueOf(beside(1000), 1, 11_000, 12_000)).toMatchObject({ isStill: true });
});
