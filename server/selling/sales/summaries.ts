import type { Model, PipelineStage } from 'mongoose';
import { isDuplicateKey } from '#server/platform/db/database.ts';
import { INDEXES, type OrderModel, type OrderRecord } from '#server/selling/orders/service.ts';
import { daysIn } from '#shared/reports/plays/days.ts';
import { covers, type Period } from '#shared/reports/plays/period.ts';
import { ORDERS_A_PAGE, type Page, type SummaryRecord } from './model.ts';
import { summarise, type Summary } from './summary.ts';

// Keeps one round short, since a server that is stopping waits for it.
const ORDERS_A_ROUND = 5000;

const UNUSED_FIELDS = '-businessId -shopId -screenId -day -moveKeys -name -lines.id -lines.note';

export interface SalesModels {
  orders: OrderModel;
  summaries: Model<SummaryRecord>;
}

/** The shops and days that a report is about. */
export type Scope = Period & { businessId: string; shopId?: string };

export interface DatedSummary extends Summary {
  day: string;
}

const idOf = ({ shopId, day, page }: Page): string => `${shopId}:${day}:${page}`;

/** Oldest first, and without the fields that no summary needs. */
function ordersOn(orders: OrderModel, { page, ...shopDay }: Page): Promise<OrderRecord[]> {
  const number = { $gt: page * ORDERS_A_PAGE, $lte: (page + 1) * ORDERS_A_PAGE };
  const found = orders.find({ ...shopDay, number }).hint(INDEXES.byNumber);
  return found.select(UNUSED_FIELDS).sort('number').lean().exec();
}

/** The pages with an order that is new, or has changed since it was summarised. */
function findStalePages(orders: OrderModel, filter: object, maxOrders?: number): Promise<Page[]> {
  const page = { $floor: { $divide: [{ $subtract: ['$number', 1] }, ORDERS_A_PAGE] } };
  const stages: PipelineStage[] = [
    { $match: { isSummarised: null, ...filter } },
    ...(maxOrders ? [{ $limit: maxOrders }] : []),
    { $group: { _id: { businessId: '$businessId', shopId: '$shopId', day: '$day', page } } },
    { $replaceWith: '$_id' },
  ];
  return orders.aggregate<Page>(stages, { hint: INDEXES.bySummarised }).exec();
}

/** Oldest first. A stale page is worked out from its orders, so no report waits for a refresh. */
export async function* readSummaries(
  { orders, summaries }: SalesModels,
  scope: Scope,
): AsyncGenerator<DatedSummary> {
  const { businessId, shopId, from, to } = scope;
  const filter = { businessId, ...(shopId && { shopId }) };
  // Before the summaries: an order that is found marked had its summary written before that.
  const stale = await findStalePages(orders, { ...filter, day: { $gte: from, $lte: to } });

  // A day at a time, so that other requests are answered in between.
  for (const day of daysIn(scope)) {
    const stored = await summaries.find({ ...filter, day }).lean();
    const pages = new Map<string, Page & { summary?: string }>(
      [...stored, ...stale.filter((page) => page.day === day)].map((page) => [idOf(page), page]),
    );
    for (const page of [...pages.values()].sort((one, other) => one.page - other.page)) {
      if (!covers(scope, page.shopId, day)) continue;
      const summary = page.summary
        ? (JSON.parse(page.summary) as Summary)
        : summarise(await ordersOn(orders, page));
      yield { day, ...summary };
    }
  }
}

/**
 * Makes a summary afresh from its orders, and only then marks them, so a crash at any point leaves
 * the page stale and never wrong. In a transaction, a crash would leave the counter's orders locked.
 */
async function refreshPage({ orders, summaries }: SalesModels, page: Page): Promise<void> {
  const _id = idOf(page);
  // Read before the orders, so that a slow server cannot replace a newer summary with its own.
  const revision = (await summaries.findById(_id, 'revision').lean())?.revision ?? 0;
  const read = await ordersOn(orders, page);
  const unmarked = read.filter(({ isSummarised }) => !isSummarised);
  if (unmarked.length === 0) return;

  const record = { _id, ...page, revision: revision + 1, summary: JSON.stringify(summarise(read)) };
  try {
    await summaries.replaceOne({ _id, revision }, record, { upsert: true });
  } catch (error) {
    if (isDuplicateKey(error)) return;
    throw error;
  }

  // One that has been moved or weighed since it was read stays unmarked.
  await orders.bulkWrite(
    unmarked.map(({ _id: id, status, readyAt, movedAt, weighings }) => ({
      updateOne: {
        filter: { _id: id, status, readyAt, movedAt, weighings: weighings ?? null },
        update: { isSummarised: true },
      },
    })),
  );

  const wasErasedMeanwhile = !(await orders.exists({ _id: read[0]?._id }));
  if (wasErasedMeanwhile) await summaries.deleteOne({ _id });
}

/** Any number of servers may do this at once. Returns how many pages were stale. */
export async function refreshSummaries(models: SalesModels): Promise<number> {
  const stale = await findStalePages(models.orders, {}, ORDERS_A_ROUND);
  for (const page of stale) await refreshPage(models, page);
  return stale.length;
}
