import { anchorAt, type Anchor, type Span } from '../feed/anchor.ts';
import type { Scheduled } from '../schedule/windows.ts';
import { DAY_MS } from '../schedule/zone.ts';
import { lapFrom, rotationAt, type Programme } from './programme.ts';
import { cutShort, periodAt, spanAt, spanOf } from './spans.ts';

/** How late a screen may hear of an edit, and still be showing what the others are. */
export const NOTICE_MS = 2000;
const RENEW_AFTER_MS = 7 * DAY_MS;

/**
 * The anchor for a programme that changes at `now`. What was due within the notice still happens,
 * unless its slot has left the air. It names only slots that are on air in the new programme.
 */
export function reanchor(
  anchor: Anchor,
  before: Programme,
  after: Programme,
  now: number,
  noticeMs = NOTICE_MS,
): Anchor {
  const horizon = now + noticeMs;

  function pinFrom(at: number): Anchor['spans'] {
    const old = spanAt(before, anchor, at);
    const from = Math.max(at, old.startedAt);
    const endsAt = revisedEnd(old, after, from, horizon);
    if (endsAt === undefined) return successorOf(old, before, after, from).spans;
    const span = { ...old, endsAt };
    return endsAt === old.endsAt && endsAt < horizon ? [span, ...pinFrom(endsAt)] : [span];
  }

  return { spans: pinFrom(now) };
}

const hasDailyHours = ({ hours }: Pick<Scheduled, 'hours'>): boolean =>
  Boolean(hours?.anyOf.some(isDaily));

const isDaily = ({ content, within = [], hours }: Scheduled): boolean =>
  [content, ...within].some(({ scheduleType }) => scheduleType === 'daily') ||
  hasDailyHours({ hours });

/** When to anchor afresh though nothing was edited: each daily window lengthens the walk. */
export function renewalOf({ slots }: Programme, now: number): number {
  const hasDaily = slots.some(({ item }) => isDaily(item) || item.inShops?.some(hasDailyHours));
  return hasDaily ? now + RENEW_AFTER_MS : Infinity;
}

/** Nothing if the span cannot go on at `from`. */
function revisedEnd(
  old: Span,
  after: Programme,
  from: number,
  horizon: number,
): number | undefined {
  const { rotation, until } = periodAt(after, from);
  if (old.itemId === undefined) {
    return rotation.length > 0 ? undefined : Math.min(old.endsAt, horizon, until);
  }
  const slot = rotation.find(({ id }) => id === old.itemId);
  if (!slot) return undefined;
  const endsAt =
    old.endsAt <= horizon ? old.endsAt : Math.max(horizon, old.startedAt + slot.lengthMs);
  return cutShort(slot, after.timeZone, from, endsAt);
}

// Only the old list knows what followed a removed item.
function successorOf(old: Span, before: Programme, after: Programme, at: number): Anchor {
  const rotation = rotationAt(after, at);
  const followers = old.itemId === undefined ? [] : lapFrom(before.slots, old.itemId);
  const kept = followers.map(({ id }) => rotation.find((each) => each.id === id));
  const slot = kept.find(Boolean) ?? rotation[0];
  return slot ? { spans: [spanOf(slot, after.timeZone, at)] } : anchorAt(at);
}
