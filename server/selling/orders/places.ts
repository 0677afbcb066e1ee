// A slot's places are counted from its orders, so no tally can drift from them.
import type { Shops } from '#server/fleet/shops/service.ts';
import { msg } from '#shared/core/message.ts';
import { Refusal } from '#shared/core/refusal.ts';
import { slotsOn, type Slot } from '#shared/phone-orders/slots.ts';
import { tradingDayAt } from '#shared/screens/trading-day.ts';
import { INDEXES, type OrderModel, type OrderRecord } from './model.ts';

/**
 * Whatever takes a place reads this first, counts second, and writes with the next one. If another
 * server took one meanwhile, the unique index fails the write, and it all begins again.
 */
export async function lastSerialIn(model: OrderModel, shopId: string): Promise<number> {
  const last = await model
    .findOne({ shopId, serial: { $gt: 0 } }, 'serial')
    .sort('-serial')
    .hint(INDEXES.bySerial)
    .lean();
  return last?.serial ?? 0;
}

/** How many orders each slot holds. Those from before a change of length count where they fall. */
export async function countInSlots(
  model: OrderModel,
  shopId: string,
  slots: readonly Slot[],
): Promise<number[]> {
  if (slots.length === 0) return [];
  const pickupAt = {
    $gte: new Date(Math.min(...slots.map(({ at }) => at))),
    $lt: new Date(Math.max(...slots.map(({ until }) => until))),
  };
  const groups = await model
    .aggregate<{ _id: Date; count: number }>()
    .match({ shopId, pickupAt, status: { $ne: 'cancelled' } })
    .group({ _id: '$pickupAt', count: { $sum: 1 } })
    .hint(INDEXES.bySlot);
  return slots.map(({ at, until }) =>
    groups
      .filter(({ _id }) => _id.getTime() >= at && _id.getTime() < until)
      .reduce((sum, { count }) => sum + count, 0),
  );
}

/**
 * Runs in the transaction that has just brought a cancelled order back, and refuses if others have
 * filled its slot. Once the pickup time has come, its customer may be at the counter, so it passes.
 */
export async function retakePlace(
  model: OrderModel,
  shops: Shops,
  { _id, businessId, shopId, number, pickupAt }: OrderRecord,
): Promise<void> {
  const time = pickupAt?.getTime() ?? 0;
  if (time <= Date.now()) return;
  const [shop] = await shops.listWithPast(businessId, [shopId]);
  if (!shop?.phoneOrders) return;
  const { phoneOrders } = shop;
  const slots = slotsOn({ ...shop, phoneOrders }, tradingDayAt(shop, time)).filter(
    ({ at, until }) => at <= time && time < until,
  );

  const serial = (await lastSerialIn(model, shopId)) + 1;
  const [held = 0] = await countInSlots(model, shopId, slots);
  if (held > phoneOrders.ordersPerSlot) {
    const reason = msg('Order {number} cannot be brought back: its slot is now full.', { number });
    throw new Refusal('slot-full', reason);
  }
  await model.updateOne({ _id }, { serial });
}
