import { LRUCache } from 'lru-cache';
import { createLanes } from '#server/platform/runtime/keyed-queue.ts';
import { INDEXES, type OrderModel } from '#server/selling/orders/service.ts';
import type { BoughtTogether } from '#shared/orders/bought-together.ts';
import { dateOf } from '#shared/schedule/calendar-words.ts';
import { DAY_MS, MINUTE_MS } from '#shared/schedule/zone.ts';
import { entryIn } from './lines.ts';

const RECENT = { days: 28, orders: 2000 };
/** With less than this, a pair may be chance, or one customer's habit. */
const EVIDENCE = { orders: 20, together: 5, share: 0.1 };
/** An order for a whole office says little about what goes with what, and is slow to count. */
const LARGEST_BASKET = 10;
const PARTNERS = 3;

/** Each basket lists its products once. */
export function findBoughtTogether(baskets: string[][]): BoughtTogether {
  const usual = baskets.filter(({ length }) => length <= LARGEST_BASKET);
  if (usual.length < EVIDENCE.orders) return {};

  // A product's count beside itself is how many orders held it.
  const counts = new Map<string, Map<string, number>>();
  for (const basket of usual) {
    for (const id of basket) {
      const beside = entryIn(counts, id, () => new Map<string, number>());
      for (const other of basket) beside.set(other, (beside.get(other) ?? 0) + 1);
    }
  }
  const entries = [...counts].map(([id, beside]): [string, string[]] => {
    const enough = Math.max(EVIDENCE.together, EVIDENCE.share * (beside.get(id) ?? 0));
    const partners = [...beside]
      .filter(([other, orders]) => other !== id && orders >= enough)
      .sort(([one, more], [other, fewer]) => fewer - more || (one < other ? -1 : 1));
    return [id, partners.slice(0, PARTNERS).map(([other]) => other)];
  });
  return Object.fromEntries(entries.filter(([, partners]) => partners.length > 0));
}

export type ReadBoughtTogether = (businessId: string, shopId: string) => Promise<BoughtTogether>;

export function createBoughtTogether(orders: OrderModel): ReadBoughtTogether {
  const known = new LRUCache<string, BoughtTogether>({ max: 2000, ttl: 10 * MINUTE_MS });
  // After a restart every kiosk asks at once, and none is in a hurry.
  const inLane = createLanes(1);

  async function read(businessId: string, shopId: string): Promise<BoughtTogether> {
    const day = { $gte: dateOf(Date.now() - RECENT.days * DAY_MS) };
    // What has only been ordered ahead is not yet bought, and must not crowd out what was.
    const pickupAt = { $not: { $gt: new Date() } };
    const [found] = await orders.aggregate<{ baskets: string[][] }>(
      [
        { $match: { businessId, shopId, day, pickupAt } },
        { $sort: { day: -1, number: -1 } },
        { $limit: RECENT.orders },
        { $match: { status: { $ne: 'cancelled' } } },
        { $group: { _id: null, baskets: { $push: { $setUnion: '$lines.productId' } } } },
      ],
      { hint: INDEXES.byNumber },
    );
    const together = findBoughtTogether(found?.baskets ?? []);
    known.set(shopId, together);
    return together;
  }

  return async (businessId, shopId) =>
    known.get(shopId) ?? inLane(businessId, () => read(businessId, shopId));
}
