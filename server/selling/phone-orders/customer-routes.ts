import type { Api } from '#server/platform/http/api.ts';
import { ownOrderSchema } from '#shared/phone-orders/own-order.ts';
import {
  customerOrderReply,
  orderingStartReply,
  shopNowReply,
} from '#shared/phone-orders/replies.ts';
import { toCustomerOrder } from './customer-order.ts';
import type { Fronts } from './fronts.ts';
import type { OwnOrders } from './own-orders.ts';

export function addCustomerRoutes({ publicRoute }: Api, fronts: Fronts, own: OwnOrders): void {
  publicRoute(
    {
      method: 'get',
      path: '/ordering/:shopId',
      summary: 'Read a shop’s menu for phones',
      description: 'With its hours, brand and pickup rules.',
      reply: orderingStartReply,
      isCompressed: true,
    },
    ({ params }) => fronts.startOf(params.shopId),
  );

  publicRoute(
    {
      method: 'get',
      path: '/ordering/:shopId/shop',
      summary: 'Read a shop for phones',
      description: 'Without its menu, for a page that only shows an order.',
      reply: shopNowReply,
    },
    async ({ params }) => ({
      shop: await fronts.frontOf(await fronts.keyOf(params.shopId)),
      now: new Date().toISOString(),
    }),
  );

  publicRoute(
    {
      method: 'post',
      path: '/ordering/:shopId/status',
      summary: 'Read a phone order',
      description: 'It changes nothing. The secret is in the body so that no proxy logs it.',
      body: ownOrderSchema,
      reply: customerOrderReply,
    },
    async ({ params, body }) => toCustomerOrder(await own.require(params.shopId, body.secret)),
  );

  publicRoute(
    {
      method: 'post',
      path: '/ordering/:shopId/cancel',
      summary: 'Cancel a phone order',
      description: 'Refused with `order-started` once staff have moved it on or weighed a line.',
      body: ownOrderSchema,
      reply: customerOrderReply,
    },
    ({ params, body }) => own.cancel(params.shopId, body.secret),
  );
}
