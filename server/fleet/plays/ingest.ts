import type { ScreenRecord } from '#server/fleet/screens/service.ts';
import type { Transact } from '#server/platform/db/transaction.ts';
import { msg } from '#shared/core/message.ts';
import { Refusal } from '#shared/core/refusal.ts';
import { MAX_ZONES } from '#shared/layouts/limits.ts';
import { endOf, sliceBatch, type PlayBatch } from '#shared/reports/plays/batch.ts';
import { MAX_BATCH_MS, MAX_CLOCK_LEAD_MS, RETENTION_DAYS } from '#shared/reports/plays/limits.ts';
import {
  changesFrom,
  combine,
  isOverDailyLimits,
  type ShopDayTotal,
} from '#shared/reports/plays/roll-up.ts';
import type { Placement } from '#shared/reports/plays/placements.ts';
import { DAY_MS } from '#shared/schedule/zone.ts';
import { batchIn, type PlayModels } from './model.ts';

// A day longer than a batch is accepted, in case the database's clock is ahead of a server's.
const KEPT_MS = (RETENTION_DAYS + 1) * DAY_MS;
/** Far more than other tabs can log during one batch. It bounds the work of an upload. */
const MOST_OVERLAPPING = { batches: 1000, plays: 20_000 };

type Ingest = (screen: ScreenRecord, placements: Placement[], batch: PlayBatch) => Promise<void>;

/** Stores a batch and adds it to its days, or does neither. */
export function createIngest(transact: Transact, models: PlayModels): Ingest {
  const { batches, days, extents } = models;

  /**
   * A screen may have been removed because its token leaked. So it can only carry its log on, up to
   * its removal, and with at most one play a second in each zone.
   */
  async function partAllowedAfterRemoval(
    screen: ScreenRecord,
    sent: PlayBatch,
  ): Promise<PlayBatch | undefined> {
    const extent = await extents.findById(screen._id).lean();
    const from = extent?.until ?? screen.createdAt.getTime();
    const part = sliceBatch(sent, [from, Number(screen.removedAt) + MAX_CLOCK_LEAD_MS]);
    const perSecond = sent.zones ? MAX_ZONES : 1;
    return part && { ...part, plays: part.plays.slice(0, perSecond * Math.ceil(part.ms / 1000)) };
  }

  async function findOverlapping(screen: ScreenRecord, batch: PlayBatch): Promise<PlayBatch[]> {
    const records = batches
      .find({
        businessId: screen.businessId,
        screenId: screen._id,
        start: { $gt: batch.start - MAX_BATCH_MS, $lt: endOf(batch) },
        $expr: { $gt: [{ $add: ['$start', '$ms'] }, batch.start] },
      })
      .limit(MOST_OVERLAPPING.batches)
      .lean()
      .cursor();
    const found: PlayBatch[] = [];
    let plays = 0;
    for await (const record of records) {
      plays += record.plays.length;
      if (plays > MOST_OVERLAPPING.plays) break;
      found.push(batchIn(record));
    }
    return found;
  }

  async function addToDay(screen: ScreenRecord, change: ShopDayTotal): Promise<void> {
    const { _id: screenId, businessId } = screen;
    const { day, shopId } = change;
    const known = await days.findOne({ businessId, day, screenId, shopId }).lean();
    const total = known ? combine(known, change) : change;
    if (isOverDailyLimits(total)) {
      throw new Refusal('invalid-input', msg('This screen has logged too much for one day.'));
    }
    const _id = known?._id ?? `${screenId}:${day}:${shopId}`;
    const $set = { ...total, businessId, screenId, shopId };
    await days.updateOne({ _id }, { $set }, { upsert: true });
  }

  // Every upload writes its screen's extent. So of two at once, MongoDB restarts the later, which
  // then finds the other stored.
  return (screen, placements, sent) =>
    transact(async () => {
      const batch = screen.isRemoved ? await partAllowedAfterRemoval(screen, sent) : sent;
      if (!batch) return;
      const { _id: screenId, businessId } = screen;
      const before = await extents
        .findOneAndUpdate(
          { _id: screenId, businessId },
          { $min: { from: batch.start }, $max: { until: endOf(batch) } },
          { upsert: true },
        )
        .lean();
      const mayOverlap = before !== null && batch.start < before.until;
      const others = mayOverlap ? await findOverlapping(screen, batch) : [];

      const { id, ...logged } = batch;
      const expiresAt = new Date(batch.start + KEPT_MS);
      const { upsertedCount } = await batches.updateOne(
        { _id: `${screenId}:${id}` },
        { $setOnInsert: { ...logged, businessId, screenId, expiresAt } },
        { upsert: true },
      );
      if (upsertedCount === 0) return;

      for (const change of changesFrom(batch, others, placements)) await addToDay(screen, change);
    });
}
