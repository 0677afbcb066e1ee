// A television may have one decoder, so a layout's zones take turns at video. The turns follow from
// the anchors alone, so every screen with that layout chooses alike.
import { playsToEnd } from '../content/content.ts';
import type { Rectangle } from '../core/rectangle.ts';
import type { Anchor, Span } from '../feed/anchor.ts';
import type { Programme } from './programme.ts';
import { spanAt } from './spans.ts';

/** Few videos are longer, so few questions reach further back. */
const MEMORY_MS = 60 * 60_000;
/** A screen hears of a boundary a moment after it. */
const MOMENT_MS = 500;

export interface Timeline {
  programme: Programme;
  anchor: Anchor;
}

type Stretch = Pick<Span, 'startedAt' | 'endsAt'>;

/** Largest first. Zones within a rounding of each other, as thirds are, keep their order. */
export function bySize<Zone extends Rectangle>(zones: readonly Zone[]): Zone[] {
  const sizeOf = ({ width, height }: Zone): number => Math.round((width * height) / 100);
  // Chromium 63's sort is not stable.
  return [...zones].sort((a, b) => sizeOf(b) - sizeOf(a) || zones.indexOf(a) - zones.indexOf(b));
}

/** The same timeline from a span on. */
const movedUp = ({ spans }: Anchor, span: Span): Anchor => ({
  spans: [span, ...spans.filter((each) => each !== span && each.startedAt >= span.endsAt)],
});

// The way from an old anchor is long for a feed with daily items, so it is walked only once.
const walked = new WeakMap<Timeline, Anchor>();

function anchorNear(timeline: Timeline, at: number): Anchor {
  const known = walked.get(timeline);
  const from = known && known.spans[0].startedAt <= at ? known : timeline.anchor;
  const near = movedUp(from, spanAt(timeline.programme, from, at - MEMORY_MS));
  walked.set(timeline, near);
  return near;
}

/** Whether a video that passes the test is due at any time in the stretch. */
function hasVideo(
  timeline: Timeline,
  { startedAt, endsAt }: Stretch,
  test: (span: Span) => boolean = () => true,
): boolean {
  const { programme } = timeline;
  const videos = programme.slots.filter(({ item }) => playsToEnd(item.content));
  if (videos.length === 0) return false;
  // A device that has lost its date cannot tell, and must not risk two.
  if (endsAt <= timeline.anchor.spans[0].startedAt) return true;

  let anchor = anchorNear(timeline, startedAt);
  for (let at = startedAt; at < endsAt;) {
    const span = spanAt(programme, anchor, at);
    if (videos.some(({ id }) => id === span.itemId) && test(span)) return true;
    anchor = movedUp(anchor, span);
    at = span.endsAt;
  }
  return false;
}

/** A zone's video plays unless a larger zone has one due during it. Timelines are largest first. */
export function mayPlay(timelines: readonly Timeline[], place: number, turn: Stretch): boolean {
  return !timelines.slice(0, place).some((larger) => hasVideo(larger, turn));
}

/** Whether a video really plays at any time in the stretch, in any zone but the one at `except`. */
export function isVideoPlaying(
  timelines: readonly Timeline[],
  stretch: Stretch,
  except?: number,
): boolean {
  return timelines.some(
    (timeline, place) =>
      place !== except && hasVideo(timeline, stretch, (span) => mayPlay(timelines, place, span)),
  );
}

/**
 * Whether a reload now would cut little short: a video has just ended, or the largest zone with
 * anything on air has just changed while none plays. One of the two always comes.
 */
export function isQuietMoment(timelines: readonly Timeline[], now: number): boolean {
  const spans = timelines.map((each) => spanAt(each.programme, anchorNear(each, now), now));
  const isNew = ({ startedAt }: Span): boolean => now - startedAt < MOMENT_MS;
  const isInVideo = timelines.some((timeline, place) =>
    hasVideo(
      timeline,
      { startedAt: now, endsAt: now + 1 },
      (span) => !isNew(span) && mayPlay(timelines, place, span),
    ),
  );
  if (isInVideo) return false;
  const leading = spans.find(({ itemId }) => itemId !== undefined);
  const before = { startedAt: now - MOMENT_MS, endsAt: now - MOMENT_MS + 1 };
  return !leading || isNew(leading) || isVideoPlaying(timelines, before);
}
