import { anchorAt } from '#shared/feed/anchor.ts';
import { publicItems, screenItems } from '#shared/feed/audience.ts';
import type { EditableFeed, Feed } from '#shared/feed/feed.ts';
import type { Anchors } from '#shared/programme/reanchor-shops.ts';
import { zoneOffsetsAt } from '#shared/schedule/zone-offsets.ts';
import type { FeedRecord } from './model.ts';

// Fields are picked by name, so that one added to the record is private until someone decides.
function heading({ _id, name, revision, businessName, timeZone }: FeedRecord): Omit<Feed, 'items'> {
  return { id: _id, name, revision, businessName, timeZone };
}

function displayHeading(record: FeedRecord): Omit<Feed, 'items'> {
  const zoneOffsets = zoneOffsetsAt(record.revisedAt.getTime(), record.timeZone);
  return { ...heading(record), zoneOffsets };
}

export function publicView(record: FeedRecord): Feed {
  const { timeZone, revisedAt, firstShopId } = record;
  const items = publicItems(record.items, timeZone, revisedAt.getTime(), firstShopId);
  return { ...displayHeading(record), items };
}

export function screenView(record: FeedRecord): Feed & Anchors {
  const revisedAt = record.revisedAt.getTime();
  const { anchor = anchorAt(revisedAt), shopAnchors } = record;
  const items = screenItems(record.items, revisedAt);
  return { ...displayHeading(record), items, anchor, ...(shopAnchors && { shopAnchors }) };
}

export function editorView(record: FeedRecord, maxItems: number): EditableFeed {
  const items = record.items.map((item) => ({ ...item, businessId: record.businessId }));
  return { ...heading(record), items, maxItems, isMain: record.isMain, isPublic: record.isPublic };
}
