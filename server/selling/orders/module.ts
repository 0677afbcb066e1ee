import type { Screens } from '#server/fleet/screens/service.ts';
import type { Shops } from '#server/fleet/shops/service.ts';
import type { IdentifyScreen } from '#server/platform/live/sockets.ts';
import type { Module, Platform } from '#server/platform/modules/module.ts';
import type { Catalogues } from '#server/selling/catalogue/service.ts';
import { Refusal } from '#shared/core/refusal.ts';
import { isOpen } from '#shared/orders/order.ts';
import { addOrderRoutes } from './routes.ts';
import { createOrders, type Orders } from './service.ts';
import { serveOrders } from './socket.ts';

interface Dependencies extends Platform {
  shops: Shops;
  catalogues: Catalogues;
  screens: Screens;
  identifyScreen: IdentifyScreen;
}

export function ordersModule(dependencies: Dependencies): Module<{ orders: Orders }> {
  const orders = createOrders(dependencies);
  const context = { ...dependencies, orders };
  return {
    services: { orders },
    collections: { orders: 'erased' },
    eraseBusiness: orders.eraseAll,
    mediaInUse: null,
    routes: { Orders: (api) => addOrderRoutes(api, context) },
    sockets: (sockets) => serveOrders(sockets, { ...context, ...sockets }),
    async beforeShopRemoval(businessId, shopId) {
      if (!(await orders.queueOf(businessId, shopId)).orders.some(isOpen)) return;
      throw new Refusal(
        'in-use',
        'This shop still has open orders. Finish or cancel them at the counter first.',
      );
    },
  };
}
