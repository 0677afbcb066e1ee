import type { PipelineStage } from 'mongoose';
import type { Shops } from '#server/fleet/shops/service.ts';
import { COMING_PER_PAGE, MAX_KINDS_PER_PRODUCT } from '#shared/orders/coming-up.ts';
import type { ComingDay, ComingDayQuery, ComingUp } from '#shared/orders/coming-up.ts';
import type { ProductTotal } from '#shared/orders/coming-up.ts';
import { OPEN_STATUSES } from '#shared/orders/order.ts';
import { midnightOf } from '#shared/reports/plays/days.ts';
import { DAY_MS } from '#shared/schedule/zone.ts';
import { tradingDayAt } from '#shared/screens/trading-day.ts';
import { INDEXES, toOrder, type OrderModel } from './model.ts';

/** A shop's open pre-orders, whether or not they are due. */
export interface ComingOrders {
  comingUp: (businessId: string, shopId: string) => Promise<ComingUp>;
  comingOn: (businessId: string, shopId: string, query: ComingDayQuery) => Promise<ComingDay>;
}

const hint = INDEXES.byQueue;
const status = { $in: OPEN_STATUSES };

/** In any time zone, a trading day's slots lie between these. They only narrow the index's scan. */
const earliestOn = (day: string): Date => new Date(midnightOf(day) - DAY_MS);
const latestOn = (day: string): Date => new Date(midnightOf(day) + 3 * DAY_MS);

const SUMS = {
  quantity: { $sum: '$quantity' },
  readyQuantity: { $sum: '$readyQuantity' },
  noteCount: { $sum: '$noteCount' },
};
const ifPieces = (value: unknown): object => ({ $cond: ['$pieces', value, '$$REMOVE'] });

/** Added up by the database, so that the size of a day costs this process nothing. */
const TOTALS: PipelineStage[] = [
  { $unwind: '$lines' },
  { $replaceWith: { $mergeObjects: ['$lines', { status: '$status', placedAt: '$placedAt' }] } },
  {
    $set: {
      readyQuantity: { $cond: [{ $eq: ['$status', 'ready'] }, '$quantity', 0] },
      noteCount: { $cond: [{ $gt: ['$note', ''] }, 1, 0] },
      // A product that was renamed between two orders is still one product, by its later name.
      named: { at: '$placedAt', name: '$name' },
    },
  },
  {
    $group: {
      _id: {
        product: { productId: '$productId', unit: '$unit' },
        choiceIds: { $sortArray: { input: { $ifNull: ['$choices.id', []] }, sortBy: 1 } },
        pieceWeight: ifPieces({ $round: { $divide: ['$quantity', '$pieces'] } }),
      },
      choices: { $max: { $ifNull: ['$choices.name', []] } },
      named: { $max: '$named' },
      pieces: { $sum: '$pieces' },
      ...SUMS,
    },
  },
  { $sort: { quantity: -1, _id: 1 } },
  {
    $group: {
      _id: '$_id.product',
      named: { $max: '$named' },
      ...SUMS,
      kinds: {
        $push: {
          choices: '$choices',
          pieceWeight: ifPieces('$_id.pieceWeight'),
          pieces: ifPieces('$pieces'),
          quantity: '$quantity',
          readyQuantity: '$readyQuantity',
          noteCount: '$noteCount',
        },
      },
    },
  },
  {
    $set: {
      productId: '$_id.productId',
      unit: '$_id.unit',
      name: '$named.name',
      kinds: { $slice: ['$kinds', MAX_KINDS_PER_PRODUCT] },
    },
  },
  { $sort: { _id: 1 } },
  { $unset: ['_id', 'named'] },
];

const byName = new Intl.Collator('en', { numeric: true });

export function createComingOrders(model: OrderModel, shops: Shops): ComingOrders {
  return {
    async comingUp(businessId, shopId) {
      const [shop] = await shops.listWithPast(businessId, [shopId]);
      if (!shop) return { days: [] };
      const today = tradingDayAt(shop, Date.now());
      // The index alone answers this, which every open counter follows.
      const stages: PipelineStage[] = [
        { $match: { shopId, status, pickupAt: { $gte: earliestOn(today) }, day: { $gte: today } } },
        { $group: { _id: '$day', orderCount: { $sum: 1 } } },
        { $sort: { _id: 1 } },
        { $project: { _id: 0, day: '$_id', orderCount: 1 } },
      ];
      return { days: await model.aggregate<ComingUp['days'][number]>(stages, { hint }) };
    },

    async comingOn(businessId, shopId, { date: day, page: asked }) {
      const pickupAt = { $gte: earliestOn(day), $lt: latestOn(day) };
      const filter = { businessId, shopId, status, pickupAt, day };
      const orderCount = await model.countDocuments(filter, { hint });
      const page = Math.min(asked, Math.ceil(orderCount / COMING_PER_PAGE) || 1);
      const [totals, records] = await Promise.all([
        model.aggregate<ProductTotal>([{ $match: filter }, ...TOTALS], { hint }),
        model
          .find(filter)
          .hint(hint)
          .sort({ pickupAt: 1, number: 1 })
          .skip((page - 1) * COMING_PER_PAGE)
          .limit(COMING_PER_PAGE)
          .lean(),
      ]);
      totals.sort((one, other) => byName.compare(one.name, other.name));
      return { day, orderCount, totals, page, orders: records.map(toOrder) };
    },
  };
}
