import type { Translate } from '#shared/core/message.ts';
import { publicItems, screenItems } from '#shared/feed/audience.ts';
import type { EditableFeed, Feed, FeedItem } from '#shared/feed/feed.ts';
import { withFacts } from '#shared/feed/from-catalogue.ts';
import { playedItems } from '#shared/feed/included.ts';
import { maxItemsIn } from '#shared/feed/limits.ts';
import { feedWithin } from '#shared/feed/within.ts';
import type { Reach } from '#shared/identity/permissions.ts';
import { withWordedFailure } from '#shared/media/failure.ts';
import { anchorIn, revisionIn } from '#shared/programme/loops.ts';
import { zoneOffsetsAt } from '#shared/schedule/zone-offsets.ts';
import type { FeedRecord, LinkedPart, LoadedFeed } from './model.ts';

export const itemsOf = ({ items, fromCatalogue }: LinkedPart): FeedItem[] =>
  withFacts(items, fromCatalogue);

const played = new WeakMap<LoadedFeed, FeedItem[]>();

/** With the items of the feeds that it includes in their places. */
export function playedItemsOf(feed: LoadedFeed): FeedItem[] {
  const { _id: id, timeZone, included } = feed;
  const items = played.get(feed) ?? playedItems({ id, timeZone, items: itemsOf(feed), included });
  played.set(feed, items);
  return items;
}

/** The shop that anonymous displays stand for, if anything that they play depends on one. */
export const firstShopOf = ({ fromCatalogue, included }: LoadedFeed): string | undefined =>
  fromCatalogue?.firstShopId ?? included.find(({ firstShopId }) => firstShopId)?.firstShopId;

// Fields are picked by name, so that one added to the record is private until someone decides.
function heading({ _id, name, revision, businessName, timeZone }: FeedRecord): Omit<Feed, 'items'> {
  return { id: _id, name, revision, businessName, timeZone };
}

function displayHeading(record: FeedRecord, shopId?: string): Omit<Feed, 'items'> {
  const zoneOffsets = zoneOffsetsAt(record.revisedAt.getTime(), record.timeZone);
  return { ...heading(record), revision: revisionIn(record, shopId), zoneOffsets };
}

export function publicView(record: LoadedFeed): Feed {
  const shopId = firstShopOf(record);
  const { timeZone, revisedAt } = record;
  const items = publicItems(playedItemsOf(record), timeZone, revisedAt.getTime(), shopId);
  return { ...displayHeading(record, shopId), items };
}

function buildScreenView(record: LoadedFeed, shopId?: string): Feed {
  const items = screenItems(playedItemsOf(record), record.revisedAt.getTime(), shopId);
  return { ...displayHeading(record, shopId), items, anchor: anchorIn(record.loops, shopId) };
}

// Most shops play the same, and one object for them all is compared and patched only once.
const usualViews = new WeakMap<LoadedFeed, Feed>();

export function screenView(record: LoadedFeed, shopId = ''): Feed {
  if (record.loops.shops[shopId]) return buildScreenView(record, shopId);
  const view = usualViews.get(record) ?? buildScreenView(record);
  usualViews.set(record, view);
  return view;
}

/** Its own items only, as a list of feeds has it. */
export function listedView(record: FeedRecord, maxInMain: number): EditableFeed {
  const { businessId, isMain, isPublic, loops } = record;
  const items = itemsOf(record).map((item) => ({ ...item, businessId }));
  const { commonRevision } = loops;
  return {
    ...heading(record),
    ...(commonRevision && { commonRevision }),
    items,
    maxItems: maxItemsIn(record, maxInMain),
    isMain,
    isPublic,
  };
}

export function editorView(feed: LoadedFeed, maxInMain: number): EditableFeed {
  const included = feed.included.map(({ id, timeZone, items }) => ({ id, timeZone, items }));
  return { ...listedView(feed, maxInMain), ...(included.length > 0 && { included }) };
}

/** For a reply over HTTP, whose reader and their language are known. A socket's message is for everyone. */
export function shownTo(reach: Reach, t: Translate): (feed: EditableFeed) => EditableFeed {
  return (feed) =>
    feedWithin(reach, {
      ...feed,
      items: feed.items.map((item) =>
        item.media ? { ...item, media: withWordedFailure(t, item.media) } : item,
      ),
    });
}
