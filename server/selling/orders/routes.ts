import type { ScreenRecord, Screens } from '#server/fleet/screens/service.ts';
import type { Shops } from '#server/fleet/shops/service.ts';
import type { Api } from '#server/platform/http/api.ts';
import { msg } from '#shared/core/message.ts';
import { Refusal } from '#shared/core/refusal.ts';
import { comingDayQuerySchema, comingDayReply, comingUpReply } from '#shared/orders/coming-up.ts';
import {
  orderLookupSchema,
  orderMoveSchema,
  orderQuerySchema,
  seenCancellationsSchema,
  weighingSchema,
} from '#shared/orders/order-schemas.ts';
import {
  movedOrderReply,
  orderLookupReply,
  orderPageReply,
  orderReply,
  seenCancellationsReply,
} from '#shared/orders/order.ts';
import { newOrderSchema } from '#shared/orders/price-order.ts';
import { claimedTicketReply, ticketClaimSchema } from '#shared/orders/tickets.ts';
import type { Orders } from './service.ts';

const may = 'handle-orders';
const NO_TOKEN = msg('Send a kiosk’s token, with the header {header}.', {
  header: 'Authorization: Bearer <token>',
});

export function addOrderRoutes(
  { route, screenRoute }: Api,
  orders: Orders,
  { screens, shops }: { screens: Screens; shops: Shops },
): void {
  async function kioskWith(token: string): Promise<ScreenRecord> {
    if (!token) throw new Refusal('screen-token-invalid', NO_TOKEN);
    const screen = await screens.authenticate(token);
    if (screen.role !== 'kiosk')
      throw new Refusal('forbidden', msg('Only a kiosk can place orders.'));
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
      keepsToLimits: true,
      query: orderQuerySchema,
      reply: orderPageReply,
    },
    ({ member, query }) => orders.list(member, query),
  );

  route(
    {
      method: 'get',
      path: '/shops/:shopId/coming-up',
      summary: 'Count each day’s pre-orders',
      may,
      keepsToLimits: true,
      reply: comingUpReply,
    },
    async ({ member, params: { shopId } }) => {
      await shops.requireFor(member, shopId);
      return orders.comingUp(member.businessId, shopId);
    },
  );

  route(
    {
      method: 'get',
      path: '/shops/:shopId/coming-up/orders',
      summary: 'List a day’s pre-orders',
      description: 'With the total of each product. Collected and cancelled orders are left out.',
      may,
      keepsToLimits: true,
      query: comingDayQuerySchema,
      reply: comingDayReply,
    },
    async ({ member, params: { shopId }, query }) => {
      await shops.requireFor(member, shopId);
      return orders.comingOn(member.businessId, shopId, query);
    },
  );

  route(
    {
      method: 'post',
      path: '/shops/:shopId/seen-cancellations',
      summary: 'Take note of customers’ cancellations',
      description: 'They leave the queue’s `cancellations`. An id of any other order is ignored.',
      may,
      keepsToLimits: true,
      body: seenCancellationsSchema,
      reply: seenCancellationsReply,
    },
    async ({ member, params: { shopId }, body }) => {
      await shops.requireFor(member, shopId);
      return { seenCount: await orders.seeCancellations(member.businessId, shopId, body.orderIds) };
    },
  );

  route(
    {
      method: 'patch',
      path: '/orders/:orderId',
      summary: 'Move an order',
      description: 'Refused with `order-moved` if its status is neither `from` nor `status`.',
      may,
      keepsToLimits: true,
      body: orderMoveSchema,
      isIdempotent: true,
      reply: movedOrderReply,
    },
    ({ member, params, idempotencyKey: key, body }) =>
      orders.move(member, params.orderId, { ...body, key }),
  );

  route(
    {
      method: 'patch',
      path: '/orders/:orderId/lines/:lineId',
      summary: 'Enter a line’s real weight',
      description: 'It is charged at the rate and the tax that the order was placed with.',
      may,
      keepsToLimits: true,
      body: weighingSchema,
      reply: orderReply,
    },
    ({ member, params, body }) => orders.weigh(member, params, body),
  );

  route(
    {
      method: 'post',
      path: '/orders/:orderId/tickets',
      summary: 'Claim a ticket for printing',
      description: 'Of all who ask for one ticket, only one is told `isFirst`.',
      may,
      keepsToLimits: true,
      body: ticketClaimSchema,
      isIdempotent: true,
      reply: claimedTicketReply,
    },
    ({ member, params: { orderId }, idempotencyKey: key, body: { kind } }) =>
      orders.claimTicket(member, { orderId, kind, key }),
  );

  screenRoute(
    {
      method: 'post',
      path: '/orders/:orderId/kiosk-ticket',
      summary: 'Claim the customer’s ticket at a kiosk',
      description: 'With the token of the kiosk that took the order.',
      isIdempotent: true,
      reply: claimedTicketReply,
    },
    async ({ screenToken, params: { orderId }, idempotencyKey: key }) =>
      orders.claimAtKiosk(await kioskWith(screenToken), { orderId, kind: 'customer', key }),
  );
}
