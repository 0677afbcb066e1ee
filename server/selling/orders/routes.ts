import type { ScreenRecord, Screens } from '#server/fleet/screens/service.ts';
import type { Shops } from '#server/fleet/shops/service.ts';
import type { Database } from '#server/platform/db/database.ts';
import { note } from '#server/platform/db/transaction.ts';
import type { Api } from '#server/platform/http/api.ts';
import { Refusal } from '#shared/core/refusal.ts';
import {
  movedOrderReply,
  orderLookupReply,
  orderLookupSchema,
  orderMoveSchema,
  orderPageReply,
  orderQuerySchema,
} from '#shared/orders/order-schemas.ts';
import type { Order } from '#shared/orders/order.ts';
import { newOrderSchema } from '#shared/orders/price-order.ts';
import { orderReply } from '#shared/orders/replies.ts';
import { localDateAt } from '#shared/schedule/zone.ts';
import type { Shop } from '#shared/screens/shop.ts';
import type { Orders } from './service.ts';

const may = 'handle-orders';
const NO_TOKEN = 'Send a kiosk’s token, with the header Authorization: Bearer <token>.';

interface Dependencies {
  database: Database;
  orders: Orders;
  screens: Screens;
  shops: Shops;
}

/** For the history: an order has just been cancelled, or that has been undone. */
function noteCancellation(order: Order, shop: Shop | undefined): void {
  const { number, day, totalCents: cents, currency } = order;
  const isTodays = shop && day === localDateAt(Date.now(), shop.timeZone);
  const params = { number, cents, currency, shop: shop?.name, ...(!isTodays && { day }) };
  note(order.status === 'cancelled' ? 'order-cancelled' : 'order-brought-back', params);
}

export function addOrderRoutes(
  { route, screenRoute }: Api,
  { database, orders, screens, shops }: Dependencies,
): void {
  async function kioskWith(token: string): Promise<ScreenRecord> {
    if (!token) throw new Refusal('screen-token-invalid', NO_TOKEN);
    const screen = await screens.authenticate(token);
    if (screen.role !== 'kiosk') throw new Refusal('forbidden', 'Only a kiosk can place orders.');
    return screen;
  }

  screenRoute(
    {
      method: 'post',
      path: '/orders',
      summary: 'Place an order',
      description: 'With a kiosk’s token. The server prices it, at that kiosk’s shop.',
      body: newOrderSchema,
      isIdempotent: true,
      reply: orderReply,
      status: 201,
    },
    async ({ screenToken, idempotencyKey, body }) =>
      orders.place(await kioskWith(screenToken), idempotencyKey, body),
  );

  screenRoute(
    {
      method: 'get',
      path: '/orders/lookup',
      summary: 'Look up an order',
      description: 'With a kiosk’s token. Finds what it placed with a key, and places nothing.',
      query: orderLookupSchema,
      reply: orderLookupReply,
    },
    async ({ screenToken, query }) => ({
      order: await orders.lookUp(await kioskWith(screenToken), query.key),
    }),
  );

  route(
    {
      method: 'get',
      path: '/orders',
      summary: 'List orders',
      description: 'Newest first. Someone who works in one shop is given only that shop’s.',
      may,
      query: orderQuerySchema,
      reply: orderPageReply,
    },
    ({ member, query }) => orders.list(member, query),
  );

  route(
    {
      method: 'patch',
      path: '/orders/:orderId',
      summary: 'Move an order',
      description: 'Refused with `order-moved` if its status is neither `from` nor `status`.',
      may,
      body: orderMoveSchema,
      isIdempotent: true,
      reply: movedOrderReply,
    },
    async ({ member, params, idempotencyKey: key, body }) => {
      let isNews = false;
      const order = await orders.move(
        member,
        params.orderId,
        { ...body, key },
        () => (isNews = true),
      );
      if (isNews && (body.from === 'cancelled') !== (body.status === 'cancelled')) {
        const shop = await shops.require(member.businessId, order.shopId).catch(() => undefined);
        await database.transact(async () => noteCancellation(order, shop));
      }
      return order;
    },
  );
}
