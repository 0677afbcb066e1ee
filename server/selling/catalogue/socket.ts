import { z } from 'zod';
import { editorWho, KEEPS_TO_LIMITS } from '#server/platform/live/sockets.ts';
import type { SocketContext } from '#server/platform/modules/module.ts';
import { countOverrides, type Catalogue } from '#shared/catalogue/catalogue.ts';
import { idSchema } from '#shared/core/id.ts';
import { parse } from '#shared/core/parse.ts';
import { reachOf } from '#shared/identity/permissions.ts';
import type { Context } from './service.ts';
import { catalogueWithin } from './within.ts';

const inShop = z.object({ shopId: idSchema });

// About 10 ms of comparing.
const MAX_OVERRIDES_COMPARED = 10_000;

function isRewritten(before: Catalogue, after: Catalogue): boolean {
  const kept = new Set([...before.products, ...(before.optionSets ?? [])]);
  const optionSets = after.optionSets?.filter((set) => !kept.has(set));
  const products = after.products.filter((product) => !kept.has(product));
  return countOverrides({ ...after, products, optionSets }) > MAX_OVERRIDES_COMPARED;
}

/** A catalogue is large, so only the sockets that ask for it are sent it. */
export function serveCatalogues(sockets: SocketContext, { catalogues, shops }: Context): void {
  const { editorTopic, identifyEditor } = sockets;
  const whole = editorTopic({
    name: 'catalogue',
    async onRequest(socket) {
      return reachOf(await editorWho(identifyEditor, 'edit-content', KEEPS_TO_LIMITS)(socket));
    },
    dependsOn: ({ businessId }) => [businessId],
    read: async (reach) => catalogueWithin(reach, await catalogues.read(reach.businessId)),
    isRewritten,
    isPatched: true,
  });
  const menus = editorTopic({
    name: 'menu',
    async onRequest(socket, request) {
      const member = await editorWho(identifyEditor, 'mark-sold-out', KEEPS_TO_LIMITS)(socket);
      const { shopId } = parse(inShop, request);
      await shops.requireFor(member, shopId);
      return { businessId: member.businessId, shopId };
    },
    dependsOn: ({ businessId, shopId }) => [businessId, shopId],
    read: ({ businessId, shopId }) => catalogues.menuFor(businessId, shopId),
    isPatched: true,
  });
  for (const { refresh } of [whole, menus]) catalogues.events.on('changed', refresh);
  catalogues.events.on('changedInShop', (businessId, shopId) => {
    whole.refresh(businessId);
    menus.refresh(shopId);
  });
}
