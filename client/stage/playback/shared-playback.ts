import { anchorAt, type Anchor, type Span } from '#shared/feed/anchor.ts';
import type { Clock } from '#shared/programme/clock.ts';
import { lapFrom, rotationAt, type Direction } from '#shared/programme/programme.ts';
import type { Slot } from '#shared/programme/slot.ts';
import { spanAt, spanOf } from '#shared/programme/spans.ts';
import { startOfDay } from '#shared/schedule/zone.ts';
import { LONGEST_TIMER_MS, type Playback, type Playing, type Source } from './playback.ts';

export const DETOUR_MS = 30_000;
/** How long before its turn an item is made ready. */
export const CUE_MS = 2000;
/** A clock that is put back by less than this is waited for, so that no slide comes twice. */
const LONGEST_WAIT_MS = 2000;

// A span keeps its start through edits, so that serves as the number of its turn.
function slotOf({ itemId, startedAt, endsAt }: Span): Slot | undefined {
  if (itemId === undefined) return undefined;
  return { itemId, startedAt, endsAt, hasTransition: true, turn: startedAt };
}

/** Follows the timeline that paired screens share. Nothing that the stage reports can move it. */
export function createSharedPlayback(first: Source, clock: Clock): Playback {
  let programme = first;
  let at = -Infinity;
  /** The anchor, moved up to the present, so that the way from it is walked only once. */
  let shared: Anchor | undefined;
  let detour: { anchor: Anchor; until: number } | undefined;
  let timeline: Playing;
  let listener: (() => void) | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function moveUp(anchor: Anchor): Anchor {
    const span = spanAt(programme, anchor, at);
    return { spans: [span, ...anchor.spans.filter(({ startedAt }) => startedAt >= span.endsAt)] };
  }

  function feedAnchor(): Anchor {
    const { anchor } = programme;
    // A device that has lost its date would otherwise hold one slide until the anchor's time came.
    const isReached = anchor && at > anchor.spans[0].startedAt - LONGEST_TIMER_MS;
    return isReached ? anchor : anchorAt(startOfDay(at));
  }

  function update(): void {
    const now = clock.now();
    const isPutBack = now < at - LONGEST_WAIT_MS;
    if (isPutBack || now > at + 2 * LONGEST_TIMER_MS) shared = detour = undefined;
    at = isPutBack ? now : Math.max(at, now);

    shared = moveUp(shared ?? feedAnchor());
    detour = detour && at < detour.until ? { ...detour, anchor: moveUp(detour.anchor) } : undefined;
    const anchor = detour?.anchor ?? shared;
    const [span] = anchor.spans;
    const cueAt = span.endsAt - CUE_MS;
    const cued = at >= cueAt ? slotOf(spanAt(programme, anchor, span.endsAt)) : undefined;
    timeline = { programme, at, slot: slotOf(span), cued, isShared: true };

    clearTimeout(timer);
    if (!listener) return;
    const wakeAt = Math.min(at < cueAt ? cueAt : span.endsAt, detour?.until ?? Infinity);
    timer = setTimeout(update, Math.min(Math.ceil(wakeAt - clock.now()), LONGEST_TIMER_MS));
    listener();
  }

  function load(edited: Source): void {
    programme = edited;
    shared = undefined;
    const itemId = detour?.anchor.spans[0].itemId;
    if (!rotationAt(edited, at).some(({ id }) => id === itemId)) detour = undefined;
    update();
  }

  function step(direction: Direction): void {
    update();
    const [item] = lapFrom(rotationAt(programme, at), timeline.slot?.itemId, direction);
    if (!item) return;
    detour = { anchor: { spans: [spanOf(item, programme.timeZone, at)] }, until: at + DETOUR_MS };
    update();
  }

  function subscribe(newListener: () => void): () => void {
    listener = newListener;
    const stopListening = clock.onCorrection((byMs) => {
      if (Math.abs(byMs) > LONGEST_WAIT_MS) shared = undefined;
      update();
    });
    update();
    return () => {
      listener = undefined;
      clearTimeout(timer);
      stopListening();
    };
  }

  const ignore = (): void => undefined;
  update();
  return {
    getTimeline: () => timeline,
    subscribe,
    load,
    step,
    appeared: ignore,
    finished: ignore,
    recovered: ignore,
    failed: () => 'passed',
  };
}
