import { publicItems, screenItems } from '#shared/feed/audience.ts';
import type { EditableFeed, Feed } from '#shared/feed/feed.ts';
import { anchorAt, type Anchor } from '#shared/playback/anchor.ts';
import type { FeedRecord } from './model.ts';

// Fields are picked by name, so that one added to the record is private until someone decides.
function heading({ _id, name, revision, businessName, timeZone }: FeedRecord): Omit<Feed, 'items'> {
  return { id: _id, name, revision, businessName, timeZone };
}

export function publicView(record: FeedRecord): Feed {
  const items = publicItems(record.items, record.timeZone, record.revisedAt.getTime());
  return { ...heading(record), items };
}

export function screenView(record: FeedRecord): Feed & { anchor: Anchor } {
  const revisedAt = record.revisedAt.getTime();
  const anchor = record.anchor ?? anchorAt(revisedAt);
  return { ...heading(record), items: screenItems(record.items, revisedAt), anchor };
}

export function editorView(record: FeedRecord, maxItems: number): EditableFeed {
  const items = record.items.map((item) => ({ ...item, businessId: record.businessId }));
  return { ...heading(record), items, maxItems, isMain: record.isMain, isPublic: record.isPublic };
}
