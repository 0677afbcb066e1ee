import { isDeepStrictEqual } from 'node:util';
import type { ScreenRecord } from '#server/fleet/screens/service.ts';
import type { Shops } from '#server/fleet/shops/service.ts';
import { createKeyedQueue } from '#server/platform/runtime/keyed-queue.ts';
import { idFor } from '#server/platform/runtime/random.ts';
import { createPacer } from '#server/platform/runtime/time-slices.ts';
import type { Catalogues } from '#server/selling/catalogue/service.ts';
import { Refusal } from '#shared/core/refusal.ts';
import type { Order } from '#shared/orders/order.ts';
import { priceOrder, type NewOrder } from '#shared/orders/price-order.ts';
import { isOpen } from '#shared/screens/opening-hours.ts';
import { toOrder, type OrderModel, type OrderRecord } from './model.ts';
import { createNumbering } from './numbering.ts';

export interface Placing {
  /** The same key from the same kiosk gives the same order, however often and wherever it is sent. */
  place: (kiosk: ScreenRecord, key: string, order: NewOrder) => Promise<Order>;
  lookUp: (kiosk: ScreenRecord, key: string) => Promise<Order | null>;
}

/** All that the customer asked for. The order of a line's choices means nothing. */
const contentsOf = ({ name, lines }: NewOrder): unknown => [
  name || '',
  ...lines.map(({ productId, quantity, pieces, choiceIds = [], note }) => [
    [productId, quantity, pieces, note || ''],
    choiceIds.toSorted(),
  ]),
];

const asAsked = ({ name, lines }: OrderRecord): NewOrder => ({
  name,
  lines: lines.map((line) => ({ ...line, choiceIds: line.choices?.map(({ id }) => id) })),
});

export function createPlacing(model: OrderModel, shops: Shops, catalogues: Catalogues): Placing {
  const numberOrder = createNumbering(model);
  // A resend or a look-up waits for the first copy, or it could deny an order that is then stored.
  const inTurn = createKeyedQueue({ maxLength: 100, maxWaitMs: 10_000 });
  // Thousands of pieces under many multi-buys are slow to price, and a refusal counts to no limit.
  const atPace = createPacer();

  async function placeNew(kiosk: ScreenRecord, _id: string, order: NewOrder): Promise<OrderRecord> {
    const { _id: screenId, businessId, shopId } = kiosk;
    const [shop, menu] = await Promise.all([
      shops.requireWithPast(businessId, shopId),
      catalogues.menuFor(businessId, shopId),
    ]);
    const now = Date.now();
    if (!isOpen(shop, now)) throw new Refusal('shop-closed');
    const priced = await atPace(businessId, () => priceOrder(menu, order, _id, now));
    const placeBy = order.placeBy ? Date.parse(order.placeBy) : Infinity;
    return numberOrder({ _id, businessId, shopId, screenId, ...priced }, shop, placeBy);
  }

  return {
    async place(kiosk, key, order) {
      const _id = idFor(kiosk._id, key);
      // Looked for first, since the shop may have closed or sold out after it was placed.
      const findOrPlace = async (): Promise<OrderRecord> =>
        (await model.findById(_id).lean()) ?? placeNew(kiosk, _id, order);
      const record = await inTurn(_id, findOrPlace);
      if (!isDeepStrictEqual(contentsOf(asAsked(record)), contentsOf(order)))
        throw new Refusal('key-reused');
      return toOrder(record);
    },

    async lookUp(kiosk, key) {
      const _id = idFor(kiosk._id, key);
      const record = await inTurn(_id, () => model.findById(_id).lean().exec());
      return record && toOrder(record);
    },
  };
}
