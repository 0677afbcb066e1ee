import type { Connection } from 'mongoose';
import type { PlayBatch } from '#shared/plays/batch.ts';
import { RETENTION_DAYS } from '#shared/plays/limits.ts';
import { combine, isFlooded, rollUp } from '#shared/plays/roll-up.ts';
import { Refusal } from '#shared/protocol/refusal.ts';
import { DAY_MS } from '#shared/schedule/zone.ts';
import type { PlayModels } from './model.ts';

// A day longer than a batch is accepted, in case the database's clock is ahead of a server's.
const KEPT_MS = (RETENTION_DAYS + 1) * DAY_MS;

export interface Source {
  businessId: string;
  screenId: string;
}

export type Ingest = (source: Source, batch: PlayBatch, timeZone: string) => Promise<void>;

/** Stores a batch and adds it to its days, or does neither. */
export function createIngest(connection: Connection, models: PlayModels): Ingest {
  const { batches, days, extents } = models;

  // Of two transactions with one batch, MongoDB restarts the later, which then finds it stored.
  return ({ businessId, screenId }, batch, timeZone) =>
    connection.transaction(async () => {
      const { id, ...logged } = batch;
      const expiresAt = new Date(batch.start + KEPT_MS);
      const { upsertedCount } = await batches.updateOne(
        { _id: `${screenId}:${id}` },
        { $setOnInsert: { ...logged, businessId, screenId, expiresAt } },
        { upsert: true },
      );
      if (upsertedCount === 0) return;

      for (const addition of rollUp(batch, timeZone)) {
        const filter = { _id: `${screenId}:${addition.day}`, businessId, screenId };
        const known = await days.findOne(filter).lean();
        const total = known ? combine(known, addition) : addition;
        if (isFlooded(total)) {
          throw new Refusal('invalid-input', 'This screen has logged too much for one day.');
        }
        await days.updateOne(filter, { $set: total }, { upsert: true });
      }
      await extents.updateOne(
        { _id: screenId, businessId },
        { $min: { from: batch.start }, $max: { until: batch.start + batch.ms } },
        { upsert: true },
      );
    });
}
