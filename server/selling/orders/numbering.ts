import { setTimeout as sleep } from 'node:timers/promises';
import { isDuplicateKey } from '#server/platform/db/database.ts';
import { createKeyedQueue } from '#server/platform/runtime/keyed-queue.ts';
import { Refusal } from '#shared/core/refusal.ts';
import type { ShopWithPast } from '#shared/reports/plays/placements.ts';
import { wallTimeAt } from '#shared/schedule/zone.ts';
import { lastOrderOf, type OrderModel, type OrderRecord } from './model.ts';
import { dayInTrade } from './trading-day.ts';

const MAX_ATTEMPTS = 50;

type GivenHere = 'day' | 'hour' | 'number' | 'status' | `${'placed' | 'ready' | 'moved'}At`;

/** Only an order for a slot brings its own `day`. */
export type Unnumbered = Omit<OrderRecord, GivenHere> & { day?: string };

export interface Placement {
  order: Unnumbered;
  shop: ShopWithPast;
  placeBy: number;
}

/** Counts an order against a channel's limits, and gives it as it is to be stored, or its refusal. */
export type Admit = (order: Unnumbered) => Unnumbered | Refusal;

/** Reads what the limits need for a batch of one shop's orders. It runs again for each attempt. */
export type Gate = (shopId: string, batch: Unnumbered[], now: number) => Promise<Admit>;

/** Stores an order under its day's next number, unless one with its id is there already. */
export type NumberOrder = (placement: Placement) => Promise<OrderRecord>;

type Waiting = Placement & { outcome?: OrderRecord | Refusal };

function numbered(
  order: Unnumbered & { day: string },
  last: OrderRecord | null | undefined,
  timeZone: string,
  now: number,
): OrderRecord {
  // Times rise with numbers, whichever server's clock gave them.
  const placedAt = new Date(Math.max(now, (last?.placedAt.getTime() ?? 0) + 1));
  return {
    ...order,
    hour: new Date(wallTimeAt(order.pickupAt?.getTime() ?? now, timeZone)).getUTCHours(),
    number: (last?.number ?? 0) + 1,
    status: 'new',
    placedAt,
    readyAt: null,
    movedAt: placedAt,
  };
}

/**
 * The unique index settles who gets a number, so there is no counter to leave a gap. One write takes
 * all of a shop's orders that are waiting: one by one, a busy server would never let another in.
 */
export function createNumbering(model: OrderModel, gate: Gate): NumberOrder {
  const inTurn = createKeyedQueue({ maxLength: 500, maxWaitMs: 10_000 });
  const waiting = new Set<Waiting>();

  async function storeWaiting(shop: ShopWithPast): Promise<void> {
    const batch = [...waiting].filter((entry) => entry.shop.id === shop.id && !entry.outcome);
    const orders = batch.map(({ order }) => order);
    const now = Date.now();
    const today = await dayInTrade(model, shop, now);
    // Read first: if what follows is out of date, the next number is taken and the write fails.
    const lastOn = new Map<string, OrderRecord | null>();
    for (const day of new Set(orders.map((order) => order.day ?? today)))
      lastOn.set(day, await lastOrderOf(model, shop.id, day));
    // And this second, or an order that took the last place could be refused on its resend.
    const admit = await gate(shop.id, orders, now);
    const found = await model.find({ _id: { $in: orders.map(({ _id }) => _id) } }).lean();
    const outcomes = new Map<string, Waiting['outcome']>(found.map((each) => [each._id, each]));

    const added: OrderRecord[] = [];
    for (const { order, placeBy } of batch) {
      if (outcomes.has(order._id)) continue;
      // Checked last of all, since an order may have waited long for its turn.
      const admitted = Date.now() > placeBy ? new Refusal('order-expired') : admit(order);
      if (admitted instanceof Refusal) {
        outcomes.set(order._id, admitted);
        continue;
      }
      const { day = today } = admitted;
      const record = numbered({ ...admitted, day }, lastOn.get(day), shop.timeZone, now);
      lastOn.set(day, record);
      added.push(record);
      outcomes.set(record._id, record);
    }

    try {
      if (added.length > 0) await model.insertMany(added, { ordered: true, lean: true });
    } catch (error) {
      // Those before the clash are stored, and the next attempt finds them.
      if (isDuplicateKey(error)) return;
      throw error;
    }
    for (const entry of batch) entry.outcome = outcomes.get(entry.order._id);
  }

  return async (placement) => {
    const entry: Waiting = { ...placement };
    waiting.add(entry);
    try {
      await inTurn(entry.shop.id, async () => {
        for (let attempt = 0; !entry.outcome && attempt < MAX_ATTEMPTS; attempt += 1) {
          // Another server took the number. A random pause keeps the two from clashing again.
          if (attempt > 0) await sleep(Math.random() * attempt * 4);
          await storeWaiting(entry.shop);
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
