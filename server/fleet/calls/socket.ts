import { z } from 'zod';
import type { Presence } from '#server/fleet/presence/service.ts';
import type { Screens } from '#server/fleet/screens/service.ts';
import type { Shops } from '#server/fleet/shops/service.ts';
import { editorWho, KEEPS_TO_LIMITS, type Connection } from '#server/platform/live/sockets.ts';
import type { SocketContext } from '#server/platform/modules/module.ts';
import { idSchema } from '#shared/core/id.ts';
import { parse } from '#shared/core/parse.ts';
import type { EventsToEditor } from '#shared/protocol/events.ts';
import type { Calls, ShopKey } from './service.ts';

const inShop = z.object({ shopId: idSchema });

// Presence changes whenever any of the business's screens moves to its next item.
const SCREENS_REST_MS = 1000;

interface Dependencies {
  calls: Calls;
  shops: Shops;
  screens: Screens;
  presence: Presence;
}

/** Keeps a shop's screens, and the phones of those who call, current. */
export function serveCalls(sockets: SocketContext, dependencies: Dependencies): void {
  const { calls, shops, screens, presence } = dependencies;
  const identify = editorWho(sockets.identifyEditor, 'call-numbers', KEEPS_TO_LIMITS);

  async function onRequest(socket: Connection<EventsToEditor>, request: unknown): Promise<ShopKey> {
    const member = await identify(socket);
    const { id: shopId } = await shops.requireFor(member, parse(inShop, request).shopId);
    return { businessId: member.businessId, shopId };
  }

  const shown = sockets.displayTopic({
    name: 'calls',
    dependsOn: ({ shopId }: ShopKey) => [shopId],
    read: calls.forScreens,
    // Thousands connect at once, and most shops call no numbers.
    isNewsTo: (_socket, value) => value !== null,
  });
  sockets.placements.on('placed', (socket, { businessId, shopId, role }) => {
    if (role !== 'kiosk') shown.follow(socket, { businessId, shopId });
  });

  const queues = sockets.editorTopic({
    name: 'call-queue',
    onRequest,
    dependsOn: ({ shopId }) => [shopId],
    read: calls.queueOf,
  });
  const reach = sockets.editorTopic({
    name: 'call-screens',
    onRequest,
    dependsOn: ({ businessId, shopId }) => [businessId, shopId],
    read: calls.screensOf,
    restMs: SCREENS_REST_MS,
  });

  for (const { refresh } of [shown, queues, reach]) calls.events.on('changed', refresh);
  screens.events.on('changed', reach.refresh);
  presence.events.on('changed', reach.refresh);
}
