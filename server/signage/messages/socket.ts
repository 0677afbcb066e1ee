import type { Shops } from '#server/fleet/shops/service.ts';
import type { Businesses } from '#server/identity/businesses/service.ts';
import { businessKeyOf, refreshByKey } from '#server/platform/live/anonymous.ts';
import { claimsToBeScreen, editorWho, KEEPS_TO_LIMITS } from '#server/platform/live/sockets.ts';
import type { SocketContext } from '#server/platform/modules/module.ts';
import type { Log } from '#server/platform/runtime/log.ts';
import type { Feeds } from '#server/signage/feeds/service.ts';
import { reachOf } from '#shared/identity/permissions.ts';
import { showingAt } from '#shared/messages/shown.ts';
import type { Messages } from './service.ts';

export interface Dependencies {
  businesses: Businesses;
  shops: Shops;
  feeds: Feeds;
  log: Log;
}

type Key = { businessId: string; shopId: string } | { businessKey: string };

/** Keeps displays and phones told of the messages. Returns what stops it. */
export function serveMessages(
  sockets: SocketContext,
  messages: Messages,
  dependencies: Dependencies,
): () => void {
  const { shops, feeds } = dependencies;

  const shown = sockets.displayTopic({
    name: 'messages',
    // A display whose feed is limited to paired screens is refused before this, or disconnected.
    onConnect: (socket): Key | undefined =>
      claimsToBeScreen(socket) ? undefined : { businessKey: businessKeyOf(socket) },
    dependsOn: (key) => ['shopId' in key ? key.businessId : key.businessKey],
    async read(key) {
      if ('shopId' in key) return messages.shownIn(key.businessId, key.shopId);
      return messages.shownIn(await feeds.businessIdOf(key.businessKey));
    },
    // Thousands connect at once, and mostly there is nothing to say.
    isNewsTo({ handshake: { auth } }, list) {
      const isNews = auth.hasMessages === true || showingAt(list, Date.now()).changes.length > 0;
      // By the time that it is moved to another shop, it may hold some.
      auth.hasMessages = true;
      return isNews;
    },
  });
  sockets.placements.on('placed', (socket, { businessId, shopId, role }) => {
    if (role !== 'kiosk') shown.follow(socket, { businessId, shopId });
  });

  const writer = editorWho(sockets.identifyEditor, 'write-messages', KEEPS_TO_LIMITS);
  const listed = sockets.editorTopic({
    name: 'messages',
    onRequest: async (socket) => reachOf(await writer(socket)),
    dependsOn: ({ businessId }) => [businessId],
    read: messages.list,
    isPatched: true,
  });

  const anonymous = refreshByKey(dependencies, shown.refresh);
  for (const refresh of [shown.refresh, anonymous.request, listed.refresh])
    messages.events.on('changed', refresh);
  shops.events.on('changed', listed.refresh);
  return anonymous.stop;
}
