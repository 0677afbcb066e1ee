// The timeline walks forward from an anchor and follows the item on air by its id. Taking the
// clock modulo the loop's length would be shorter, but would jump at every edit.
import type { FeedItem } from '../feed/feed.ts';
import { isOnAir, nextEdge } from '../schedule/on-air.ts';
import { lapFrom, type Direction, type Programme } from './programme.ts';
import { slotEnd, type Slot } from './slot.ts';

/** What is on at the instant `at`. There is no slot while nothing is on air. */
export interface Timeline {
  programme: Programme;
  at: number;
  slot?: Slot;
}

export function startTimeline(programme: Programme, now: number): Timeline {
  return settle({ programme, at: now });
}

export function itemOnAir({ programme, slot }: Timeline): FeedItem | undefined {
  return programme.items.find(({ id }) => id === slot?.itemId);
}

/** The next instant at which time alone may change something, or `Infinity`. */
export function nextChange(timeline: Timeline): number {
  const { programme, at } = timeline;
  return Math.min(endOfSlot(timeline), nextEdge(programme.items, programme.timeZone, at));
}

/** The timeline at a later instant. The result does not depend on how often it is asked for. */
export function advance(timeline: Timeline, now: number): Timeline {
  let walked = timeline;
  for (let at = nextChange(walked); at <= now; at = nextChange(walked)) {
    walked = settle({ ...walked, at });
  }
  return { ...walked, at: Math.max(now, walked.at) };
}

/** Jumps to a much later instant, as if no slot had ended in between. */
export function skipTo(timeline: Timeline, now: number): Timeline {
  return settle({ ...timeline, at: now });
}

/** Takes up an edited programme. The slot runs on unless its item has left the air. */
export function revise(timeline: Timeline, programme: Programme): Timeline {
  const revised = { ...timeline, programme };
  if (!timeline.slot || itemOnAir(revised)) return settle(revised);

  // Only the old list knows what followed a removed item.
  const followers = lapFrom(timeline.programme.items, timeline.slot.itemId, 'next')
    .map((old) => programme.items.find(({ id }) => id === old.id))
    .filter((item) => item !== undefined);
  return startFirstOf([...followers, ...programme.items], revised);
}

export function step(timeline: Timeline, direction: Direction): Timeline {
  const lap = lapFrom(timeline.programme.items, timeline.slot?.itemId, direction);
  return startFirstOf(lap, timeline);
}

/** Ends the slot, but not before it has lasted `shortestMs`. */
export function finishSlot(timeline: Timeline, shortestMs = 0): Timeline {
  const { slot, at } = timeline;
  if (!slot) return timeline;
  const endsAt = Math.max(at, slot.startedAt + shortestMs);
  return settle({ ...timeline, slot: { ...slot, endsAt } });
}

/** Starts the slot's time afresh, for an item that was late in reaching the screen. */
export function restartSlot(timeline: Timeline): Timeline {
  const { slot, at } = timeline;
  return slot ? { ...timeline, slot: { ...slot, startedAt: at } } : timeline;
}

/** Takes back an early end, for an item whose media has come after all. */
export function reopenSlot(timeline: Timeline): Timeline {
  const { slot } = timeline;
  return slot ? { ...timeline, slot: { ...slot, endsAt: undefined } } : timeline;
}

/** Follows a correction of the clock: the schedule is read anew, and the slot keeps its length. */
export function shift(timeline: Timeline, byMs: number): Timeline {
  const { programme, at, slot } = timeline;
  const shifted = slot && {
    ...slot,
    startedAt: slot.startedAt + byMs,
    endsAt: slot.endsAt === undefined ? undefined : slot.endsAt + byMs,
  };
  return settle({ programme, at: at + byMs, slot: shifted });
}

function endOfSlot(timeline: Timeline): number {
  const item = itemOnAir(timeline);
  return timeline.slot && item ? slotEnd(timeline.slot, item.content) : Infinity;
}

function settle(timeline: Timeline): Timeline {
  const { programme, at } = timeline;
  const item = itemOnAir(timeline);
  const runsOn = item && isOnAir(item, programme.timeZone, at) && at < endOfSlot(timeline);
  return runsOn ? timeline : step(timeline, 'next');
}

function startFirstOf(candidates: readonly FeedItem[], timeline: Timeline): Timeline {
  const { programme, at, slot: last } = timeline;
  const item = candidates.find((candidate) => isOnAir(candidate, programme.timeZone, at));
  if (!item) return { programme, at };
  const turn = last ? last.turn + 1 : 0;
  return { programme, at, slot: { itemId: item.id, startedAt: at, hasTransition: !!last, turn } };
}
