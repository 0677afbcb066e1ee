import { isDeepStrictEqual } from 'node:util';
import { note } from '#server/platform/db/transaction.ts';
import { editableValuesOf } from '#shared/feed/apply-operation.ts';
import type { FeedItem } from '#shared/feed/feed.ts';

const STATUS_CODES = {
  active: 'item-published',
  paused: 'item-paused',
  draft: 'item-drafted',
} as const;

/** Without the title and status, which have codes of their own, and what the server sets. */
function detailsOf(item: FeedItem): unknown {
  const details = { ...editableValuesOf(item), title: '', status: '', updatedAt: '', pages: 0 };
  // A field that is undefined and one that is absent are the same.
  return JSON.parse(JSON.stringify(details));
}

/** Notes what an operation did to its item, which may be nothing. */
export function noteItemChange(feed: string, old?: FeedItem, item?: FeedItem): void {
  if (!item) return old && note('item-removed', { title: old.content.title, feed });
  const { title } = item.content;
  if (!old) return note('item-added', { title, feed });

  const from = old.content.title;
  if (from !== title) note('item-renamed', { from, to: title, feed });
  if (!isDeepStrictEqual(detailsOf(old), detailsOf(item))) note('item-edited', { title, feed });
  if (old.status !== item.status) note(STATUS_CODES[item.status], { title, feed });
  if (old.order !== item.order) note('item-moved', { title, place: item.order, feed });
}
