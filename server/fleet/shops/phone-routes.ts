import { z } from 'zod';
import { note } from '#server/platform/db/transaction.ts';
import type { Api } from '#server/platform/http/api.ts';
import { isLoopback, linkOrigin } from '#server/platform/runtime/addresses.ts';
import type { ServiceContext } from '#server/platform/services/context.ts';
import { msg } from '#shared/core/message.ts';
import { parse } from '#shared/core/parse.ts';
import { Refusal } from '#shared/core/refusal.ts';
import { changePhoneSettings, closedDatesSchema } from '#shared/orders/phone-settings.ts';
import { PHONE_REACHES, phoneReachOf } from '#shared/phone-orders/reach.ts';
import { shopReply } from '#shared/screens/shop.ts';
import { tradingDayAt } from '#shared/screens/trading-day.ts';
import { notePhoneChanges } from './phone-notes.ts';
import type { Shops } from './service.ts';

const addressReply = z.object({
  origin: z.string().describe('With which each shop’s `orderingUrl` begins.'),
  reach: z
    .enum(PHONE_REACHES)
    .describe('Judged by the address alone. `wifi` is the server’s own network.'),
  mayLackProxy: z.boolean().describe('The server listens only on loopback, and trusts no proxy.'),
});

export function addPhoneRoutes(
  { route }: Api,
  shops: Shops,
  { addresses, config }: ServiceContext,
): void {
  route(
    {
      method: 'get',
      path: '/ordering-address',
      summary: 'Check the address for phones',
      may: 'manage-screens',
      keepsToLimits: true,
      reply: addressReply,
    },
    async () => {
      const origin = linkOrigin(addresses);
      const mayLackProxy = isLoopback(config.HOST) && config.TRUST_PROXY === 0;
      return { origin, reach: phoneReachOf(origin), mayLackProxy };
    },
  );

  route(
    {
      method: 'patch',
      path: '/shops/:shopId/phone-pause',
      summary: 'Pause phone orders',
      description: 'A pause stops new phone orders. Those that were placed go on.',
      may: 'handle-orders',
      keepsToLimits: true,
      body: z.strictObject({ isPaused: z.boolean() }),
      reply: shopReply,
      isAtomic: true,
    },
    async ({ member: { businessId }, params: { shopId }, body: { isPaused } }) => {
      const old = await shops.require(businessId, shopId);
      if (!old.phoneOrders) throw new Refusal('phone-orders-off');
      if (old.phoneOrders.isPaused === isPaused) return old;
      note(isPaused ? 'phone-orders-paused' : 'phone-orders-resumed', { shop: old.name });
      return shops.change(businessId, shopId, { phoneOrders: { ...old.phoneOrders, isPaused } });
    },
  );

  route(
    {
      method: 'patch',
      path: '/shops/:shopId/closed-dates',
      summary: 'Close or reopen dates',
      description: 'Other dates stay as they are, and so do orders that were placed.',
      may: 'manage-screens',
      body: z.strictObject({ add: closedDatesSchema, remove: closedDatesSchema }).partial(),
      reply: shopReply,
      isAtomic: true,
    },
    async ({ member: { businessId }, params: { shopId }, body: { add = [], remove = [] } }) => {
      const old = await shops.require(businessId, shopId);
      if (!old.phoneOrders) throw new Refusal('phone-orders-off');
      const today = tradingDayAt(old, Date.now());
      if (add.some((date) => date < today))
        throw new Refusal('invalid-input', msg('That date has passed.'));

      const kept = old.phoneOrders.closedDates.filter((date) => !remove.includes(date));
      const changes = { closedDates: [...kept, ...add] };
      const phoneOrders = changePhoneSettings(old.phoneOrders, changes, today);
      // Together they may be too many.
      parse(closedDatesSchema, phoneOrders.closedDates);
      const shop = await shops.change(businessId, shopId, { phoneOrders });
      notePhoneChanges(old, shop, today);
      return shop;
    },
  );
}
