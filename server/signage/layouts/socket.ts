import { z } from 'zod';
import type { Shops } from '#server/fleet/shops/service.ts';
import { editorWho, KEEPS_TO_LIMITS } from '#server/platform/live/sockets.ts';
import type { SocketContext } from '#server/platform/modules/module.ts';
import type { Feeds } from '#server/signage/feeds/service.ts';
import { idSchema } from '#shared/core/id.ts';
import { parse } from '#shared/core/parse.ts';
import { Refusal } from '#shared/core/refusal.ts';
import { isSoldOutIn, type Feed } from '#shared/feed/feed.ts';
import { reachOf } from '#shared/identity/permissions.ts';
import { LAYOUTS_PER_PAGE, MAX_ZONES } from '#shared/layouts/limits.ts';
import { compile, itemsOnAir } from '#shared/programme/programme.ts';
import { MINUTE_MS } from '#shared/schedule/zone.ts';
import type { Layouts } from './service.ts';

const zoneFeedsSchema = z.union([
  z.object({
    feedIds: z.array(idSchema).max(MAX_ZONES * LAYOUTS_PER_PAGE),
    isStill: z.literal(true),
  }),
  z.object({ feedIds: z.array(idSchema).max(MAX_ZONES), isStill: z.literal(false).default(false) }),
]);

/** With only the first item that is on air, which is all that a thumbnail draws. */
function stillOf({ anchor: _anchor, ...feed }: Feed): Feed {
  return { ...feed, items: itemsOnAir(compile(feed), Date.now()).slice(0, 1) };
}

/** One that has gone is left out, so that the other zones play on. */
function unlessGone(error: unknown): [] {
  if (error instanceof Refusal && error.code === 'feed-not-found') return [];
  throw error;
}

export function serveEditors(
  { editorTopic, identifyEditor }: SocketContext,
  { layouts, feeds, shops }: { layouts: Layouts; feeds: Feeds; shops: Shops },
): void {
  const reader = editorWho(identifyEditor, 'edit-content', KEEPS_TO_LIMITS);
  const lists = editorTopic({
    name: 'layouts',
    onRequest: async (socket) => reachOf(await reader(socket)),
    dependsOn: ({ businessId }) => [businessId],
    read: layouts.list,
    isPatched: true,
  });
  layouts.news.on('changed', (_, businessId) => lists.refresh(businessId));
  layouts.news.on('removed', (layoutId) =>
    lists.refreshWhere((all) => all.some(({ id }) => id === layoutId)),
  );

  const writer = editorWho(identifyEditor, 'edit-layouts');
  const previews = editorTopic({
    name: 'zone-feeds',
    async onRequest(socket, request) {
      const { businessId } = await writer(socket);
      const { feedIds, isStill } = parse(zoneFeedsSchema, request);
      const { id: shopId } = await shops.require(businessId);
      return { businessId, shopId, feedIds: [...new Set(feedIds)], isStill };
    },
    dependsOn: ({ feedIds }) => feedIds,
    async read({ businessId, shopId, feedIds, isStill }) {
      const found = await Promise.all(
        feedIds.map((feedId) => feeds.findForScreens(businessId, feedId, shopId).catch(unlessGone)),
      );
      const inStock = found.flat().map((feed) => ({
        ...feed,
        items: feed.items.filter((item) => !isSoldOutIn(item, shopId)),
      }));
      return isStill ? inStock.map(stillOf) : inStock;
    },
    isPatched: true,
    restMs: 200,
    refreshEveryMs: MINUTE_MS,
  });
  feeds.news.on('stored', ({ _id }) => previews.refresh(_id));
  feeds.news.on('removed', previews.refresh);
}
