import type { Server } from 'node:http';
import { createGatekeeper } from './accounts/gatekeeper.ts';
import { addGoogleRoutes } from './accounts/google-routes.ts';
import { createSessionReplies } from './accounts/reply-middleware.ts';
import { addSignInRoutes } from './accounts/routes.ts';
import { createSessionCookies } from './accounts/session-middleware.ts';
import { addSettingsRoutes } from './accounts/settings-routes.ts';
import { bindEditorSessions } from './accounts/socket.ts';
import { ALERT_CHECK_MS } from './alerts/service.ts';
import { addDiagnosticRoutes } from './diagnostics/routes.ts';
import { createDiagnostics, PROBE_LIFE_MS } from './diagnostics/service.ts';
import { serveTesters } from './diagnostics/socket.ts';
import { socketAudience } from './feeds/broadcast-socket.ts';
import { serveDisplays } from './feeds/display-socket.ts';
import { serveEditors } from './feeds/editor-socket.ts';
import { followRevisions } from './feeds/revisions.ts';
import { addFeedRoutes } from './feeds/routes.ts';
import { createFileRoutes } from './media/file-routes.ts';
import { addMediaRoutes } from './media/routes.ts';
import { reportConversions } from './media/socket.ts';
import { addressesOf } from './platform/addresses.ts';
import { openRateLimits } from './platform/rate-limit.ts';
import { repeat } from './platform/repeat.ts';
import { HEARTBEAT_MS } from './presence/service.ts';
import { addPlayRoutes } from './plays/routes.ts';
import { receivePlays } from './plays/socket.ts';
import { addScreenRoutes } from './screens/routes.ts';
import { connectScreens } from './screens/socket.ts';
import { createServices, type Foundation, type Services } from './services.ts';
import { addShopRoutes } from './shops/routes.ts';
import { addTakeoverRoutes } from './takeovers/routes.ts';
import { createApi } from './transport/api.ts';
import { closeServer, portOf, serveWith } from './transport/http-server.ts';
import { createOriginFor } from './transport/own-origin.ts';
import { createSockets } from './transport/sockets.ts';
import { createWeb } from './transport/web.ts';

export interface AppDependencies extends Foundation {
  /** Already listening. */
  server: Server;
  clientDir: string;
}

export interface App {
  services: Services;
  /** Leaves the queue of videos to other servers. */
  stopConverting: () => Promise<void>;
  close: () => Promise<void>;
}

/** Puts the services on the server, over HTTP and sockets. */
export async function createApp(dependencies: AppDependencies): Promise<App> {
  const { config, log, database, server, clientDir } = dependencies;
  const services = await createServices(dependencies);
  const { accounts, sessions, businesses, mailer, feeds, media, scratch, changes } = services;
  const { shops, screens, presence, alerts, plays } = services;
  const createRateLimit = await openRateLimits(database);
  const cookies = await createSessionCookies({ database, accounts, sessions });

  const api = createApi({
    publicUrl: config.PUBLIC_URL,
    sessionMiddleware: cookies.middleware,
    memberOf: (request) => request.user,
  });
  const addresses = addressesOf(config, portOf(server));
  const origin = addresses.elsewhere ?? addresses.here;
  const accountRoutes = {
    accounts,
    cookies,
    gatekeeper: createGatekeeper({ config, accounts, mailer, createRateLimit, origin }),
    replies: createSessionReplies({ config, addresses, accounts, cookies }),
  };
  addSignInRoutes(api, accountRoutes);
  addGoogleRoutes(api, { ...accountRoutes, config, log });
  addSettingsRoutes(api, { ...accountRoutes, businesses });
  addFeedRoutes(api, { feeds, hasScreens: screens.hasAny });
  addShopRoutes(api, { shops, hasScreens: screens.hasAny });
  const originFor = createOriginFor(config.PUBLIC_URL, addresses);
  addScreenRoutes(api, { ...services, createRateLimit, originFor });
  addPlayRoutes(api, plays);
  addTakeoverRoutes(api, services.takeovers);
  addMediaRoutes(api, { media, scratch, createRateLimit });
  const diagnostics = createDiagnostics(database);
  addDiagnosticRoutes(api, { diagnostics, createRateLimit });

  const web = createWeb({
    config,
    log,
    clientDir,
    api: api.router,
    media: createFileRoutes(media),
    isHealthy: database.isReachable,
  });

  serveWith(server, web);

  const sockets = createSockets(server, config.PUBLIC_URL);
  const identifyEditor = bindEditorSessions(sockets.editors, { accounts, sessions, cookies });
  serveEditors(sockets.editors, { feeds, identifyEditor, log });
  reportConversions(sockets.editors, { media, changes, identifyEditor, log });
  serveDisplays(sockets.displays, feeds, log);
  const liveScreens = connectScreens(sockets, { ...services, log });
  receivePlays(sockets.displays, { plays, identifyScreen: liveScreens.identifyScreen, log });
  serveTesters(sockets.testers, log);
  followRevisions(socketAudience(sockets, config.MAX_FEED_ITEMS), { database, changes, feeds });
  changes.start();

  const stopConverting = media.startConverting();
  const chores = [
    stopConverting,
    repeat({ name: 'heartbeat', everyMs: HEARTBEAT_MS, run: presence.heartbeat }, log),
    repeat({ name: 'alerts', everyMs: ALERT_CHECK_MS, run: () => alerts.check(origin) }, log),
    repeat({ name: 'refresh feeds', everyMs: 1000, run: feeds.refreshStale }, log),
    repeat({ name: 'erase closed businesses', everyMs: 60_000, run: businesses.eraseClosed }, log),
    repeat({ name: 'sweep outbox', everyMs: 3_600_000, run: mailer.sweepOutbox }, log),
    repeat({ name: 'sweep media', everyMs: 3_600_000, run: media.sweep }, log),
    repeat({ name: 'sweep scratch', everyMs: 3_600_000, run: scratch.sweep }, log),
    repeat({ name: 'sweep probes', everyMs: PROBE_LIFE_MS, run: diagnostics.sweep }, log),
  ];

  return {
    services,
    stopConverting,
    async close() {
      const closed = closeServer(server);
      liveScreens.stop();
      sockets.close();
      await Promise.all([closed, changes.stop(), ...chores.map((stop) => stop())]);
      // With the database away, another server or the next start does this instead.
      await presence.retire().catch(() => undefined);
    },
  };
}
