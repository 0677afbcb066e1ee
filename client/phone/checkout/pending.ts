import type { NewOrder } from '#shared/orders/price-order.ts';
import type { SecondNames } from '../status/placed-orders.ts';
import { storedByShop, useStored } from '../stored.ts';

export interface Outgoing {
  body: NewOrder & { pickupAt?: string; phone?: string; email?: string; advertId?: string };
  names: SecondNames;
}

/** The last order that was sent, until it is known to be placed. */
export interface Attempt extends Outgoing {
  key: string;
  /** After this the server refuses every copy. Absent once it is known that none was placed. */
  placeBy?: number;
}

export const attemptAt = storedByShop<Attempt>(
  'attempt',
  ({ key, body }) => typeof key === 'string' && Array.isArray(body.lines),
);

/** Whether an order is on its way or in doubt, in any tab. The cart must then stay as it is. */
export const usePendingOrder = (shopId: string): boolean =>
  useStored(attemptAt(shopId))?.placeBy !== undefined;
