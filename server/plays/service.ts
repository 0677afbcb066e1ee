import { requireTimely } from '#shared/plays/batch-schema.ts';
import type { PlayBatch } from '#shared/plays/batch.ts';
import type { PlayQuery, PlayReport } from '#shared/plays/report.ts';
import { createTally } from '#shared/plays/tally.ts';
import type { Database } from '../platform/database.ts';
import type { Disk } from '../platform/disk.ts';
import type { Screens } from '../screens/service.ts';
import type { Shops } from '../shops/service.ts';
import { createCountPlays, type CountPlays } from './count.ts';
import { createIngest, type Source } from './ingest.ts';
import { playModels } from './model.ts';
import { dailyRows, playRows, readDays, type Row } from './rows.ts';
import { findScope, type Scope } from './scope.ts';

/** Refuses a bad query before it gives any row. */
export type Table = (businessId: string, query: PlayQuery) => Promise<AsyncIterable<Row>>;

export interface Plays {
  /** Counts a batch, unless it has been counted. */
  record: (source: Source, batch: PlayBatch) => Promise<void>;
  report: (businessId: string, query: PlayQuery) => Promise<PlayReport>;
  countPlays: CountPlays;
  dailyTotals: Table;
  everyPlay: Table;
  eraseAll: (businessId: string) => Promise<void>;
}

interface Dependencies {
  database: Database;
  disk: Disk;
  screens: Screens;
  shops: Shops;
}

export function createPlays({ database, disk, screens, shops }: Dependencies): Plays {
  const models = playModels(database.connection);
  const ingest = createIngest(database.connection, models);
  const scopeOf = (businessId: string, query: PlayQuery): Promise<Scope> =>
    findScope({ screens, shops, extents: models.extents }, businessId, query);

  return {
    async record(source, batch) {
      requireTimely(batch, Date.now());
      // The screen keeps the batch, and sends it again later.
      disk.requireRoom();
      const screen = await screens.require(source.screenId);
      const { timeZone } = await shops.require(source.businessId, screen.shopId);
      await ingest(source, batch, timeZone);
    },

    async report(businessId, query) {
      const scope = await scopeOf(businessId, query);
      const tally = createTally(query, scope.screens, Date.now());
      for await (const total of readDays(models, scope)) tally.add(total.screenId, total);
      return { from: query.from, to: query.to, ...tally.finish(), choices: scope.choices };
    },

    countPlays: createCountPlays(models, screens),
    dailyTotals: async (businessId, query) => dailyRows(models, await scopeOf(businessId, query)),
    everyPlay: async (businessId, query) => playRows(models, await scopeOf(businessId, query)),

    async eraseAll(businessId) {
      await models.days.deleteMany({ businessId });
      await models.extents.deleteMany({ businessId });
      await models.batches.deleteMany({ businessId });
    },
  };
}
