// The timeline of paired screens. It follows from the feed and the time alone, so screens agree on
// it without a word between them.
import { durationOf, playsToEnd } from '../content/content.ts';
import { DEFAULT_DURATION_SECONDS } from '../content/limits.ts';
import type { Anchor, Span } from '../feed/anchor.ts';
import type { FeedItem } from '../feed/feed.ts';
import { TRANSITION_MS } from '../feed/limits.ts';
import { hasReadyMedia, isOnAir } from '../schedule/on-air.ts';
import { windowFrom, type TimeWindow } from '../schedule/windows.ts';
import { lapFrom, type Programme } from './programme.ts';

const NEVER: TimeWindow = { start: Infinity, end: Infinity };

/** What is on air, until the next edge of a schedule. */
interface Period {
  rotation: FeedItem[];
  lapMs: number;
  until: number;
}

/** A video runs during its transition. Anything else has its own time after it. */
export function lengthOf({ content, media }: FeedItem): number {
  if (!playsToEnd(content)) return TRANSITION_MS + durationOf(content);
  return Math.max(Math.round(media?.durationMs ?? DEFAULT_DURATION_SECONDS * 1000), TRANSITION_MS);
}

/** `endsAt`, or sooner if the item, which is on air at `from`, leaves the air before that. */
export function cutShort(item: FeedItem, timeZone: string, from: number, endsAt: number): number {
  const { end } = windowFrom(item, timeZone, from) ?? NEVER;
  // An all-day window closes at the instant when the next one opens.
  return end < endsAt && !isOnAir(item, timeZone, end) ? end : endsAt;
}

export function spanOf(item: FeedItem, timeZone: string, startedAt: number): Span {
  const endsAt = cutShort(item, timeZone, startedAt, startedAt + lengthOf(item));
  return { itemId: item.id, startedAt, endsAt };
}

/** The span that holds `now`. Before the anchor, that is the anchor's first. */
export function spanAt(programme: Programme, { spans }: Anchor, now: number): Span {
  let span = spans[0];
  for (span of spans) if (now < span.endsAt) return span;

  const periodAt = readPeriods(programme);
  while (span.endsAt <= now) {
    const { rotation, lapMs, until } = periodAt(span.endsAt);
    const item = lapFrom(programme.items, span.itemId, 'next').find((each) =>
      rotation.includes(each),
    );
    if (item) {
      const wholeLaps = Math.floor((Math.min(now, until - 1) - span.endsAt) / lapMs);
      const startedAt: number = span.endsAt + wholeLaps * lapMs;
      const endsAt = startedAt + lengthOf(item);
      span =
        endsAt <= until
          ? { itemId: item.id, startedAt, endsAt }
          : spanOf(item, programme.timeZone, startedAt);
    } else {
      span = { startedAt: span.endsAt, endsAt: until };
    }
  }
  return span;
}

/** For instants in rising order. Time zones are slow to consult, so each window is read once. */
function readPeriods({ items, timeZone }: Programme): (at: number) => Period {
  const playable = items.filter((item) => item.status === 'active' && hasReadyMedia(item));
  const schedules = playable.map((item) => ({ item, window: { start: 0, end: -Infinity } }));
  let period: Period = { rotation: [], lapMs: 0, until: -Infinity };

  return (at) => {
    if (at < period.until) return period;
    period = { rotation: [], lapMs: 0, until: Infinity };
    for (const schedule of schedules) {
      const { item } = schedule;
      if (schedule.window.end <= at) schedule.window = windowFrom(item, timeZone, at) ?? NEVER;
      const { start, end } = schedule.window;
      period.until = Math.min(period.until, start > at ? start : end);
      if (start > at) continue;
      period.rotation.push(item);
      period.lapMs += lengthOf(item);
    }
    return period;
  };
}
