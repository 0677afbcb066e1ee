import { Refusal } from '#shared/protocol/refusal.ts';
import { newOrderSchema } from '#shared/shop/price-order.ts';
import { orderReply } from '#shared/shop/replies.ts';
import type { Screens } from '../screens/service.ts';
import type { Api } from '../transport/api.ts';
import type { Orders } from './service.ts';

interface Dependencies {
  orders: Orders;
  screens: Screens;
}

export function addOrderRoutes({ screenRoute }: Api, { orders, screens }: Dependencies): void {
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
    async ({ screenToken, idempotencyKey, body }) => {
      const screen = await screens.authenticate(screenToken);
      if (screen.role !== 'kiosk') throw new Refusal('forbidden', 'Only a kiosk can place orders.');
      return orders.place(screen, idempotencyKey, body);
    },
  );
}
