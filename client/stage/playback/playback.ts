import { playsToEnd } from '#shared/content/content.ts';
import type { Anchor } from '#shared/feed/anchor.ts';
import { TRANSITION_MS } from '#shared/feed/limits.ts';
import type { Clock } from '#shared/programme/clock.ts';
import { rotationAt, type Direction, type Programme } from '#shared/programme/programme.ts';
import type { Slot } from '#shared/programme/slot.ts';
import {
  advance,
  finishSlot,
  itemOnAir,
  nextChange,
  reopenSlot,
  restartSlot,
  revise,
  shift,
  skipTo,
  startTimeline,
  step,
  type Timeline,
} from '#shared/programme/timeline.ts';

// A timer set for more than 24.8 days fires at once.
export const LONGEST_TIMER_MS = 60_000;
// After a longer silence the device has slept, and walking through every slot since would take long.
const LONGEST_WALK_MS = 10 * LONGEST_TIMER_MS;
export const RETRY_MS = 5000;

export interface Source extends Programme {
  anchor?: Anchor;
}

export interface Playing extends Timeline {
  /** Other screens follow the same timeline, so it waits for nothing on this one. */
  isShared?: boolean;
  /** The slot that is about to start. */
  cued?: Slot;
}

export interface Playback {
  getTimeline: () => Playing;
  /** Time runs while someone listens. There is one listener at a time. */
  subscribe: (listener: () => void) => () => void;
  load: (source: Source) => void;
  step: (direction: Direction) => void;
  /** The stage's reports name their turn, so that a late one cannot touch the next slot. */
  appeared: (turn: number) => void;
  finished: (turn: number) => void;
  /** The item is passed over. If every item has failed it is `held`, to show what it can. */
  failed: (turn: number) => 'passed' | 'held';
  /** An item that was already showing has a picture again. */
  recovered: (turn: number) => void;
}

/** Runs the timeline by a clock. */
export function createPlayback(programme: Programme, clock: Clock): Playback {
  let timeline = startTimeline(programme, clock.now());
  let listener: (() => void) | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  /** The items that have failed since one last had a picture. */
  const failedIds = new Set<string>();
  let backwardTurn: number | undefined;
  let seenTurn: number | undefined;

  function timelineAt(now: number): Timeline {
    return now - timeline.at > LONGEST_WALK_MS ? skipTo(timeline, now) : advance(timeline, now);
  }

  function update(change: (current: Timeline) => Timeline = (current) => current): void {
    timeline = change(timelineAt(clock.now()));
    clearTimeout(timer);
    if (!listener) return;
    const waitMs = Math.min(Math.ceil(nextChange(timeline) - clock.now()), LONGEST_TIMER_MS);
    timer = setTimeout(() => update(), waitMs);
    listener();
  }

  function updateTurn(turn: number, change: (current: Timeline) => Timeline): void {
    update((current) => (current.slot?.turn === turn ? change(current) : current));
  }

  function stepFrom(current: Timeline, direction: Direction): Timeline {
    const stepped = step(current, direction);
    backwardTurn = direction === 'previous' ? stepped.slot?.turn : undefined;
    return stepped;
  }

  function succeeded(turn: number, change: (current: Timeline) => Timeline): void {
    updateTurn(turn, (current) => {
      failedIds.clear();
      seenTurn = turn;
      return change(current);
    });
  }

  function failed(turn: number): 'passed' | 'held' {
    let isHeld = false;
    updateTurn(turn, (current) => {
      const item = itemOnAir(current);
      if (item) failedIds.add(item.id);
      isHeld = rotationAt(current.programme, current.at).every(({ id }) => failedIds.has(id));
      if (isHeld) {
        const restarted = restartSlot(current);
        return item && playsToEnd(item.content) ? finishSlot(restarted, RETRY_MS) : restarted;
      }
      // The least length keeps videos that break just after their first frame from spinning.
      if (turn === seenTurn) return finishSlot(current, TRANSITION_MS);
      return stepFrom(current, turn === backwardTurn ? 'previous' : 'next');
    });
    return isHeld ? 'held' : 'passed';
  }

  function subscribe(newListener: () => void): () => void {
    listener = newListener;
    const stopListening = clock.onCorrection((byMs) => {
      timeline = shift(timelineAt(clock.now() - byMs), byMs);
      update();
    });
    update();
    return () => {
      listener = undefined;
      clearTimeout(timer);
      stopListening();
    };
  }

  return {
    getTimeline: () => timeline,
    subscribe,
    load: (edited) => update((current) => revise(current, edited)),
    step: (direction) => update((current) => stepFrom(current, direction)),
    appeared: (turn) => succeeded(turn, restartSlot),
    recovered: (turn) => succeeded(turn, reopenSlot),
    failed,
    finished: (turn) => updateTurn(turn, (current) => finishSlot(current, TRANSITION_MS)),
  };
}
