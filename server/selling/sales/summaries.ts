import { LRUCache } from 'lru-cache';
import type { Connection, Model, PipelineStage } from 'mongoose';
import { isDuplicateKey } from '#server/platform/db/database.ts';
import { digest } from '#server/platform/runtime/random.ts';
import { INDEXES, type OrderModel, type OrderRecord } from '#server/selling/orders/service.ts';
import { daysIn, type DayRange } from '#shared/reports/plays/days.ts';
import { covers, type Period } from '#shared/reports/plays/period.ts';
import { MINUTE_MS } from '#shared/schedule/zone.ts';
import { ORDERS_A_PAGE, summaryModel, type Page, type SummaryRecord } from './model.ts';
import { summarise, type Summary } from './summary.ts';

// Keeps one round short, since a server that is stopping waits for it.
const ORDERS_A_ROUND = 5000;
// Other requests are answered in between.
const SUMMARIES_A_BATCH = 32;

const UNUSED_FIELDS = [
  '-_id -businessId -shopId -screenId -day -name -movedAt -moveKeys -printKeys -isSummarised',
  '-phone -email -locale -secret -dueAt',
  '-lines.id -lines.note -lines.savedCents -lines.choices.priceCents',
].join(' ');

/** The driver would check every character of megabytes that it wrote itself. */
const UNCHECKED = { enableUtf8Validation: false };

export interface SalesModels {
  orders: OrderModel;
  summaries: Model<SummaryRecord>;
  /** Stale pages that were just worked out, so that reports and the refresh do each change once. */
  recent: LRUCache<string, Promise<Summary>>;
}

export const salesModels = (connection: Connection, orders: OrderModel): SalesModels => ({
  orders,
  summaries: summaryModel(connection),
  recent: new LRUCache({ max: 20, ttl: MINUTE_MS, ttlAutopurge: true }),
});

/** The shops and days that a report is about. */
export type Scope = Period & { businessId: string; shopId?: string };

export interface DatedSummary extends Summary {
  day: string;
}

/** Whatever changes an order's sales changes one of these, and never back again. */
type OrderState = Pick<OrderRecord, '_id' | 'status' | 'readyAt' | 'movedAt' | 'weighings'>;

interface StalePage extends Page {
  /** Its orders that are new, or have changed since it was summarised. */
  unmarked: OrderState[];
}

const idOf = ({ shopId, day, page }: Page): string => `${shopId}:${day}:${page}`;

