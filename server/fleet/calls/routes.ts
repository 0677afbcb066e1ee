import { z } from 'zod';
import type { Shops } from '#server/fleet/shops/service.ts';
import type { Api } from '#server/platform/http/api.ts';
import { callQueueReply, callReply, callScreenChangesSchema } from '#shared/calls/call.ts';
import { callScreenReply, newCallSchema, restartSchema } from '#shared/calls/call.ts';
import type { Member } from '#shared/identity/permissions.ts';
import type { Calls, ShopKey } from './service.ts';

const access = { may: 'call-numbers', keepsToLimits: true } as const;

const shopOf = (call: { member: Member; params: { shopId: string } }): ShopKey => ({
  businessId: call.member.businessId,
  shopId: call.params.shopId,
});

export function addCallRoutes({ route }: Api, calls: Calls, shops: Shops): void {
  async function requireShop(shop: ShopKey): Promise<ShopKey> {
    await shops.require(shop.businessId, shop.shopId);
    return shop;
  }

  route(
    {
      method: 'get',
      path: '/shops/:shopId/calls',
      summary: 'Get the queue of called numbers',
      ...access,
      reply: callQueueReply,
    },
    async (call) => calls.queueOf(await requireShop(shopOf(call))),
  );

  route(
    {
      method: 'post',
      path: '/shops/:shopId/calls',
      summary: 'Call a number',
      description: 'To call a number again, send it as `number`.',
      ...access,
      body: newCallSchema,
      reply: z.object({ call: callReply, queue: callQueueReply }),
      status: 201,
      isAtomic: true,
    },
    (call) => calls.call(shopOf(call), call.body),
  );

  route(
    {
      method: 'delete',
      path: '/shops/:shopId/calls/:callId',
      summary: 'Take back a call',
      description: 'The queue steps back too, unless a later call has moved it on.',
      ...access,
      reply: callQueueReply,
      isAtomic: true,
    },
    (call) => calls.takeBack(shopOf(call), call.params.callId),
  );

  route(
    {
      method: 'post',
      path: '/shops/:shopId/calls/restart',
      summary: 'Start the queue again',
      description: 'Sets the next number, and clears the calls from the screens.',
      ...access,
      body: restartSchema,
      reply: callQueueReply,
      isAtomic: true,
    },
    (call) => calls.restart(shopOf(call), call.body),
  );

  route(
    {
      method: 'get',
      path: '/shops/:shopId/call-screens',
      summary: 'List the screens that can show calls',
      ...access,
      reply: z.array(callScreenReply),
    },
    async (call) => calls.screensOf(await requireShop(shopOf(call))),
  );

  route(
    {
      method: 'patch',
      path: '/shops/:shopId/call-screens/:screenId',
      summary: 'Choose how a screen shows calls',
      may: 'manage-screens',
      keepsToLimits: true,
      body: callScreenChangesSchema,
      reply: callScreenReply.pick({ id: true, mode: true }),
      isAtomic: true,
    },
    async (call) => {
      const [id, { mode }] = [call.params.screenId, call.body];
      await calls.setMode(shopOf(call), id, mode);
      return { id, mode };
    },
  );
}
