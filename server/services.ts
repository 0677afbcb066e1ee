import { MEGABYTE } from '#shared/media/rules.ts';
import { createAccounts, type Accounts } from './accounts/service.ts';
import { createSessions, type Sessions } from './accounts/sessions.ts';
import { createAlerts, type Alerts } from './alerts/service.ts';
import { createApiTokens, type ApiTokens } from './api-tokens/service.ts';
import { refuseHalfRestored } from './backup/unfinished.ts';
import { createBusinesses, type Businesses } from './businesses/service.ts';
import { createCatalogues, type Catalogues } from './catalogue/service.ts';
import { createDiagnostics, type Diagnostics } from './diagnostics/service.ts';
import { createFeeds, type Feeds } from './feeds/service.ts';
import { createHistory, type History } from './history/service.ts';
import { createMediaLibrary, type MediaLibrary } from './media/service.ts';
import { createSales, type Sales } from './orders/sales/service.ts';
import { createOrders, type Orders } from './orders/service.ts';
import { createBlobs } from './platform/blobs.ts';
import { createChanges, type Changes } from './platform/change-stream.ts';
import type { Config } from './platform/config.ts';
import { buildIndexes, type Database } from './platform/database.ts';
import { createDisk, type Disk } from './platform/disk.ts';
import type { Log } from './platform/log.ts';
import { createMailer, type Mailer } from './platform/mail.ts';
import { migrate } from './platform/migrations.ts';
import { NO_FFMPEG, type FfmpegSupply } from './platform/programs/find-ffmpeg.ts';
import { createScratch, type Scratch } from './platform/scratch.ts';
import { createPlays, type Plays } from './plays/service.ts';
import { createPresence, type Presence } from './presence/service.ts';
import { createFleets, type Fleets } from './screens/fleets.ts';
import { createScreens, type Screens } from './screens/service.ts';
import { createShops, type Shops } from './shops/service.ts';
import { createStaff, type Staff } from './staff/service.ts';
import { createTakeovers, type Takeovers } from './takeovers/service.ts';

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
