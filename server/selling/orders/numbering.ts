import { setTimeout as sleep } from 'node:timers/promises';
import { isDuplicateKey } from '#server/platform/db/database.ts';
import { createKeyedQueue } from '#server/platform/runtime/keyed-queue.ts';
import { msg } from '#shared/core/message.ts';
import { Refusal } from '#shared/core/refusal.ts';
import { MAX_KIOSK_ORDERS } from '#shared/orders/order-rules.ts';
import type { PricedOrder } from '#shared/orders/price-order.ts';
import type { ShopWithPast } from '#shared/reports/plays/placements.ts';
import { DAY_MS, wallTimeAt } from '#shared/schedule/zone.ts';
import { INDEXES, lastOrderOf, type OrderModel, type OrderRecord } from './model.ts';
import { dayInTrade } from './trading-day.ts';

const MAX_ATTEMPTS = 50;
const TOO_MANY = msg(
  'This kiosk has taken {max} orders in 24 hours. Please order at the counter.',
  { max: MAX_KIOSK_ORDERS },
);

export type Unnumbered = PricedOrder & Record<'_id' | 'businessId' | 'shopId' | 'screenId', string>;

/** Stores an order under its shop's next number, unless one with its id is there already. */
export type NumberOrder = (
  order: Unnumbered,
  shop: ShopWithPast,
  placeBy: number,
) => Promise<OrderRecord>;

interface Waiting {
  order: Unnumbered;
  placeBy: number;
  outcome?: OrderRecord | Refusal;
}

/**
 * The unique index settles who gets a number, so there is no counter to leave a gap. One write takes
 * all of a shop's orders that are waiting: one by one, a busy server would never let another in.
 */
export function createNumbering(model: OrderModel): NumberOrder {
  const inTurn = createKeyedQueue({ maxLength: 500, maxWaitMs: 10_000 });
  const waiting = new Set<Waiting>();

  async function countByKiosk(batch: Waiting[], now: number): Promise<Map<string, number>> {
    const taken = new Map<string, number>();
    for (const screenId of new Set(batch.map(({ order }) => order.screenId))) {
      const lately = { screenId, placedAt: { $gt: new Date(now - DAY_MS) } };
      taken.set(screenId, await model.countDocuments(lately, { hint: INDEXES.byKiosk }));
    }
    return taken;
  }

  async function storeWaiting(shop: ShopWithPast): Promise<void> {
    const { id: shopId, timeZone } = shop;
    const batch = [...waiting].filter(({ order, outcome }) => order.shopId === shopId && !outcome);
    const now = Date.now();
    const day = await dayInTrade(model, shop, now);
    const hour = new Date(wallTimeAt(now, timeZone)).getUTCHours();
    // Read first: if what follows is out of date, the next number is taken and the write fails.
    let last = await lastOrderOf(model, shopId, day);
    // And this second, or an order that took a kiosk's last place could be refused on its resend.
    const taken = await countByKiosk(batch, now);
    const ids = batch.map(({ order }) => order._id);
    const found = await model.find({ _id: { $in: ids } }).lean();
    const records = new Map<string, OrderRecord>(found.map((record) => [record._id, record]));

    const added: OrderRecord[] = [];
    const late = new Set<Waiting>();
    for (const entry of batch) {
      const { order, placeBy } = entry;
      if (records.has(order._id)) continue;
      // Checked last of all, since an order may have waited long for its turn.
      if (Date.now() > placeBy) {
        late.add(entry);
        continue;
      }
      const count = taken.get(order.screenId) ?? 0;
      taken.set(order.screenId, count + 1);
      if (count >= MAX_KIOSK_ORDERS) continue;

      // Times rise with numbers, whichever server's clock gave them.
      const placedAt: Date = new Date(Math.max(now, (last?.placedAt.getTime() ?? 0) + 1));
      const number: number = (last?.number ?? 0) + 1;
      last = {
        ...order,
        day,
        hour,
        number,
        status: 'new',
        placedAt,
        readyAt: null,
        movedAt: placedAt,
      };
      added.push(last);
      records.set(last._id, last);
    }

    try {
      if (added.length > 0) await model.insertMany(added, { ordered: true, lean: true });
    } catch (error) {
      // Those before the clash are stored, and the next attempt finds them.
      if (isDuplicateKey(error)) return;
      throw error;
    }
    for (const entry of batch) {
      entry.outcome =
        records.get(entry.order._id) ??
        (late.has(entry)
          ? new Refusal('order-expired')
          : new Refusal('too-many-requests', TOO_MANY));
    }
  }

  return async (order, shop, placeBy) => {
    const entry: Waiting = { order, placeBy };
    waiting.add(entry);
    try {
      await inTurn(order.shopId, async () => {
        for (let attempt = 0; !entry.outcome && attempt < MAX_ATTEMPTS; attempt += 1) {
          // Another server took the number. A random pause keeps the two from clashing again.
          if (attempt > 0) await sleep(Math.random() * attempt * 4);
          await storeWaiting(shop);
        }
      });
    } catch (error) {
      // Its turn may have come too late, after another's write had stored it.
      if (!entry.outcome) throw error;
    } finally {
      waiting.delete(entry);
    }
    const outcome = entry.outcome ?? new Refusal('unavailable');
    if (outcome instanceof Refusal) throw outcome;
    return outcome;
  };
}
