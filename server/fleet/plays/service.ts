import type { ScreenRecord, Screens } from '#server/fleet/screens/service.ts';
import type { Shops } from '#server/fleet/shops/service.ts';
import type { Database } from '#server/platform/db/database.ts';
import type { Disk } from '#server/platform/runtime/disk.ts';
import { inSlices } from '#server/platform/runtime/time-slices.ts';
import type { Translate } from '#shared/core/message.ts';
import { Refusal } from '#shared/core/refusal.ts';
import type { BusinessReach } from '#shared/identity/permissions.ts';
import { acceptedPart, type SentBatch } from '#shared/reports/plays/batch-schema.ts';
import type { DayRange } from '#shared/reports/plays/days.ts';
import { covers, type Period } from '#shared/reports/plays/period.ts';
import type { Counted, PlayQuery, PlayReport } from '#shared/reports/plays/report.ts';
import { placementsOf } from '#shared/reports/plays/placements.ts';
import { createTally } from '#shared/reports/plays/tally.ts';
import { createIngest } from './ingest.ts';
import { playModels } from './model.ts';
import { dailyRows, playRows, readDays, type Row } from './rows.ts';
import { findScope, type Scope } from './scope.ts';

const TABLES = { 'daily-totals': dailyRows, 'every-play': playRows };
export type TableName = keyof typeof TABLES;
type Table = DayRange & { rows: AsyncIterable<Row> };

export interface Plays {
  /** Counts a batch, unless it has been counted. */
  record: (screenId: string, batch: SentBatch) => Promise<Counted>;
  /** The same, from a screen that has been removed. */
  handIn: (screenToken: string, batch: SentBatch) => Promise<Counted>;
  report: (reach: BusinessReach, query: PlayQuery) => Promise<PlayReport>;
  /** By item. Absent when no screen logged any of those days, which is not the same as none. */
  countPlays: (
    where: Period & { businessId: string },
    itemIds: string[],
  ) => Promise<Map<string, number> | undefined>;
  /** Refuses a bad query before it gives any row. */
  table: (name: TableName, reach: BusinessReach, query: PlayQuery, t: Translate) => Promise<Table>;
  eraseAll: (businessId: string) => Promise<void>;
}

export interface Dependencies {
  database: Database;
  disk: Disk;
  screens: Screens;
  shops: Shops;
}

export function createPlays({ database, disk, screens, shops }: Dependencies): Plays {
  const models = playModels(database.connection);
  const ingest = createIngest(database.transact, models);
  const scopeOf = (reach: BusinessReach, query: PlayQuery): Promise<Scope> =>
    findScope({ screens, shops, extents: models.extents }, reach, query, Date.now());

  async function count(screen: ScreenRecord, sent: SentBatch): Promise<Counted> {
    const batch = acceptedPart(sent, Date.now());
    const shopIds = [screen, ...(screen.formerShops ?? [])].map(({ shopId }) => shopId);
    const found = await Promise.all([...new Set(shopIds)].map(shops.findWithPast));
    const own = found.filter((shop) => shop !== undefined);
    if (own.length === 0) throw new Refusal('shop-not-found');
    const placements = placementsOf(screen, new Map(own.map((shop) => [shop.id, shop])));
    await ingest({ screen, placements, batch });
    return { skippedPlays: sent.plays.length - batch.plays.length || undefined };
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

    async report(reach, query) {
      const scope = await scopeOf(reach, query);
      const tally = await inSlices(createTally(scope, scope.screens, Date.now()));
      for await (const { screen, shop, total } of readDays(models, scope)) {
        tally.add(screen.id, shop.id, total);
      }
      return { from: scope.from, to: scope.to, ...tally.finish(), choices: scope.choices };
    },

    async countPlays(where, itemIds) {
      const { businessId, from, to } = where;
      const wanted = { $in: ['$$this.id', { $literal: itemIds }] };
      const found = await models.days
        .aggregate<{ shopId: string; day: string; items: { id: string; plays: number }[] }>()
        .match({ businessId, day: { $gte: from, $lte: to } })
        .project({ _id: 0, shopId: 1, day: 1, 'items.id': 1, 'items.plays': 1 })
        .addFields({ items: { $filter: { input: '$items', cond: wanted } } });
      const logged = found.filter(({ shopId, day }) => covers(where, shopId, day));

      const counts = new Map<string, number>();
      for (const { id, plays } of logged.flatMap(({ items }) => items)) {
        counts.set(id, (counts.get(id) ?? 0) + plays);
      }
      return logged.length > 0 ? counts : undefined;
    },

    async table(name, reach, query, t) {
      const scope = await scopeOf(reach, query);
      return { from: scope.from, to: scope.to, rows: TABLES[name](models, scope, t) };
    },

    async eraseAll(businessId) {
      await models.days.deleteMany({ businessId });
      await models.extents.deleteMany({ businessId });
      await models.batches.deleteMany({ businessId });
    },
  };
}
