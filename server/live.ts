import type { Server } from 'node:http';
import type { SessionCookies } from './accounts/session-middleware.ts';
import { bindEditorSessions } from './accounts/socket.ts';
import { serveMenus } from './catalogue/display-socket.ts';
import { serveCatalogues } from './catalogue/socket.ts';
import { serveTesters } from './diagnostics/socket.ts';
import { socketAudience } from './feeds/broadcast-socket.ts';
import { serveDisplays } from './feeds/display-socket.ts';
import { serveEditors } from './feeds/editor-socket.ts';
import { followStock } from './feeds/follow-stock.ts';
import { followRevisions } from './feeds/revisions.ts';
import { countRevisions, measureSockets } from './measures.ts';
import { reportConversions } from './media/socket.ts';
import { serveOrders } from './orders/socket.ts';
import type { Metrics } from './platform/metrics.ts';
import { receivePlays } from './plays/socket.ts';
import { connectScreens } from './screens/socket.ts';
import type { Foundation, Services } from './services.ts';
import { servePublicTakeovers } from './takeovers/display-socket.ts';
import { createSockets, type Sockets } from './transport/sockets.ts';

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
