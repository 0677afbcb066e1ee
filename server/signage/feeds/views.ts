import type { Translate } from '#shared/core/message.ts';
import { publicItems, screenItems } from '#shared/feed/audience.ts';
import type { EditableFeed, Feed, FeedItem } from '#shared/feed/feed.ts';
import { withFacts } from '#shared/feed/from-catalogue.ts';
import { withWordedFailure } from '#shared/media/failure.ts';
import { anchorIn, revisionIn } from '#shared/programme/loops.ts';
import { zoneOffsetsAt } from '#shared/schedule/zone-offsets.ts';
import type { FeedRecord } from './model.ts';

export const itemsOf = ({ items, fromCatalogue }: FeedRecord): FeedItem[] =>
  withFacts(items, fromCatalogue);

// Fields are picked by name, so that one added to the record is private until someone decides.
function heading({ _id, name, revision, businessName, timeZone }: FeedRecord): Omit<Feed, 'items'> {
  return { id: _id, name, revision, businessName, timeZone };
}

function displayHeading(record: FeedRecord, shopId?: string): Omit<Feed, 'items'> {
  const zoneOffsets = zoneOffsetsAt(record.revisedAt.getTime(), record.timeZone);
  return { ...heading(record), revision: revisionIn(record, shopId), zoneOffsets };
}

export function publicView(record: FeedRecord): Feed {
  const shopId = record.fromCatalogue?.firstShopId;
  const items = publicItems(itemsOf(record), record.timeZone, record.revisedAt.getTime(), shopId);
  return { ...displayHeading(record, shopId), items };
}

function buildScreenView(record: FeedRecord, shopId?: string): Feed {
  const items = screenItems(itemsOf(record), record.revisedAt.getTime(), shopId);
  return { ...displayHeading(record, shopId), items, anchor: anchorIn(record.loops, shopId) };
}

// Most shops play the same, and one object for them all is compared and patched only once.
const usualViews = new WeakMap<FeedRecord, Feed>();

export function screenView(record: FeedRecord, shopId = ''): Feed {
  if (record.loops.shops[shopId]) return buildScreenView(record, shopId);
  const view = usualViews.get(record) ?? buildScreenView(record);
  usualViews.set(record, view);
  return view;
}

export function editorView(record: FeedRecord, maxItems: number): EditableFeed {
  const { businessId, isMain, isPublic, loops } = record;
  const items = itemsOf(record).map((item) => ({ ...item, businessId }));
  const { commonRevision } = loops;
  return {
    ...heading(record),
    ...(commonRevision && { commonRevision }),
    items,
    maxItems,
    isMain,
    isPublic,
  };
}

/** For a reply over HTTP, whose reader's language is known. A socket's message is for everyone. */
export function wordedFor(t: Translate): (feed: EditableFeed) => EditableFeed {
  return (feed) => ({
    ...feed,
    items: feed.items.map((item) =>
      item.media ? { ...item, media: withWordedFailure(t, item.media) } : item,
    ),
  });
}
