import { TRANSITION_MS } from '#shared/feed/limits.ts';
import type { Clock } from '#shared/playback/clock.ts';
import type { Direction, Programme } from '#shared/playback/programme.ts';
import {
  advance,
  finishSlot,
  nextChange,
  restartSlot,
  revise,
  shift,
  startTimeline,
  step,
  type Timeline,
} from '#shared/playback/timeline.ts';

// A timer set for more than 24.8 days fires at once.
const LONGEST_TIMER_MS = 60_000;

export interface Playback {
  getTimeline: () => Timeline;
  /** Time runs while someone listens. There is one listener at a time. */
  subscribe: (listener: () => void) => () => void;
  load: (programme: Programme) => void;
  step: (direction: Direction) => void;
  /** The stage's reports name their turn, so that a late one cannot touch the next slot. */
  appeared: (turn: number) => void;
  finished: (turn: number) => void;
}

/** Runs the timeline by a clock. */
export function createPlayback(programme: Programme, clock: Clock): Playback {
  let timeline = startTimeline(programme, clock.now());
  let listener: (() => void) | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function update(change: (current: Timeline) => Timeline = (current) => current): void {
    timeline = change(advance(timeline, clock.now()));
    clearTimeout(timer);
    if (!listener) return;
    const waitMs = Math.min(Math.ceil(nextChange(timeline) - clock.now()), LONGEST_TIMER_MS);
    timer = setTimeout(() => update(), waitMs);
    listener();
  }

  function updateTurn(turn: number, change: (current: Timeline) => Timeline): void {
    update((current) => (current.slot?.turn === turn ? change(current) : current));
  }

  function subscribe(newListener: () => void): () => void {
    listener = newListener;
    const stopListening = clock.onCorrection((byMs) => {
      timeline = shift(advance(timeline, clock.now() - byMs), byMs);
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
    step: (direction) => update((current) => step(current, direction)),
    appeared: (turn) => updateTurn(turn, restartSlot),
    // The least length keeps a feed of broken videos from spinning.
    finished: (turn) => updateTurn(turn, (current) => finishSlot(current, TRANSITION_MS)),
  };
}
