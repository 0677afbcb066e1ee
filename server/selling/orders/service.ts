import type { Shops } from '#server/fleet/shops/service.ts';
import { businessChangesIn, type BusinessChanges } from '#server/platform/db/business-changes.ts';
import type { Changes } from '#server/platform/db/change-stream.ts';
import type { Database } from '#server/platform/db/database.ts';
import type { Catalogues } from '#server/selling/catalogue/service.ts';
import { createListing, type ListOrders } from './listing.ts';
import { openOrderCollection, ORDERS_COLLECTION } from './model.ts';
import { createMoving, type MoveOrder } from './moving.ts';
import { createPlacing, type Placing } from './placing.ts';
import { createQueues, type Queues } from './queues.ts';

export { INDEXES, ORDERS_COLLECTION, type OrderRecord } from './model.ts';

export interface Orders extends Placing, Queues {
  events: BusinessChanges;
  move: MoveOrder;
  list: ListOrders;
  eraseAll: (businessId: string) => Promise<void>;
}

interface Dependencies {
  database: Database;
  changes: Changes;
  catalogues: Catalogues;
  shops: Shops;
}

export async function createOrders(dependencies: Dependencies): Promise<Orders> {
  const stored = await openOrderCollection(dependencies.database.db);
  return {
    events: businessChangesIn(dependencies.changes, ORDERS_COLLECTION),
    ...createPlacing({ ...dependencies, stored }),
    move: createMoving(stored),
    list: createListing(stored, dependencies.shops),
    ...createQueues(stored, dependencies.shops),

    async eraseAll(businessId) {
      await stored.deleteMany({ businessId });
    },
  };
}
