import type { ScreenRecord, Screens } from '#server/fleet/screens/service.ts';
import type { Shops } from '#server/fleet/shops/service.ts';
import type { Database } from '#server/platform/db/database.ts';
import type { Disk } from '#server/platform/runtime/disk.ts';
import { Refusal } from '#shared/core/refusal.ts';
import { acceptedPart, type SentBatch } from '#shared/reports/plays/batch-schema.ts';
import type { Counted } from '#shared/reports/plays/batch.ts';
import type { DayRange } from '#shared/reports/plays/days.ts';
import type { PlayQuery, PlayReport } from '#shared/reports/plays/report.ts';
import { stintsOf } from '#shared/reports/plays/stints.ts';
import { createTally } from '#shared/reports/plays/tally.ts';
import { createCountPlays, type CountPlays } from './count.ts';
import { createIngest } from './ingest.ts';
import { playModels } from './model.ts';
import { dailyRows, playRows, readDays, type Row } from './rows.ts';
import { findScope, type Scope } from './scope.ts';

/** Refuses a bad query before it gives any row. */
export type Table = (
  businessId: string,
  query: PlayQuery,
) => Promise<DayRange & { rows: AsyncIterable<Row> }>;

export interface Plays {
  /** Counts a batch, unless it has been counted. */
  record: (screenId: string, batch: SentBatch) => Promise<Counted>;
  /** The same, from a screen that has been removed. */
  handIn: (screenToken: string, batch: SentBatch) => Promise<Counted>;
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
    findScope({ screens, shops, extents: models.extents }, businessId, query, Date.now());

  async function count(screen: ScreenRecord, sent: SentBatch): Promise<Counted> {
    const batch = acceptedPart(sent, Date.now());
    const shopIds = [screen, ...(screen.formerShops ?? [])].map(({ shopId }) => shopId);
    const own = await shops.listWithPast(screen.businessId, shopIds);
    if (own.length === 0) throw new Refusal('shop-not-found');
    await ingest(screen, stintsOf(screen, new Map(own.map((shop) => [shop.id, shop]))), batch);
    return { skippedPlays: sent.plays.length - batch.plays.length || undefined };
  }

  function tableOf(rowsIn: typeof dailyRows): Table {
    return async (businessId, query) => {
      const scope = await scopeOf(businessId, query);
      return { from: scope.from, to: scope.to, rows: rowsIn(models, scope) };
    };
  }

  return {
    // When the disk is full, the screen keeps the batch and sends it again later.
    async record(screenId, batch) {
      disk.requireRoom();
      return count(await screens.require(screenId), batch);
    },

    async handIn(screenToken, batch) {
      disk.requireRoom();
      return count(await screens.allowHandIn(screenToken), batch);
    },

    async report(businessId, query) {
      const scope = await scopeOf(businessId, query);
      const tally = createTally(scope, scope.screens, Date.now());
      for await (const { screen, shop, total } of readDays(models, scope)) {
        tally.add(screen.id, shop.id, total);
      }
      return { from: scope.from, to: scope.to, ...tally.finish(), choices: scope.choices };
    },

    countPlays: createCountPlays(models, screens),
    dailyTotals: tableOf(dailyRows),
    everyPlay: tableOf(playRows),

    async eraseAll(businessId) {
      await models.days.deleteMany({ businessId });
      await models.extents.deleteMany({ businessId });
      await models.batches.deleteMany({ businessId });
    },
  };
}
