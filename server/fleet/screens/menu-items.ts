import { LRUCache } from 'lru-cache';
import type { Changes } from '#server/platform/db/change-stream.ts';
import { FEEDS_COLLECTION, screenView, type Feeds } from '#server/signage/feeds/service.ts';
import type { FeedItem } from '#shared/feed/feed.ts';
import { drawsOnMenu } from '#shared/feed/shown-menu.ts';

const REMEMBERED_FEEDS = 20_000;

type Memory = LRUCache<string, { revision: number; items: FeedItem[] }>;

const newMemory = (): Memory => new LRUCache({ max: REMEMBERED_FEEDS });

/**
 * Gives the boards and offer slides of these feeds. They are remembered, since a new price draws
 * every display's menu again, and would otherwise have all of a business's feeds read.
 */
export function createMenuItems(
  feeds: Feeds,
  changes: Changes,
): (feedIds: string[]) => Promise<Map<string, FeedItem[]>> {
  let memory = newMemory();
  // Writes may have gone unheard. A read that is under way then fills the old memory.
  changes.follow({
    collection: FEEDS_COLLECTION,
    needsOnlyBusinessId: true,
    onGap: async () => void (memory = newMemory()),
  });
  feeds.news.on('removed', (feedId) => memory.delete(feedId));
  feeds.news.on('stored', (record) => {
    const { _id, revision } = record;
    if (revision > (memory.get(_id)?.revision ?? 0))
      memory.set(_id, { revision, items: screenView(record).items.filter(drawsOnMenu) });
  });

  async function itemsOf(feedId: string): Promise<FeedItem[]> {
    const own = memory;
    if (!own.has(feedId)) {
      const items = (await feeds.itemsForScreens([feedId])).get(feedId) ?? [];
      // A write that was heard meanwhile may be newer. If it is older, the newer is still to come.
      if (!own.has(feedId)) own.set(feedId, { revision: 0, items: items.filter(drawsOnMenu) });
    }
    return own.get(feedId)?.items ?? [];
  }

  return async (feedIds) =>
    new Map(await Promise.all(feedIds.map(async (id) => [id, await itemsOf(id)] as const)));
}
