import type { ScreenRecord } from '#server/fleet/screens/service.ts';
import type { Shops } from '#server/fleet/shops/service.ts';
import { idFor } from '#server/platform/runtime/random.ts';
import { pressing } from '#server/platform/runtime/right-of-way.ts';
import { asRequestOf, createPacer } from '#server/platform/runtime/time-slices.ts';
import type { Catalogues } from '#server/selling/catalogue/service.ts';
import { msg } from '#shared/core/message.ts';
import { Refusal } from '#shared/core/refusal.ts';
import { MAX_KIOSK_ORDERS } from '#shared/orders/order-rules.ts';
import type { Order } from '#shared/orders/order.ts';
import { priceOrder, type NewOrder } from '#shared/orders/price-order.ts';
import { DAY_MS } from '#shared/schedule/zone.ts';
import { isOpen } from '#shared/screens/opening-hours.ts';
import { createIntake } from './intake.ts';
import { INDEXES, toOrder, type OrderModel } from './model.ts';
import type { Gate } from './numbering.ts';

const TOO_MANY = msg(
  'This kiosk has taken {max} orders in 24 hours. Please order at the counter.',
  { max: MAX_KIOSK_ORDERS },
);

export interface Placing {
  /** The same key from the same kiosk gives the same order, however often and wherever it is sent. */
  place: (kiosk: ScreenRecord, key: string, order: NewOrder) => Promise<Order>;
  lookUp: (kiosk: ScreenRecord, key: string) => Promise<Order | null>;
}

function kioskGate(model: OrderModel): Gate {
  return async (_shopId, batch, now) => {
    const taken = new Map<string | undefined, number>();
    for (const screenId of new Set(batch.map((order) => order.screenId))) {
      const lately = { screenId, placedAt: { $gt: new Date(now - DAY_MS) } };
      taken.set(screenId, await model.countDocuments(lately, { hint: INDEXES.byKiosk }));
    }
    return (order) => {
      const count = taken.get(order.screenId) ?? 0;
      taken.set(order.screenId, count + 1);
      return count < MAX_KIOSK_ORDERS ? order : new Refusal('too-many-requests', TOO_MANY);
    };
  };
}

export function createPlacing(model: OrderModel, shops: Shops, catalogues: Catalogues): Placing {
  const intake = createIntake(model, kioskGate(model));
  // Thousands of pieces under many multi-buys are slow to price, and a refusal counts to no limit.
  const atPace = createPacer();

  return {
    async place({ _id: screenId, businessId, shopId }, key, order) {
      const _id = idFor(screenId, key);
      const record = await asRequestOf(businessId, () =>
        intake.place(_id, order, async () => {
          const [shop, menu] = await Promise.all([
            shops.requireWithPast(businessId, shopId),
            pressing(() => catalogues.menuFor(businessId, shopId)),
          ]);
          const now = Date.now();
          if (!isOpen(shop, now)) throw new Refusal('shop-closed');
          const priced = await atPace(businessId, () => priceOrder(menu, order, _id, now));
          return { shop, order: { _id, businessId, shopId, screenId, ...priced } };
        }),
      );
      return toOrder(record);
    },

    async lookUp(kiosk, key) {
      const record = await intake.find(idFor(kiosk._id, key));
      return record && toOrder(record);
    },
  };
}
