import { refuseHalfRestored } from '#server/backup/unfinished.ts';
import { createDiagnostics, type Diagnostics } from '#server/diagnostics/service.ts';
import { createAlerts, type Alerts } from '#server/fleet/alerts/service.ts';
import { createPlays, type Plays } from '#server/fleet/plays/service.ts';
import { createPresence, type Presence } from '#server/fleet/presence/service.ts';
import { createFleets, type Fleets } from '#server/fleet/screens/fleets.ts';
import { createScreens, type Screens } from '#server/fleet/screens/service.ts';
import { createShops, type Shops } from '#server/fleet/shops/service.ts';
import { createTakeovers, type Takeovers } from '#server/fleet/takeovers/service.ts';
import { createAccounts, type Accounts } from '#server/identity/accounts/service.ts';
import { createSessions, type Sessions } from '#server/identity/accounts/sessions.ts';
import { createApiTokens, type ApiTokens } from '#server/identity/api-tokens/service.ts';
import { createBusinesses, type Businesses } from '#server/identity/businesses/service.ts';
import { createHistory, type History } from '#server/identity/history/service.ts';
import { createStaff, type Staff } from '#server/identity/staff/service.ts';
import { createBlobs } from '#server/platform/db/blobs.ts';
import { createChanges, type Changes } from '#server/platform/db/change-stream.ts';
import { buildIndexes, type Database } from '#server/platform/db/database.ts';
import { migrate } from '#server/platform/db/migrations.ts';
import type { Config } from '#server/platform/runtime/config.ts';
import { createDisk, type Disk } from '#server/platform/runtime/disk.ts';
import type { Log } from '#server/platform/runtime/log.ts';
import { createMailer, type Mailer } from '#server/platform/runtime/mail.ts';
import { NO_FFMPEG, type FfmpegSupply } from '#server/platform/runtime/programs/find-ffmpeg.ts';
import { createScratch, type Scratch } from '#server/platform/runtime/scratch.ts';
import { createCatalogues, type Catalogues } from '#server/selling/catalogue/service.ts';
import { createOrders, type Orders } from '#server/selling/orders/service.ts';
import { createSales, type Sales } from '#server/selling/sales/service.ts';
import { createFeeds, type Feeds } from '#server/signage/feeds/service.ts';
import { createMediaLibrary, type MediaLibrary } from '#server/signage/media/service.ts';
import { MEGABYTE } from '#shared/media/rules.ts';

export interface Foundation {
  config: Config;
  log: Log;
  database: Database;
  /** Commands that take no uploads leave it out. */
  ffmpeg?: FfmpegSupply;
}

export interface Services {
  changes: Changes;
  disk: Disk;
  scratch: Scratch;
  media: MediaLibrary;
  feeds: Feeds;
  shops: Shops;
  catalogues: Catalogues;
  orders: Orders;
  takeovers: Takeovers;
  screens: Screens;
  plays: Plays;
  sales: Sales;
  presence: Presence;
  fleets: Fleets;
  alerts: Alerts;
  businesses: Businesses;
  mailer: Mailer;
  sessions: Sessions;
  accounts: Accounts;
  staff: Staff;
  history: History;
  apiTokens: ApiTokens;
  diagnostics: Diagnostics;
}

/** Everything that Vitrine can do, on an up-to-date database, with no way in from outside yet. */
export async function createServices(foundation: Foundation): Promise<Services> {
  const { config, log, database, ffmpeg = NO_FFMPEG } = foundation;
  await refuseHalfRestored(database.db);
  await migrate(database.db);

  const changes = createChanges(database.db, log);
  const disk = createDisk(config, log);
  const scratch = createScratch(config.DATA_DIR);
  const mailer = createMailer(config, log);
  const media = createMediaLibrary({
    database,
    log,
    disk,
    scratch,
    ffmpeg,
    blobs: createBlobs(database.db),
    quotaBytes: config.STORAGE_QUOTA_MB * MEGABYTE,
    urlsInUse: async (businessId) => [
      ...(await feeds.urlsInUse(businessId)),
      ...(await catalogues.urlsInUse(businessId)),
    ],
  });
  const feeds: Feeds = createFeeds({
    database,
    changes,
    disk,
    media,
    maxItems: config.MAX_FEED_ITEMS,
    readCatalogue: (businessId) => catalogues.read(businessId),
    firstShopIdOf: async (businessId) => (await shops.require(businessId)).id,
  });
  const shops = createShops({ database, changes });
  const catalogues: Catalogues = createCatalogues({ database, changes, media });
  const orders = await createOrders({ database, changes, catalogues, shops });
  const takeovers = createTakeovers({ database, changes, shops });
  const screens = createScreens({
    database,
    changes,
    shops,
    feeds,
    isUnused: () => businesses.isUnused(),
  });
  const presence = await createPresence({ database, changes, log });
  const fleets = createFleets({ screens, shops, feeds, takeovers, presence });
  const alerts = createAlerts({
    database,
    changes,
    presence,
    mailer,
    sendsMail: config.SMTP_URL !== undefined,
    log,
    readFleet: fleets.read,
    ownerEmailOf: async (businessId) => (await businesses.find(businessId))?.email,
  });
  const plays = createPlays({ database, disk, screens, shops });
  const sales = await createSales({ database, shops, catalogues, feeds, plays });
  const apiTokens = createApiTokens({
    database,
    log,
    activeMember: (userId) => accounts.activeMember(userId),
  });
  const history = createHistory({
    database,
    log,
    feeds,
    catalogues,
    shops,
    findUser: (userId) => accounts.findUser(userId),
  });
  const erasers = [
    screens,
    shops,
    catalogues,
    orders,
    sales,
    takeovers,
    presence,
    alerts,
    plays,
    media,
    apiTokens,
    history,
  ].map((each) => each.eraseAll);
  erasers.push((businessId) => staff.revokeAll(businessId));
  const businesses: Businesses = createBusinesses({ database, feeds, shops, erasers });
  const sessions = createSessions({ database, changes });
  const accounts: Accounts = createAccounts({ database, businesses, sessions });
  const staff: Staff = createStaff({ database, accounts, businesses, shops });
  const diagnostics = createDiagnostics(database);

  await buildIndexes(database);
  await feeds.addPlainKeys();
  return {
    changes,
    disk,
    scratch,
    media,
    feeds,
    shops,
    catalogues,
    orders,
    takeovers,
    screens,
    plays,
    sales,
    presence,
    fleets,
    alerts,
    businesses,
    mailer,
    sessions,
    accounts,
    staff,
    history,
    apiTokens,
    diagnostics,
  };
}
