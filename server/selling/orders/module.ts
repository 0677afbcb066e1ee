import type { Screens } from '#server/fleet/screens/service.ts';
import type { Module, Platform } from '#server/platform/modules/module.ts';
import type { Layouts } from '#server/signage/layouts/service.ts';
import { msg } from '#shared/core/message.ts';
import { Refusal } from '#shared/core/refusal.ts';
import { orderDownloads } from './download.ts';
import { addOrderRoutes } from './routes.ts';
import { createOrders, type Dependencies, type Orders } from './service.ts';
import { serveOrders } from './socket.ts';

interface Given extends Platform, Dependencies {
  screens: Screens;
  layouts: Layouts;
}

export function ordersModule(dependencies: Given): Module<{ orders: Orders }> {
  const orders = createOrders(dependencies);
  return {
    services: { orders },
    collections: { orders: 'erased' },
    eraseBusiness: orders.eraseAll,
    mediaInUse: null,
    downloads: orderDownloads(orders.model, dependencies.shops),
    routes: { Orders: (api) => addOrderRoutes(api, orders, dependencies) },
    sockets: (sockets) => serveOrders(sockets, { ...dependencies, orders }),
    async beforeShopRemoval(businessId, shopId) {
      if (!(await orders.hasOpenOrders(businessId, shopId))) return;
      throw new Refusal(
        'in-use',
        msg('This shop still has open orders. Finish or cancel them at the counter first.'),
      );
    },
  };
}
