import { isDeepStrictEqual } from 'node:util';
import type { Collection } from 'mongodb';
import { Refusal } from '#shared/protocol/refusal.ts';
import type { Order } from '#shared/shop/order.ts';
import { priceOrder, type NewOrder } from '#shared/shop/price-order.ts';
import type { Catalogues } from '../catalogue/service.ts';
import { createKeyedQueue } from '../platform/keyed-queue.ts';
import { idFor } from '../platform/random.ts';
import type { ScreenRecord } from '../screens/service.ts';
import type { Shops } from '../shops/service.ts';
import { describe, type OrderRecord } from './model.ts';
import { createNumbering } from './numbering.ts';

/** The same key from the same kiosk gives the same order, however often and wherever it is sent. */
export type PlaceOrder = (kiosk: ScreenRecord, key: string, order: NewOrder) => Promise<Order>;

interface Dependencies {
  stored: Collection<OrderRecord>;
  catalogues: Catalogues;
  shops: Shops;
}

const contentsOf = ({ lines }: NewOrder): unknown =>
  lines.map(({ productId, quantity }) => [productId, quantity]);

export function createPlacing({ stored, catalogues, shops }: Dependencies): PlaceOrder {
  const numberOrder = createNumbering(stored);
  // A resend waits for its first copy, or it could be refused an order that is then stored.
  const inTurn = createKeyedQueue({ maxLength: 100, maxWaitMs: 10_000 });

  async function placeNew(kiosk: ScreenRecord, _id: string, order: NewOrder): Promise<OrderRecord> {
    const { _id: screenId, businessId, shopId } = kiosk;
    const [{ timeZone }, menu] = await Promise.all([
      shops.require(businessId, shopId),
      catalogues.menuFor(businessId, shopId),
    ]);
    return numberOrder({ _id, businessId, shopId, screenId, ...priceOrder(menu, order) }, timeZone);
  }

  return async (kiosk, key, order) => {
    const _id = idFor(kiosk._id, key);
    // Looked for first, since what it holds may have sold out after it was placed.
    const findOrPlace = async (): Promise<OrderRecord> =>
      (await stored.findOne({ _id })) ?? placeNew(kiosk, _id, order);
    const record = await inTurn(_id, findOrPlace);
    if (!isDeepStrictEqual(contentsOf(record), contentsOf(order))) throw new Refusal('key-reused');
    return describe(record);
  };
}
