// These count stored orders, so they hold across servers and a refused order uses up nothing.
import type { QueryFilter } from 'mongoose';
import { INDEXES, type OrderModel, type OrderRecord } from '#server/selling/orders/service.ts';
import type { Unnumbered } from '#server/selling/orders/service.ts';
import { msg } from '#shared/core/message.ts';
import { Refusal, type RefusalCode } from '#shared/core/refusal.ts';
import { OPEN_STATUSES } from '#shared/orders/order.ts';
import { DAY_MS, MINUTE_MS, wallTimeOf } from '#shared/schedule/zone.ts';
import type { OpeningPeriod } from '#shared/screens/shop.ts';
import type { OrderingShop } from './ordering-shop.ts';

export const LIMITS = {
  inQuarterHour: { address: 100, shop: 1000 },
  inDay: { address: 500, shop: 3000 },
  /** Less than the counter's queue holds, so that the kiosks' orders stay in sight. */
  waiting: { address: 100, shop: 150 },
  ahead: { address: 500, shop: 5000 },
  /** Or whoever filled the slots with false orders could fill them again as staff cleared them. */
  cancelledByStaff: { address: 30, shop: Infinity },
} as const;

/** However few slots a shop has, the customers on its own Wi-Fi can book this many places. */
export const LEAST_AHEAD_BY_ADDRESS = 75;
const SHARE_AHEAD_BY_ADDRESS = 0.1;
/** Orders that staff never finish must not shut the shop for good. */
const WAITING_MS = 120 * MINUTE_MS;

const BY_ADDRESS = msg(
  'Too many orders have come from this network. Please try again later, or ask at the counter.',
);
const BY_SHOP = msg(
  'The shop has as many phone orders as it can take. Please try again later, or ask at the counter.',
);

interface Limit {
  address: number;
  shop: number;
  code: RefusalCode;
  counted: QueryFilter<OrderRecord>;
  index: Record<string, 1>;
  appliesTo: (order: Unnumbered) => boolean;
}

function lengthOf({ opens, closes }: OpeningPeriod): number {
  const length = wallTimeOf('1970-01-01', closes) - wallTimeOf('1970-01-01', opens);
  return length > 0 ? length : length + DAY_MS;
}

/** A share of about all the places on offer, so that no one visitor can book them out. */
function mostAheadByAddress({ openingHours, phoneOrders }: OrderingShop): number {
  const { daysAhead, slotMinutes, ordersPerSlot } = phoneOrders;
  const dailyMs = openingHours?.reduce((sum, period) => sum + lengthOf(period) / 7, 0) ?? DAY_MS;
  const places = (dailyMs / MINUTE_MS / slotMinutes) * (daysAhead + 1) * ordersPerSlot;
  const share = Math.round(places * SHARE_AHEAD_BY_ADDRESS);
  return Math.min(LIMITS.ahead.address, Math.max(LEAST_AHEAD_BY_ADDRESS, share));
}

function limitsFor(shop: OrderingShop, now: number): Limit[] {
  const placedWithin = (ms: number): QueryFilter<OrderRecord> => ({
    channel: 'phone',
    placedAt: { $gt: new Date(now - ms) },
  });
  const rate = {
    code: 'too-many-requests',
    index: INDEXES.byPhone,
    appliesTo: () => true,
  } as const;
  const forSlot = {
    code: 'limit-reached',
    appliesTo: ({ pickupAt }: Unnumbered) => Boolean(pickupAt),
  } as const;
  const isOpen = { status: { $in: OPEN_STATUSES } };
  const isAhead = { pickupAt: { $gt: new Date(now) } };
  return [
    { ...LIMITS.inQuarterHour, ...rate, counted: placedWithin(15 * MINUTE_MS) },
    { ...LIMITS.inDay, ...rate, counted: placedWithin(DAY_MS) },
    {
      ...LIMITS.waiting,
      code: 'limit-reached',
      counted: { ...placedWithin(WAITING_MS), ...isOpen, pickupAt: { $exists: false } },
      index: INDEXES.byPhone,
      appliesTo: ({ pickupAt }) => !pickupAt,
    },
    {
      ...LIMITS.ahead,
      ...forSlot,
      address: mostAheadByAddress(shop),
      counted: { ...isAhead, ...isOpen },
      index: INDEXES.bySlot,
    },
    {
      ...LIMITS.cancelledByStaff,
      ...forSlot,
      counted: {
        ...isAhead,
        status: 'cancelled',
        movedAt: { $gt: new Date(now - DAY_MS) },
        isCancelledByCustomer: { $ne: true },
      },
      index: INDEXES.byMove,
    },
  ];
}

interface Tally extends Limit {
  total: number;
  byVisitor: Map<string | undefined, number>;
}

/** Counts the order in and gives nothing, or gives the refusal of the first limit that it meets. */
export type Spend = (order: Unnumbered) => Refusal | undefined;

export async function readLimits(
  model: OrderModel,
  shop: OrderingShop,
  batch: Unnumbered[],
  now: number,
): Promise<Spend> {
  const isInBatch = { $in: ['$visitor', { $literal: batch.map(({ visitor }) => visitor) }] };

  async function tally(limit: Limit): Promise<Tally> {
    const groups = await model
      .aggregate<{ _id: string; count: number }>()
      .match({ shopId: shop.id, ...limit.counted })
      .group({ _id: { $cond: [isInBatch, '$visitor', 'others'] }, count: { $sum: 1 } })
      .hint(limit.index);
    const total = groups.reduce((sum, { count }) => sum + count, 0);
    return { ...limit, total, byVisitor: new Map(groups.map(({ _id, count }) => [_id, count])) };
  }

  const limits = limitsFor(shop, now).filter(({ appliesTo }) => batch.some(appliesTo));
  const tallies = await Promise.all(limits.map(tally));

  return (order) => {
    const applying = tallies.filter(({ appliesTo }) => appliesTo(order));
    const ownIn = ({ byVisitor }: Tally): number => byVisitor.get(order.visitor) ?? 0;
    for (const each of applying) {
      if (ownIn(each) >= each.address) return new Refusal(each.code, BY_ADDRESS);
      if (each.total >= each.shop) return new Refusal(each.code, BY_SHOP);
    }
    for (const each of applying) {
      each.total += 1;
      each.byVisitor.set(order.visitor, ownIn(each) + 1);
    }
    return undefined;
  };
}
