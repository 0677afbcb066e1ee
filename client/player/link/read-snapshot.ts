// A screen may run this code for months against newer servers. The schemas would be too strict
// for that, and too large for a television, so this checks only what playback relies on.
import { CONTENT_TYPES, DESCRIPTORS, playsToEnd } from '#shared/content/content.ts';
import { THEME_IDS } from '#shared/content/themes.ts';
import type { Anchor } from '#shared/feed/anchor.ts';
import type { Feed, FeedItem } from '#shared/feed/feed.ts';
import { isOnAir } from '#shared/schedule/on-air.ts';
import { isZoneOffsets, wallTimeAt } from '#shared/schedule/zone.ts';
import { isFields, isText, succeeds } from '../guards.ts';

/** Its `timeZone` is what `readZone` gives, so it is for reading times and not for showing. */
export type Snapshot = Pick<
  Feed,
  'id' | 'revision' | 'businessName' | 'timeZone' | 'items' | 'anchor'
>;

/** The feed without the items that this build cannot play, or nothing if it is not a feed. */
export function readSnapshot(value: unknown): Snapshot | undefined {
  if (!isFields(value)) return undefined;
  const { id, revision, businessName, timeZone, items } = value;
  if (typeof revision !== 'number' || !isText(businessName) || !isText(timeZone)) return undefined;
  if (!isText(id) || !Array.isArray(items)) return undefined;

  // Wrong hours are better than a dead screen.
  const zone = readZone(value) ?? 'UTC';
  const playable = items
    .filter(isItem)
    .filter(hasLength)
    .filter((item) => succeeds(() => isOnAir(item, zone, 0)));
  const anchor = isAnchor(value.anchor) ? value.anchor : undefined;
  return {
    id,
    anchor,
    revision,
    businessName,
    timeZone: zone,
    items: playable.map(withKnownTheme),
  };
}

/**
 * The server's offsets for the zone of a feed or a shop, since a television's own rules are as old
 * as it is. What a screen has stored may have only the name, which the device may not know.
 */
export function readZone({ zoneOffsets, timeZone }: Record<string, unknown>): string | undefined {
  if (isText(zoneOffsets) && isZoneOffsets(zoneOffsets)) return zoneOffsets;
  return isText(timeZone) && succeeds(() => wallTimeAt(0, timeZone)) ? timeZone : undefined;
}

function isAnchor(value: unknown): value is Anchor {
  const spans = isFields(value) && value.spans;
  const isSpan = (span: unknown): boolean =>
    isFields(span) && [span.startedAt, span.endsAt].every(Number.isFinite);
  return Array.isArray(spans) && spans.length > 0 && spans.every(isSpan);
}

function isItem(value: unknown): value is FeedItem {
  if (!isFields(value) || !isText(value.id) || !isFields(value.content)) return false;
  const { content } = value;
  const type = CONTENT_TYPES.find((known) => known === content.type);
  return type !== undefined && isText(content.title) && DESCRIPTORS[type].isPlayable(content);
}

/** An item with no length would spin the loop. */
function hasLength({ content }: FeedItem): boolean {
  const { durationSeconds } = content as { durationSeconds?: unknown };
  return playsToEnd(content) || durationSeconds === undefined || Number(durationSeconds) >= 1;
}

function withKnownTheme(item: FeedItem): FeedItem {
  const { content } = item;
  const isKnown = 'theme' in content && THEME_IDS.includes(content.theme);
  if (isKnown || !DESCRIPTORS[content.type].hasTheme) return item;
  const themed = { ...content, theme: THEME_IDS[0] };
  return { ...item, content: themed };
}
