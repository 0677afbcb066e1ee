import type { Api } from '#server/platform/http/api.ts';
import { translateTo } from '#server/platform/runtime/languages.ts';
import { newPhoneOrderSchema, slotsQuerySchema } from '#shared/phone-orders/new-order.ts';
import { placedOrderReply, slotsReply } from '#shared/phone-orders/replies.ts';
import type { PlacePhoneOrder } from './placing.ts';
import type { SlotsOf } from './slots.ts';

export function addPlacingRoutes(
  { publicRoute }: Api,
  slotsOf: SlotsOf,
  place: PlacePhoneOrder,
): void {
  publicRoute(
    {
      method: 'get',
      path: '/ordering/:shopId/slots',
      summary: 'List a day’s pickup times',
      description: 'Those that can still be asked for. A day that is not on offer has none.',
      query: slotsQuerySchema,
      reply: slotsReply,
    },
    ({ params: { shopId }, query }) => slotsOf(shopId, query.date),
  );

  publicRoute(
    {
      method: 'post',
      path: '/ordering/:shopId/orders',
      summary: 'Place a phone order',
      description: 'Send a random key, such as a UUID. A resend with it is given the same order.',
      body: newPhoneOrderSchema,
      isIdempotent: true,
      reply: placedOrderReply,
      status: 201,
    },
    ({ params: { shopId }, idempotencyKey: key, address, body, t }) => {
      const { locale } = body.locale ? translateTo(body.locale, t.locale) : t;
      return place({ shopId, key, address }, { ...body, locale });
    },
  );
}
