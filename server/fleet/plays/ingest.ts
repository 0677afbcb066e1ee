import { setImmediate as nextTurn } from 'node:timers/promises';
import DataLoader from 'dataloader';
import type { ScreenRecord } from '#server/fleet/screens/service.ts';
import { isDatabaseAway } from '#server/platform/db/database.ts';
import type { Transact } from '#server/platform/db/transaction.ts';
import { createKeyedQueue } from '#server/platform/runtime/keyed-queue.ts';
import { msg } from '#shared/core/message.ts';
import { Refusal } from '#shared/core/refusal.ts';
import { MAX_ZONES } from '#shared/layouts/limits.ts';
import { endOf, sliceBatch, type PlayBatch } from '#shared/reports/plays/batch.ts';
import { MAX_BATCH_MS, MAX_CLOCK_LEAD_MS } from '#shared/reports/plays/limits.ts';
import { MAX_PACKS_IN_A_PERIOD, PACK_PERIOD_MS } from '#shared/reports/plays/limits.ts';
import type { Placement } from '#shared/reports/plays/placements.ts';
import { changesFrom, combine, isOverDailyLimits } from '#shared/reports/plays/roll-up.ts';
import type { ShopDayTotal } from '#shared/reports/plays/roll-up.ts';
import type { BatchRecord, DayRecord, ExtentRecord, PackRecord, PlayModels } from './model.ts';
import { batchesIn, openPackId, packsWith } from './packs.ts';

/** Far more than other tabs can log during one batch. It bounds the work of an upload. */
const MOST_OVERLAPPING = { records: 1000, batches: 1000, plays: 20_000 };
const UPLOADS_TO_A_TRANSACTION = 25;

export interface Upload {
  screen: ScreenRecord;
  placements: Placement[];
  batch: PlayBatch;
}

/** An upload that has not been counted before. */
interface Addition extends Upload {
  packs: PackRecord[];
  changes: ShopDayTotal[];
}

/** The `_id` of a batch that has a record to itself. */
const singleIdOf = ({ screen, batch }: Upload): string => `${screen._id}:${batch.id}`;

function isStoredIn(record: BatchRecord, upload: Upload): boolean {
  if (!('packed' in record)) return record._id === singleIdOf(upload);
  return record.screenId === upload.screen._id && record.batchIds.includes(upload.batch.id);
}

/**
 * A screen may have been removed because its token leaked. So it can only carry its log on, up to
 * its removal, and with at most one play a second in each zone.
 */
function allowedPart({ screen, batch }: Upload, extent?: ExtentRecord): PlayBatch | undefined {
  if (!screen.isRemoved) return batch;
  const from = extent?.until ?? screen.createdAt.getTime();
  const part = sliceBatch(batch, [from, Number(screen.removedAt) + MAX_CLOCK_LEAD_MS]);
  const perSecond = batch.zones ? MAX_ZONES : 1;
  return part && { ...part, plays: part.plays.slice(0, perSecond * Math.ceil(part.ms / 1000)) };
}

function daysAfter({ screen, changes }: Addition, stored: DayRecord[]): DayRecord[] {
  const { _id: screenId, businessId } = screen;
  return changes.map((change) => {
    const { day, shopId } = change;
    const known = stored.find(
      (each) => each.screenId === screenId && each.day === day && each.shopId === shopId,
    );
    const _id = known?._id ?? `${screenId}:${day}:${shopId}`;
    return { ...(known ? combine(known, change) : change), _id, businessId, screenId, shopId };
  });
}

function replacing<Stored extends { _id: string }>(
  replacement: Stored,
): { replaceOne: { filter: { _id: string }; replacement: Stored; upsert: true } } {
  return { replaceOne: { filter: { _id: replacement._id }, replacement, upsert: true } };
}

/**
 * Stores a batch and adds it to its days, or does neither. A query costs far more than an upload's
 * share of it, so the uploads of different screens that come together share one transaction.
 */
