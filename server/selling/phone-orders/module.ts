import type { LookSources } from '#server/fleet/screens/service.ts';
import type { Module, Platform } from '#server/platform/modules/module.ts';
import type { Orders } from '#server/selling/orders/service.ts';
import { addCustomerRoutes } from './customer-routes.ts';
import { createFronts } from './fronts.ts';
import { createNews } from './news.ts';
import { createOwnOrders } from './own-orders.ts';
import { serveCustomers } from './socket.ts';

interface Dependencies extends Platform, LookSources {
  orders: Orders;
}

/** Customers' own phones. Their orders are stored with all the others. */
export function phoneOrdersModule(dependencies: Dependencies): Module {
  const fronts = createFronts(dependencies);
  const ownOrders = createOwnOrders(dependencies);
  const news = createNews(dependencies);
  return {
    services: {},
    collections: {},
    eraseBusiness: null,
    mediaInUse: null,
    routes: {
      'Phone orders'(api) {
        addCustomerRoutes(api, fronts, ownOrders);
      },
    },
    sockets: (sockets) => serveCustomers(sockets, { ...dependencies, fronts, ownOrders, news }),
  };
}
