import { z } from 'zod';
import type { Presence } from '#server/fleet/presence/service.ts';
import type { ScreenRecord, Screens } from '#server/fleet/screens/service.ts';
import type { Shops } from '#server/fleet/shops/service.ts';
import { editorWho, KEEPS_TO_LIMITS } from '#server/platform/live/sockets.ts';
import type { SocketContext } from '#server/platform/modules/module.ts';
import { idSchema } from '#shared/core/id.ts';
import { parse } from '#shared/core/parse.ts';
import { reachOf, worksIn } from '#shared/identity/permissions.ts';
import type { WallScreen } from '#shared/walls/wall.ts';
import { ON_A_WALL } from './service.ts';
import { toWallScreen, wallsOf } from './views.ts';

const inShop = z.object({ shopId: idSchema });

// Presence changes whenever any of the business's screens moves to its next item.
const REST_MS = 500;

interface Dependencies {
  shops: Shops;
  screens: Screens;
  presence: Presence;
}

export function serveWalls(sockets: SocketContext, dependencies: Dependencies): void {
  const { shops, screens, presence } = dependencies;
  const identify = editorWho(sockets.identifyEditor, 'manage-screens', KEEPS_TO_LIMITS);

  async function describe(businessId: string, records: ScreenRecord[]): Promise<WallScreen[]> {
    const present = records.length > 0 ? await presence.read(businessId) : undefined;
    return records.map((record) => toWallScreen(record, present?.get(record._id)));
  }

  const walls = sockets.editorTopic({
    name: 'walls',
    onRequest: async (socket) => reachOf(await identify(socket)),
    dependsOn: ({ businessId }) => [businessId],
    async read(reach) {
      const all = await screens.list(reach.businessId, ON_A_WALL);
      const own = all.filter(({ shopId }) => worksIn(reach, shopId));
      return { walls: wallsOf(own), panels: await describe(reach.businessId, own) };
    },
    isPatched: true,
    restMs: REST_MS,
  });

  const displays = sockets.editorTopic({
    name: 'wall-screens',
    async onRequest(socket, request) {
      const member = await identify(socket);
      const { id: shopId } = await shops.requireFor(member, parse(inShop, request).shopId);
      return { businessId: member.businessId, shopId };
    },
    dependsOn: ({ businessId }) => [businessId],
    read: async ({ businessId, shopId }) =>
      describe(businessId, await screens.list(businessId, { shopId, role: 'display' })),
    isPatched: true,
    restMs: REST_MS,
  });

  for (const { refresh } of [walls, displays]) {
    screens.events.on('changed', refresh);
    presence.events.on('changed', refresh);
  }
}
