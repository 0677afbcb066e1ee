import { playsToEnd } from '#shared/content/content.ts';
import { anchorAt, type Anchor, type Span } from '#shared/feed/anchor.ts';
import type { FeedItem } from '#shared/feed/feed.ts';
import { TRANSITION_MS } from '#shared/feed/limits.ts';
import { lapFrom, rotationAt } from '#shared/programme/programme.ts';
import type { Direction, Programme, Slot } from '#shared/programme/programme.ts';
import { reanchor } from '#shared/programme/reanchor.ts';
import { cutShort, periodAt, spanAt, spanOf } from '#shared/programme/spans.ts';
import { DAY_MS, startOfDay } from '#shared/schedule/zone.ts';
import type { Clock } from './clock.ts';

// A timer set for more than 24.8 days fires at once.
export const LONGEST_TIMER_MS = 60_000;
export const RETRY_MS = 5000;
/** How long a paired screen plays alone after someone has stepped it. */
export const DETOUR_MS = 30_000;
/** How long before its turn an item is made ready. */
export const CUE_MS = 2000;
/** A clock that is put back by less than this is waited for, so that no slide comes twice. */
const LONGEST_WAIT_MS = 2000;

/** One showing of one item. */
export interface Showing {
  item: FeedItem;
  /** Counts showings, which tells a repeat of an item from the one before. */
  turn: number;
  /** When the transition into it starts. */
  startedAt: number;
  endsAt: number;
  /** A video that may not play, since another zone's does. */
  isStill?: boolean;
}

export interface Playing {
  rotation: FeedItem[];
  current?: Showing;
  /** What is about to start. Only with a shared anchor, which cannot wait for it to load. */
  cued?: Showing;
}

export interface Playback {
  /** Other screens have the same anchor, so nothing that the stage reports can move it. */
  isShared: boolean;
  getPlaying: () => Playing;
  /** Time runs while someone listens. There is one listener at a time. */
  subscribe: (listener: () => void) => () => void;
  load: (programme: Programme, sharedAnchor?: Anchor) => void;
  step: (direction: Direction) => void;
  /** The stage's reports name their turn, so that a late one cannot touch the next. */
  appeared: (turn: number) => void;
  finished: (turn: number) => void;
  /** The item is passed over. If every item has failed it is `held`, to show what it can. */
  failed: (turn: number) => 'passed' | 'held';
  /** An item that was already showing has a picture again. */
  recovered: (turn: number) => void;
}

/** With an anchor of its own, a page can wait for a video's real end, however it stutters. */
function withOpenEnds({ slots, timeZone }: Programme): Programme {
  const opened = (slot: Slot): Slot =>
    playsToEnd(slot.item.content) ? { ...slot, lengthMs: DAY_MS } : slot;
  return { slots: slots.map(opened), timeZone };
}

/**
 * Plays a programme from an anchor, by a clock. Without a shared anchor it starts its own at the
 * first item, and moves that to wait for slow media and to pass over what fails.
 */
