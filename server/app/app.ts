import type { Server } from 'node:http';
import { refuseHalfRestored } from '#server/backup/unfinished.ts';
import { COOKIE_NAME } from '#server/identity/accounts/session-middleware.ts';
import { repeat } from '#server/platform/db/repeat.ts';
import { createRunOnce } from '#server/platform/db/run-once.ts';
import { createRouteTable, type RouteTable } from '#server/platform/http/api.ts';
import { closeServer, portOf, serveWith } from '#server/platform/http/http-server.ts';
import { addOpenApiRoute } from '#server/platform/http/openapi.ts';
import { SECTIONS, type Route } from '#server/platform/http/route.ts';
import { createWeb } from '#server/platform/http/web.ts';
import { claimsToBeScreen, createSockets, type Sockets } from '#server/platform/live/sockets.ts';
import type { Foundation } from '#server/platform/modules/module.ts';
import { addressesOf } from '#server/platform/runtime/addresses.ts';
import { createMetrics, type Metrics } from '#server/platform/runtime/metrics.ts';
import { createFileRoutes } from '#server/signage/media/file-routes.ts';
import { createServices, type Services } from './modules.ts';

interface Dependencies extends Omit<Foundation, 'addresses' | 'modules'> {
  /** Already listening. */
  server: Server;
  clientDir: string;
  isDemo?: boolean;
}

export interface App {
  services: Services;
  routes: readonly Route[];
  channels: Pick<Sockets, 'displays' | 'editors' | 'customers' | 'testers' | 'countRooms'>;
  metrics: Metrics;
  /** Leaves the queue of videos to other servers. */
  stopConverting: () => Promise<void>;
  close: () => Promise<void>;
}

/** Serves every module's routes and sockets, and starts its chores. */
export async function createApp(dependencies: Dependencies): Promise<App> {
  const { config, log, database, server } = dependencies;
  const addresses = addressesOf(config, portOf(server));
  const services = await createServices({ ...dependencies, addresses });
  const { modules, changes, disk, media, presence, history, identifyEditor } = services;
  // A restore that began meanwhile either sees this heartbeat, or is seen here.
  await presence.heartbeat();
  await refuseHalfRestored(database.db);

  const metrics = createMetrics();
  const { router, routes } = await createRoutes(services);
  const web = createWeb({
    ...dependencies,
    api: router,
    metrics,
    media: createFileRoutes(media),
    disk,
    isHealthy: database.isReachable,
  });
  serveWith(server, web);

  const sockets = createSockets(server, config.PUBLIC_URL, changes, log);
  addMetrics(metrics, services, sockets);
  const context = { ...sockets, identifyEditor, recordChanges: history.record, metrics };
  const socketStops = modules.map((module) => module.sockets?.(context));
  changes.start();

  const choreStops = modules.flatMap(({ chores = [] }) => chores.map((each) => repeat(each, log)));
  const stopConverting = media.startConverting();

  return {
    services,
    routes,
    channels: sockets,
    metrics,
    stopConverting,
    async close() {
      const closing = closeServer(server);
      for (const stop of socketStops) stop?.();
      sockets.close();
      const stops = [changes.stop, ...choreStops, stopConverting];
      await Promise.all([closing, ...stops.map((stop) => stop())]);
      for (const { onStop } of modules.toReversed()) await onStop?.();
    },
  };
}

async function createRoutes(services: Services): Promise<RouteTable> {
  const { config, database, modules, cookies, history, apiTokens, businesses } = services;
  const table = createRouteTable({
    publicUrl: config.PUBLIC_URL,
    sessionMiddleware: await cookies.open(),
    memberBySession: (request) => request.user,
    memberByToken: apiTokens.authenticate,
    recordChanges: history.record,
    transact: database.transact,
    holdBusiness: businesses.hold,
    runOnce: await createRunOnce(database),
  });
  for (const section of SECTIONS) {
    const api = table.section(section);
    if (section === 'Service') addOpenApiRoute(api, table.routes, COOKIE_NAME);
    for (const { routes } of modules) routes?.[section]?.(api);
  }
  return table;
}

function addMetrics(
  { counter, gauge }: Metrics,
  { database, changes, media }: Services,
  { displays, editors, customers, countRooms }: Sockets,
): void {
  changes.onBreak(
    counter('vitrine_change_stream_reopenings_total', 'Times that the change stream broke.'),
  );
  gauge('vitrine_database_reachable', '1 while the database takes writes, else 0.', async () =>
    Number(await database.isReachable()),
  );
  gauge(
    'vitrine_conversions_waiting',
    'Videos queued or being converted, on all servers.',
    // Asking a database that is away would outlast the scraper's patience.
    async () => ((await database.isReachable()) ? media.countConversions() : NaN),
  );

  const countScreens = (): number => [...displays.sockets.values()].filter(claimsToBeScreen).length;
  gauge('vitrine_screens_connected', 'Sockets of paired screens.', countScreens);
  gauge('vitrine_topic_rooms', 'Values that are kept current for sockets.', countRooms);
  gauge('vitrine_editors_connected', 'Sockets of signed-in editors.', () => editors.sockets.size);
  gauge('vitrine_phones_connected', 'Sockets of customers’ phones.', () => customers.sockets.size);
  gauge(
    'vitrine_displays_connected',
    'Sockets of displays opened by business name.',
    () => displays.sockets.size - countScreens(),
  );
}
