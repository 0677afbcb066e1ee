import { backUpBeforeMigrating } from '#server/backup/before-migration.ts';
import { refuseHalfRestored } from '#server/backup/unfinished.ts';
import { diagnosticsModule } from '#server/diagnostics/module.ts';
import { downloadModule } from '#server/download/module.ts';
import { alertsModule } from '#server/fleet/alerts/module.ts';
import { callsModule } from '#server/fleet/calls/module.ts';
import { overviewModule } from '#server/fleet/overview/module.ts';
import { playsModule } from '#server/fleet/plays/module.ts';
import { presenceModule } from '#server/fleet/presence/module.ts';
import { screensModule } from '#server/fleet/screens/module.ts';
import { shopsModule } from '#server/fleet/shops/module.ts';
import { takeoversModule } from '#server/fleet/takeovers/module.ts';
import { wallsModule } from '#server/fleet/walls/module.ts';
import { accountsModule } from '#server/identity/accounts/module.ts';
import { apiTokensModule } from '#server/identity/api-tokens/module.ts';
import { businessesModule } from '#server/identity/businesses/module.ts';
import { historyModule } from '#server/identity/history/module.ts';
import { staffModule } from '#server/identity/staff/module.ts';
import { migrate } from '#server/migrations/migrate.ts';
import { buildIndexes } from '#server/platform/db/database.ts';
import type { Foundation, Module } from '#server/platform/modules/module.ts';
import { platformModule } from '#server/platform/modules/platform-module.ts';
import { catalogueModule } from '#server/selling/catalogue/module.ts';
import { ordersModule } from '#server/selling/orders/module.ts';
import { phoneOrdersModule } from '#server/selling/phone-orders/module.ts';
import { salesModule } from '#server/selling/sales/module.ts';
import { brandModule } from '#server/signage/brand/module.ts';
import { feedsModule } from '#server/signage/feeds/module.ts';
import { firstStepsModule } from '#server/signage/first-steps/module.ts';
import { layoutsModule } from '#server/signage/layouts/module.ts';
import { mediaModule } from '#server/signage/media/module.ts';
import { messagesModule } from '#server/signage/messages/module.ts';
import { sourcesModule } from '#server/signage/sources/module.ts';
import { webPagesModule } from '#server/signage/web-pages/module.ts';

interface ModuleList<Given> {
  /** Does not compile if the module needs a service that no earlier one gives. */
  add: <Own extends object>(
    create: (given: Given) => Module<Own> | Promise<Module<Own>>,
  ) => ModuleList<Given & Own>;
  create: (foundation: Foundation, made: Module[]) => Promise<Given>;
}

function moduleList<Given>(create: ModuleList<Given>['create']): ModuleList<Given> {
  return {
    create,
    add: (createNext) =>
      moduleList(async (foundation, made) => {
        const given = await create(foundation, made);
        const next = await createNext(given);
        made.push(next);
        return { ...given, ...next.services };
      }),
  };
}

/** Sockets' middleware, erasers and hooks run in this order too. */
const MODULES = moduleList(async (foundation) => foundation)
  .add(platformModule)
  .add(businessesModule)
  .add(shopsModule)
  .add(mediaModule)
  .add(brandModule)
  .add(catalogueModule)
  .add(webPagesModule)
  .add(feedsModule)
  .add(layoutsModule)
  .add(presenceModule)
  .add(takeoversModule)
  .add(messagesModule)
  .add(screensModule)
  .add(wallsModule)
  .add(callsModule)
  .add(sourcesModule)
  .add(playsModule)
  .add(accountsModule)
  .add(alertsModule)
  .add(overviewModule)
  .add(firstStepsModule)
  .add(historyModule)
  .add(apiTokensModule)
  .add(staffModule)
  .add(ordersModule)
  .add(phoneOrdersModule)
  .add(salesModule)
  .add(downloadModule)
  .add(diagnosticsModule);

export type Services = Awaited<ReturnType<typeof MODULES.create>>;

/** Everything that Vitrine can do, on an up-to-date database, with no way in from outside yet. */
export async function createServices(foundation: Omit<Foundation, 'modules'>): Promise<Services> {
  const { config, database } = foundation;
  const { db } = database;
  await refuseHalfRestored(db);
  await migrate(database, { prepare: (format) => backUpBeforeMigrating(db, config, format) });

  const modules: Module[] = [];
  const services = await MODULES.create({ ...foundation, modules }, modules);
  await buildIndexes(database);
  return services;
}