/** One character beyond ASCII would make all of the text several times slower to read back. */
const toAsciiJson = (summary: Summary): string =>
  JSON.stringify(summary).replace(
    /[^ -~]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

function findStalePages(
  orders: OrderModel,
  filter: object,
  maxOrders?: number,
): Promise<StalePage[]> {
  const page = { $floor: { $divide: [{ $subtract: ['$number', 1] }, ORDERS_A_PAGE] } };
  const _id = { businessId: '$businessId', shopId: '$shopId', day: '$day', page };
  const times = { readyAt: '$readyAt', movedAt: '$movedAt' };
  const state = { _id: '$_id', status: '$status', ...times, weighings: '$weighings' };
  const stages: PipelineStage[] = [
    { $match: { isSummarised: null, ...filter } },
    ...(maxOrders ? [{ $limit: maxOrders }] : []),
    { $group: { _id, unmarked: { $push: state } } },
    { $replaceWith: { $mergeObjects: ['$_id', { unmarked: '$unmarked' }] } },
  ];
  return orders.aggregate<StalePage>(stages, { hint: INDEXES.bySummarised }).exec();
}

/**
 * From its orders. `revision` is its stored summary's, read after the page was found stale: any
 * later change is then either among the unmarked orders, or in a later revision.
 */
function summariseStale(
  { orders, recent }: SalesModels,
  stale: StalePage,
  revision = 0,
): Promise<Summary> {
  const key = digest(JSON.stringify([stale, revision]));
  const known = recent.get(key);
  if (known) return known;

  const { businessId, shopId, day, page } = stale;
  const number = { $gt: page * ORDERS_A_PAGE, $lte: (page + 1) * ORDERS_A_PAGE };
  const found = orders.find({ businessId, shopId, day, number }, UNUSED_FIELDS, UNCHECKED);
  const summary = found.hint(INDEXES.byNumber).sort('number').lean().then(summarise);
  recent.set(key, summary);
  summary.catch(() => recent.delete(key));
  return summary;
}

/** Every day of the range, with its summaries by id. A query for each day would take longer. */
async function* storedByDay(
  { summaries }: SalesModels,
  filter: object,
  range: DayRange,
): AsyncGenerator<[string, Map<string, SummaryRecord>]> {
  const inRange = { ...filter, day: { $gte: range.from, $lte: range.to } };
  const found = summaries.find(inRange, null, UNCHECKED).sort('day').lean<SummaryRecord[]>();
  const cursor = found.cursor({ batchSize: SUMMARIES_A_BATCH });
  try {
    let next = await cursor.next();
    for (const day of daysIn(range)) {
      const stored = new Map<string, SummaryRecord>();
      for (; next?.day === day; next = await cursor.next()) stored.set(next._id, next);
      yield [day, stored];
    }
  } finally {
    await cursor.close();
  }
}

/** Oldest first. A stale page is worked out from its orders, so no report waits for a refresh. */
export async function* readSummaries(
  models: SalesModels,
  scope: Scope,
): AsyncGenerator<DatedSummary> {
  const { businessId, shopId, from, to } = scope;
  const filter = { businessId, ...(shopId && { shopId }) };
  // Before the summaries: an order that is found marked had its summary written before that.
  const stale = await findStalePages(models.orders, { ...filter, day: { $gte: from, $lte: to } });

  for await (const [day, stored] of storedByDay(models, filter, scope)) {
    const pages = new Map<string, SummaryRecord | StalePage>(stored);
    for (const page of stale) if (page.day === day) pages.set(idOf(page), page);
    for (const [id, page] of [...pages].sort(([, one], [, other]) => one.page - other.page)) {
      if (!covers(scope, page.shopId, day)) continue;
      const summary =
        'unmarked' in page
          ? await summariseStale(models, page, stored.get(id)?.revision)
          : (JSON.parse(page.summary) as Summary);
      yield { day, ...summary };
    }
  }
}

/**
 * Makes a summary afresh from its orders, and only then marks them, so a crash at any point leaves
 * the page stale and never wrong. In a transaction, a crash would leave the counter's orders locked.
 */
async function refreshPage(models: SalesModels, stale: StalePage): Promise<void> {
  const { orders, summaries } = models;
  const { unmarked, ...page } = stale;
  const _id = idOf(page);
  // Read before the orders, so that a slow server cannot replace a newer summary with its own.
  const revision = (await summaries.findById(_id, 'revision').lean())?.revision ?? 0;
  const summary = toAsciiJson(await summariseStale(models, stale, revision));

  const record = { _id, ...page, revision: revision + 1, summary };
  try {
    await summaries.replaceOne({ _id, revision }, record, { upsert: true });
  } catch (error) {
    if (isDuplicateKey(error)) return;
    throw error;
  }

  // One that has been moved or weighed since it was found stays unmarked.
  await orders.bulkWrite(
    unmarked.map((state) => ({
      updateOne: {
        filter: { ...state, weighings: state.weighings ?? null },
        update: { isSummarised: true },
      },
    })),
  );

  const wasErasedMeanwhile = !(await orders.exists({ _id: unmarked[0]?._id }));
  if (wasErasedMeanwhile) await summaries.deleteOne({ _id });
}

/** Any number of servers may do this at once. Returns how many pages were stale. */
export async function refreshSummaries(models: SalesModels): Promise<number> {
  const stale = await findStalePages(models.orders, {}, ORDERS_A_ROUND);
  for (const page of stale) await refreshPage(models, page);
  return stale.length;
}
