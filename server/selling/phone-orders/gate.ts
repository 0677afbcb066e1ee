import type { Shops } from '#server/fleet/shops/service.ts';
import { countInSlots, lastSerialIn } from '#server/selling/orders/service.ts';
import type { Gate, OrderModel } from '#server/selling/orders/service.ts';
import { Refusal } from '#shared/core/refusal.ts';
import type { Slot } from '#shared/phone-orders/slots.ts';
import { readLimits } from './limits.ts';
import { slotFor } from './ordering-shop.ts';

const isSlot = (found: Slot | Refusal | undefined): found is Slot =>
  found !== undefined && !(found instanceof Refusal);

/** The last word on a phone order: its slot, and the limits. */
export function phoneGate(model: OrderModel, shops: Shops): Gate {
  return async (shopId, batch, now) => {
    let serial = await lastSerialIn(model, shopId);
    // Read again after the serial, so that an order which has waited is not judged by old settings.
    const [current] = await shops.listWithPast(batch[0]?.businessId ?? '', [shopId]);
    if (!current?.phoneOrders) return () => new Refusal('phone-orders-off');
    const shop = { ...current, phoneOrders: current.phoneOrders };
    const asked = new Map(batch.map(({ pickupAt }) => [pickupAt?.getTime(), pickupAt]));
    const found = new Map([...asked].map(([time, date]) => [time, slotFor(shop, date, now)]));
    const slots = [...found.values()].filter(isSlot);
    const [counts, spend] = await Promise.all([
      countInSlots(model, shopId, slots),
      readLimits(model, shop, batch, now),
    ]);
    const held = new Map(slots.map((slot, index) => [slot, counts[index] ?? 0]));

    return (order) => {
      const slot = found.get(order.pickupAt?.getTime());
      if (slot instanceof Refusal) return slot;
      const count = (slot && held.get(slot)) ?? 0;
      const refusal =
        count < shop.phoneOrders.ordersPerSlot ? spend(order) : new Refusal('slot-full');
      if (refusal) return refusal;
      if (slot) held.set(slot, count + 1);
      serial += 1;
      return { ...order, serial };
    };
  };
}
