import type { Server } from 'node:http';
import { serveTesters } from '#server/diagnostics/socket.ts';
import { receivePlays } from '#server/fleet/plays/socket.ts';
import { connectScreens } from '#server/fleet/screens/socket.ts';
import { servePublicTakeovers } from '#server/fleet/takeovers/display-socket.ts';
import type { SessionCookies } from '#server/identity/accounts/session-middleware.ts';
import { bindEditorSessions } from '#server/identity/accounts/socket.ts';
import { createSockets, type Sockets } from '#server/platform/live/sockets.ts';
import type { Metrics } from '#server/platform/runtime/metrics.ts';
import { serveMenus } from '#server/selling/catalogue/display-socket.ts';
import { serveCatalogues } from '#server/selling/catalogue/socket.ts';
import { serveOrders } from '#server/selling/orders/socket.ts';
import { socketAudience } from '#server/signage/feeds/broadcast-socket.ts';
import { serveDisplays } from '#server/signage/feeds/display-socket.ts';
import { serveEditors } from '#server/signage/feeds/editor-socket.ts';
import { followStock } from '#server/signage/feeds/follow-stock.ts';
import { followRevisions } from '#server/signage/feeds/revisions.ts';
import { reportConversions } from '#server/signage/media/socket.ts';
import { countRevisions, measureSockets } from './measures.ts';
import type { Foundation, Services } from './services.ts';

type Dependencies = Foundation &
  Services & { cookies: SessionCookies; server: Server; metrics: Metrics };

export interface Live {
  channels: Pick<Sockets, 'displays' | 'editors' | 'testers'>;
  close: () => Promise<void>;
}

/** Opens every subject's sockets, fed by the change stream. */
export function goLive(dependencies: Dependencies): Live {
  const { config, log, server, changes, feeds, metrics } = dependencies;
  const sockets = createSockets(server, config.PUBLIC_URL, log);

  const identifyEditor = bindEditorSessions(sockets.editors, dependencies);
  serveEditors(sockets.editors, { ...dependencies, identifyEditor });
  reportConversions(sockets.editors, { ...dependencies, identifyEditor });

  serveDisplays(sockets, feeds, log);
  const stopTakeovers = servePublicTakeovers(sockets, dependencies);
  const { identifyScreen, stop: stopScreens } = connectScreens(sockets, dependencies);
  receivePlays(sockets.displays, { ...dependencies, identifyScreen });
  serveCatalogues(sockets, { ...dependencies, identifyEditor });
  serveMenus(sockets, { ...dependencies, identifyScreen });
  const stopOrders = serveOrders(sockets, { ...dependencies, identifyEditor, identifyScreen });

  serveTesters(sockets.testers, log);
  measureSockets(metrics, sockets);
  const audience = socketAudience(sockets, config.MAX_FEED_ITEMS);
  followRevisions(countRevisions(metrics, audience), dependencies);
  const stopStock = followStock(dependencies);
  changes.start();

  return {
    channels: sockets,
    close() {
      stopScreens();
      stopTakeovers();
      stopOrders();
      stopStock();
      sockets.close();
      return changes.stop();
    },
  };
}
