import type { LookSources } from '#server/fleet/screens/service.ts';
import type { Module, Platform } from '#server/platform/modules/module.ts';
import { addCustomerRoutes } from './customer-routes.ts';
import { ERASE_EVERY_MS, eraseCustomers } from './erasure.ts';
import { createFronts } from './fronts.ts';
import { RESEND_EVERY_MS, startMailing } from './mailing.ts';
import { createNews } from './news.ts';
import { createOwnOrders } from './own-orders.ts';
import { createPhonePlacing, type Dependencies as PlacingSources } from './placing.ts';
import { addPlacingRoutes } from './routes.ts';
import { createSlots } from './slots.ts';
import { serveCustomers } from './socket.ts';

type Dependencies = Platform & LookSources & PlacingSources;

/** Customers' own phones. Their orders are stored with all the others. */
export function phoneOrdersModule(dependencies: Dependencies): Module {
  const fronts = createFronts(dependencies);
  const ownOrders = createOwnOrders(dependencies);
  const news = createNews(dependencies);
  const slotsOf = createSlots(dependencies.orders, dependencies.shops);
  const place = createPhonePlacing(dependencies);
  const context = { ...dependencies, fronts, ownOrders, news, slotsOf };
  const mailing = startMailing(context);
  return {
    services: {},
    collections: {},
    eraseBusiness: null,
    mediaInUse: null,
    routes: {
      'Phone orders'(api) {
        addCustomerRoutes(api, fronts, ownOrders);
        addPlacingRoutes(api, slotsOf, place);
      },
    },
    sockets: (sockets) => serveCustomers(sockets, context),
    chores: [
      { name: 'erase customers', everyMs: ERASE_EVERY_MS, run: () => eraseCustomers(context) },
      { name: 'send missed mail', everyMs: RESEND_EVERY_MS, run: mailing.sendMissed },
    ],
    onStop: mailing.stop,
  };
}
