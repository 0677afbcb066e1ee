import type { MediaLibrary } from '#server/signage/media/service.ts';
import { mainFileOf, mediaOf } from '#shared/content/content.ts';
import type { MediaReference } from '#shared/content/descriptor.ts';
import type { FeedItem } from '#shared/feed/feed.ts';
import type { FeedRecord } from './model.ts';

/** The files of one item that another lacks. */
function filesOnlyIn(item?: FeedItem, other?: FeedItem): MediaReference[] {
  const others = other ? mediaOf(other.content) : [];
  return (item ? mediaOf(item.content) : []).filter(
    ({ url, kind }) => !others.some((file) => file.url === url && file.kind === kind),
  );
}

/** Attaches the files that an item gains and detaches those it loses. Describes a new main file. */
export async function exchangeFiles(
  media: MediaLibrary,
  businessId: string,
  before?: FeedItem,
  after?: FeedItem,
): Promise<FeedItem['media']> {
  let facts: FeedItem['media'];
  for (const file of filesOnlyIn(after, before)) {
    const attached = await media.attach(businessId, file);
    if (after && file.url === mainFileOf(after.content)) facts = attached;
  }
  for (const { url } of filesOnlyIn(before, after)) await media.detach(businessId, url);
  return facts;
}

/** The items with the outcome of each conversion that has ended, or nothing when none has. */
export async function withOutcomes(
  media: MediaLibrary,
  { businessId, items }: FeedRecord,
): Promise<FeedItem[] | undefined> {
  const updated: FeedItem[] = [];
  for (const item of items) {
    const facts =
      item.media?.status === 'processing' &&
      (await media.factsAt(businessId, mainFileOf(item.content)));
    updated.push(facts && facts.status !== 'processing' ? { ...item, media: facts } : item);
  }
  return updated.some((item, index) => item !== items[index]) ? updated : undefined;
}
