import { isDeepStrictEqual } from 'node:util';
import type { Collection } from 'mongodb';
import { Refusal } from '#shared/protocol/refusal.ts';
import { localDateAt, wallTimeAt } from '#shared/schedule/zone.ts';
import type { Order } from '#shared/shop/order.ts';
import { priceOrder, type NewOrder } from '#shared/shop/price-order.ts';
import type { Catalogues } from '../catalogue/service.ts';
import { createContestedWrite } from '../platform/contested-write.ts';
import { isDuplicateKey } from '../platform/database.ts';
import { idFor } from '../platform/random.ts';
import type { ScreenRecord } from '../screens/service.ts';
import type { Shops } from '../shops/service.ts';
import { describe, type OrderRecord } from './model.ts';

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
  const write = createContestedWrite();

  // The unique index settles who gets a number, so there is no counter to leave a gap.
  async function insertNext(order: Omit<OrderRecord, 'number'>): Promise<OrderRecord | undefined> {
    const { _id, shopId, day } = order;
    const last = await stored.findOne({ shopId, day }, { sort: { number: -1 } });
    const record = { ...order, number: (last?.number ?? 0) + 1 };
    try {
      await stored.insertOne(record);
      return record;
    } catch (error) {
      if (!isDuplicateKey(error)) throw error;
      return (await stored.findOne({ _id })) ?? undefined;
    }
  }

  async function placeNew(kiosk: ScreenRecord, _id: string, order: NewOrder): Promise<OrderRecord> {
    const { businessId, shopId } = kiosk;
    const [{ timeZone }, menu] = await Promise.all([
      shops.require(businessId, shopId),
      catalogues.menuFor(businessId, shopId),
    ]);
    const now = new Date();
    const record: Omit<OrderRecord, 'number'> = {
      _id,
      businessId,
      shopId,
      day: localDateAt(now.getTime(), timeZone),
      hour: new Date(wallTimeAt(now.getTime(), timeZone)).getUTCHours(),
      status: 'new',
      ...priceOrder(menu, order),
      placedAt: now,
      readyAt: null,
      movedAt: now,
    };
    return write(shopId, () => insertNext(record));
  }

  return async (kiosk, key, order) => {
    const _id = idFor(kiosk._id, key);
    // Looked for first, since what it holds may have sold out after it was placed.
    const record = (await stored.findOne({ _id })) ?? (await placeNew(kiosk, _id, order));
    if (!isDeepStrictEqual(contentsOf(record), contentsOf(order))) throw new Refusal('key-reused');
    return describe(record);
  };
}
