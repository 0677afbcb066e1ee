import type { Server } from 'node:http';
import { refuseHalfRestored } from '#server/backup/unfinished.ts';
import { createSessionCookies } from '#server/identity/accounts/session-middleware.ts';
import { closeServer, portOf, serveWith } from '#server/platform/http/http-server.ts';
import type { Route } from '#server/platform/http/route.ts';
import { createWeb } from '#server/platform/http/web.ts';
import { addressesOf } from '#server/platform/runtime/addresses.ts';
import { createMetrics, type Metrics } from '#server/platform/runtime/metrics.ts';
import { createFileRoutes } from '#server/signage/media/file-routes.ts';
import { startChores } from './chores.ts';
import { goLive, type Live } from './live.ts';
import { measureServices } from './measures.ts';
import { createRoutes } from './routes.ts';
import { createServices, type Foundation, type Services } from './services.ts';

export interface AppDependencies extends Foundation {
  /** Already listening. */
  server: Server;
  clientDir: string;
}

export interface App {
  services: Services;
  routes: readonly Route[];
  channels: Live['channels'];
  metrics: Metrics;
  /** Leaves the queue of videos to other servers. */
  stopConverting: () => Promise<void>;
  close: () => Promise<void>;
}

/** Puts the services on the server, over HTTP and sockets. */
export async function createApp(dependencies: AppDependencies): Promise<App> {
  const { config, database, server } = dependencies;
  const services = await createServices(dependencies);
  // A restore that began meanwhile either sees this heartbeat, or is seen here.
  await services.presence.heartbeat();
  await refuseHalfRestored(database.db);

  const metrics = createMetrics();
  const context = {
    ...dependencies,
    ...services,
    metrics,
    cookies: await createSessionCookies({ database, ...services }),
    addresses: addressesOf(config, portOf(server)),
  };
  measureServices(metrics, context);

  const { router, routes } = await createRoutes(context);
  const web = createWeb({
    ...dependencies,
    api: router,
    metrics,
    media: createFileRoutes(services.media),
    disk: services.disk,
    isHealthy: database.isReachable,
  });
  serveWith(server, web);

  const { channels, close: closeSockets } = goLive(context);
  const stopChores = startChores(context);
  const stopConverting = services.media.startConverting();

  return {
    services,
    routes,
    channels,
    metrics,
    stopConverting,
    async close() {
      await Promise.all([closeServer(server), closeSockets(), stopChores(), stopConverting()]);
      await services.history.flush();
      // With the database away, another server or the next start does this instead.
      await services.presence.retire().catch(() => undefined);
    },
  };
}