export function createIngest(
  transact: Transact,
  { batches, days, extents }: PlayModels,
): (upload: Upload) => Promise<void> {
  async function findOverlapping({ screen, batch }: Upload): Promise<PlayBatch[]> {
    const records = batches
      .find({
        businessId: screen.businessId,
        screenId: screen._id,
        start: { $gt: batch.start - MAX_BATCH_MS - PACK_PERIOD_MS, $lt: endOf(batch) },
        $expr: { $gt: [{ $add: ['$start', '$ms'] }, batch.start] },
      })
      .limit(MOST_OVERLAPPING.records)
      .lean<BatchRecord[]>()
      .cursor();
    const found: PlayBatch[] = [];
    let plays = 0;
    for await (const record of records) {
      for (const other of batchesIn(record)) {
        if (other.start >= endOf(batch) || endOf(other) <= batch.start) continue;
        plays += other.plays.length;
        if (plays > MOST_OVERLAPPING.plays || found.length >= MOST_OVERLAPPING.batches)
          return found;
        found.push(other);
      }
      await nextTurn();
    }
    return found;
  }

  /** The packs that these batches would join, and any record that holds one of them already. */
  function findRecordsFor(uploads: Upload[]): Promise<BatchRecord[]> {
    const ids = uploads.flatMap((it) => [openPackId(it.screen._id, it.batch), singleIdOf(it)]);
    const holdsOne = {
      batchIds: { $in: uploads.map(({ batch }) => batch.id) },
      screenId: { $in: uploads.map(({ screen }) => screen._id) },
    };
    return batches.find({ $or: [{ _id: { $in: ids } }, holdsOne] }).lean<BatchRecord[]>();
  }

  async function findAdditions(sent: readonly Upload[]): Promise<Addition[]> {
    const found = await extents.find({ _id: { $in: sent.map(({ screen }) => screen._id) } }).lean();
    const extentOf = ({ screen }: Upload): ExtentRecord | undefined =>
      found.find(({ _id }) => _id === screen._id);
    const uploads = sent.flatMap((upload) => {
      const batch = allowedPart(upload, extentOf(upload));
      return batch ? [{ ...upload, batch }] : [];
    });
    const records = await findRecordsFor(uploads);
    const packs = new Map(records.flatMap((it) => ('packed' in it ? [[it._id, it]] : [])));

    const additions: Addition[] = [];
    for (const upload of uploads) {
      if (records.some((record) => isStoredIn(record, upload))) continue;
      const { screen, batch, placements } = upload;
      const mayOverlap = batch.start < (extentOf(upload)?.until ?? -Infinity);
      const others = mayOverlap ? await findOverlapping(upload) : [];
      const owner = { businessId: screen.businessId, screenId: screen._id };
      additions.push({
        ...upload,
        packs: packsWith(owner, batch, packs.get(openPackId(screen._id, batch))),
        changes: changesFrom(batch, others, placements),
      });
      await nextTurn();
    }
    return additions;
  }

  function findDays(additions: Addition[]): Promise<DayRecord[]> {
    return days
      .find({
        businessId: { $in: additions.map(({ screen }) => screen.businessId) },
        day: { $in: additions.flatMap(({ changes }) => changes.map(({ day }) => day)) },
        screenId: { $in: additions.map(({ screen }) => screen._id) },
      })
      .lean();
  }

  /** Gives the screens whose uploads were over a limit. */
  async function store(uploads: readonly Upload[]): Promise<ScreenRecord[]> {
    const additions = await findAdditions(uploads);
    const stored = await findDays(additions);
    const all = additions.map((addition) => {
      const totals = daysAfter(addition, stored);
      const hasNoRoom = addition.packs.some(({ serial }) => serial > MAX_PACKS_IN_A_PERIOD);
      return { ...addition, totals, isRefused: hasNoRoom || totals.some(isOverDailyLimits) };
    });
    const taken = all.filter(({ isRefused }) => !isRefused);

    // Every upload changes its screen's extent. So of two at once, MongoDB restarts the later, which
    // then finds the other stored.
    await extents.bulkWrite(
      taken.map(({ screen: { _id, businessId }, batch }) => ({
        updateOne: {
          filter: { _id, businessId },
          update: {
            $min: { from: batch.start },
            $max: { until: endOf(batch) },
            $inc: { uploads: 1 },
          },
          upsert: true,
        },
      })),
    );
    await batches.bulkWrite(taken.flatMap(({ packs }) => packs.map(replacing)));
    await days.bulkWrite(taken.flatMap(({ totals }) => totals.map(replacing)));
    return all.filter(({ isRefused }) => isRefused).map(({ screen }) => screen);
  }

  const together = new DataLoader<Upload, boolean>(
    async (uploads) => {
      const refused = await transact(() => store(uploads));
      return uploads.map(({ screen }) => !refused.includes(screen));
    },
    { cache: false, maxBatchSize: UPLOADS_TO_A_TRANSACTION, batchScheduleFn: setImmediate },
  );
  // A transaction must not hold two uploads of one screen, since neither would see the other.
  const inTurn = createKeyedQueue({ maxLength: 100, maxWaitMs: 10_000 });

  async function isTaken(upload: Upload): Promise<boolean> {
    try {
      return await together.load(upload);
    } catch (error) {
      if (error instanceof Refusal || isDatabaseAway(error)) throw error;
      // The fault may be another screen's, and the two would keep coming back together.
      return (await transact(() => store([upload]))).length === 0;
    }
  }

  return async (upload) => {
    if (await inTurn(upload.screen._id, () => isTaken(upload))) return;
    throw new Refusal('invalid-input', msg('This screen has logged too much for one day.'));
  };
}