export function createPlayback(clock: Clock, first: Programme, sharedAnchor?: Anchor): Playback {
  const isShared = sharedAnchor !== undefined;
  let programme = isShared ? first : withOpenEnds(first);
  let at = clock.now();
  /** Kept moved up to `at`, so that the way from it is walked only once. */
  let anchor = isShared ? joinOthers() : anchorAt(at);
  let [span] = anchorAt(at).spans;
  let turn = -1;
  let detourUntil = Infinity;
  /** What is known of this turn. It is opening if nothing was on before it. */
  let facts: { isOpening?: boolean; isBackward?: boolean; isSeen?: boolean; endsBy?: number } = {};
  /** The items that have failed since one last had a picture. */
  const failedIds = new Set<string>();
  let playing: Playing;
  let listener: (() => void) | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  const slotOf = ({ itemId }: Span): Slot | undefined =>
    programme.slots.find(({ id }) => id === itemId);

  function showingOf(shown: Span, itsTurn: number): Showing | undefined {
    const item = slotOf(shown)?.item;
    return item && { item, turn: itsTurn, startedAt: shown.startedAt, endsAt: shown.endsAt };
  }

  function joinOthers(): Anchor {
    // A device that has lost its date would otherwise hold one slide until the anchor's time came.
    const isReached = sharedAnchor && at > sharedAnchor.spans[0].startedAt - LONGEST_TIMER_MS;
    return (isReached && sharedAnchor) || anchorAt(startOfDay(at));
  }

  function rejoin(): void {
    anchor = joinOthers();
    detourUntil = Infinity;
  }

  function walk(): void {
    const reached = spanAt(programme, anchor, at);
    const isAnother = reached.itemId !== span.itemId || reached.startedAt !== span.startedAt;
    if (isAnother && reached.itemId !== undefined) {
      turn += 1;
      facts = { isOpening: span.itemId === undefined };
    }
    span = reached;
    anchor = { spans: [span, ...anchor.spans.filter(({ startedAt }) => startedAt >= span.endsAt)] };
  }

  /** Moves the span on air, which keeps its turn. */
  function retime(startedAt: number, endsAt: number): void {
    span = { ...span, startedAt, endsAt };
    anchor = { spans: [span] };
  }

  function catchUp(now: number): void {
    const isPutBack = now < at - LONGEST_WAIT_MS;
    const hasSlept = now > at + 2 * LONGEST_TIMER_MS;
    at = isPutBack ? now : Math.max(at, now);
    if (isShared && (isPutBack || hasSlept || at >= detourUntil)) rejoin();
    else if (hasSlept) retime(span.startedAt, Math.max(span.endsAt, at));
    walk();
  }

  function update(change?: () => void, now = clock.now()): void {
    catchUp(now);
    change?.();
    walk();
    const { rotation, until } = periodAt(programme, at);
    const cueAt = span.endsAt - (isShared ? CUE_MS : 0);
    playing = {
      rotation: rotation.map(({ item }) => item),
      current: showingOf(span, turn),
      cued: at >= cueAt ? showingOf(spanAt(programme, anchor, span.endsAt), turn + 1) : undefined,
    };

    clearTimeout(timer);
    if (!listener) return;
    const wakeAt = Math.min(at < cueAt ? cueAt : span.endsAt, until, detourUntil);
    timer = setTimeout(() => update(), Math.min(Math.ceil(wakeAt - clock.now()), LONGEST_TIMER_MS));
    listener();
  }

  /** Nobody else has to hear of an edit to an anchor of one's own, so it needs no notice. */
  function revise(edited: Programme): void {
    anchor = reanchor(anchor, programme, edited, at, 0);
    programme = edited;
    walk();
    if (facts.endsBy !== undefined) endBy(facts.endsBy);
  }

  function load(edited: Programme, editedAnchor?: Anchor): void {
    if (!isShared) return revise(withOpenEnds(edited));
    sharedAnchor = editedAnchor;
    const staysApart =
      detourUntil < Infinity && rotationAt(edited, at).some(({ id }) => id === span.itemId);
    if (staysApart) return revise(edited);
    programme = edited;
    rejoin();
  }

  function followCorrection(byMs: number): void {
    if (isShared) {
      const isLarge = Math.abs(byMs) > LONGEST_WAIT_MS;
      return update(isLarge && detourUntil === Infinity ? rejoin : undefined);
    }
    // The schedule is read anew, and the item on air keeps the time that it had left.
    update(() => {
      at += byMs;
      if (facts.endsBy !== undefined) facts.endsBy += byMs;
      retime(span.startedAt + byMs, span.endsAt + byMs);
      revise(programme);
    }, clock.now() - byMs);
  }

  function step(direction: Direction): void {
    const [slot] = lapFrom(rotationAt(programme, at), span.itemId, direction);
    if (!slot) return;
    anchor = { spans: [spanOf(slot, programme.timeZone, at)] };
    if (isShared) detourUntil = at + DETOUR_MS;
    walk();
    facts.isBackward = direction === 'previous';
  }

  function runFrom(slot: Slot, startedAt: number): void {
    facts.endsBy = undefined;
    retime(startedAt, cutShort(slot, programme.timeZone, at, startedAt + slot.lengthMs));
  }

  /** Gives an item that was late its whole time. With nothing before it, it has no transition. */
  function restart(slot: Slot): void {
    runFrom(slot, facts.isOpening && !playsToEnd(slot.item.content) ? at - TRANSITION_MS : at);
  }

  function endBy(instant: number): void {
    facts.endsBy = Math.max(at, instant);
    retime(span.startedAt, Math.min(span.endsAt, facts.endsBy));
  }

  // The least length keeps videos that break just after their first frame from spinning.
  const finish = (): void => endBy(span.startedAt + TRANSITION_MS);

  function onReport(reportedTurn: number, move: (slot: Slot) => void): void {
    if (isShared) return;
    update(() => {
      const slot = slotOf(span);
      if (slot && reportedTurn === turn) move(slot);
    });
  }

  function onPicture(reportedTurn: number, move: (slot: Slot) => void): void {
    onReport(reportedTurn, (slot) => {
      failedIds.clear();
      facts.isSeen = true;
      move(slot);
    });
  }

  function failed(reportedTurn: number): 'passed' | 'held' {
    let isHeld = false;
    onReport(reportedTurn, (slot) => {
      failedIds.add(slot.id);
      isHeld = rotationAt(programme, at).every(({ id }) => failedIds.has(id));
      if (!isHeld) return facts.isSeen ? finish() : step(facts.isBackward ? 'previous' : 'next');
      restart(slot);
      if (playsToEnd(slot.item.content)) endBy(at + RETRY_MS);
    });
    return isHeld ? 'held' : 'passed';
  }

  function subscribe(newListener: () => void): () => void {
    listener = newListener;
    const stopListening = clock.onCorrection(followCorrection);
    update();
    return () => {
      listener = undefined;
      clearTimeout(timer);
      stopListening();
    };
  }

  update();
  return {
    isShared,
    getPlaying: () => playing,
    subscribe,
    load: (edited, editedAnchor) => update(() => load(edited, editedAnchor)),
    step: (direction) => update(() => step(direction)),
    appeared: (reportedTurn) => onPicture(reportedTurn, restart),
    recovered: (reportedTurn) => onPicture(reportedTurn, (slot) => runFrom(slot, span.startedAt)),
    finished: (reportedTurn) => onReport(reportedTurn, finish),
    failed,
  };
}
