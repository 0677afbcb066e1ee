import { anchorAt, type Anchor, type Span } from '../feed/anchor.ts';
import { isOnAir, nextEdge } from '../schedule/on-air.ts';
import { DAY_MS } from '../schedule/zone.ts';
import { lapFrom, rotationAt, type Programme } from './programme.ts';
import { cutShort, lengthOf, spanAt, spanOf } from './spans.ts';

/** How late a screen may hear of an edit, and still be showing what the others are. */
export const NOTICE_MS = 2000;
const RENEW_AFTER_MS = 7 * DAY_MS;

/**
 * The anchor for a feed that is edited at `now`. What was due within the notice still happens,
 * unless its item has left the air. It names only items that are on air in the edited feed.
 */
export function reanchor(
  before: Programme & { anchor: Anchor },
  after: Programme,
  now: number,
): Anchor {
  const horizon = now + NOTICE_MS;

  function pinFrom(at: number): Anchor['spans'] {
    const old = spanAt(before, before.anchor, at);
    const from = Math.max(at, old.startedAt);
    const endsAt = revisedEnd(old, after, from, horizon);
    if (endsAt === undefined) return successorOf(old, before, after, from).spans;
    const span = { ...old, endsAt };
    return endsAt === old.endsAt && endsAt < horizon ? [span, ...pinFrom(endsAt)] : [span];
  }

  return { spans: pinFrom(now) };
}

/** When to anchor afresh though nothing was edited: each daily window lengthens the walk. */
export function renewalOf({ items }: Programme, now: number): number {
  const hasDaily = items.some(({ content }) => content.scheduleType === 'daily');
  return hasDaily ? now + RENEW_AFTER_MS : Infinity;
}

/** Nothing if the span cannot go on at `from`. */
function revisedEnd(
  old: Span,
  after: Programme,
  from: number,
  horizon: number,
): number | undefined {
  const { items, timeZone } = after;
  if (old.itemId === undefined) {
    if (rotationAt(after, from).length > 0) return undefined;
    return Math.min(old.endsAt, horizon, nextEdge(items, timeZone, from));
  }
  const item = items.find(({ id }) => id === old.itemId);
  if (!item || !isOnAir(item, timeZone, from)) return undefined;
  const endsAt =
    old.endsAt <= horizon ? old.endsAt : Math.max(horizon, old.startedAt + lengthOf(item));
  return cutShort(item, timeZone, from, endsAt);
}

// Only the old list knows what followed a removed item.
function successorOf(old: Span, before: Programme, after: Programme, at: number): Anchor {
  const rotation = rotationAt(after, at);
  const followers = old.itemId === undefined ? [] : lapFrom(before.items, old.itemId, 'next');
  const [item] = [
    ...followers.flatMap((follower) => rotation.filter(({ id }) => id === follower.id)),
    ...rotation,
  ];
  return item ? { spans: [spanOf(item, after.timeZone, at)] } : anchorAt(at);
}
