import type { Shops } from '#server/fleet/shops/service.ts';
import type { Businesses } from '#server/identity/businesses/service.ts';
import { createBatcher } from '#server/platform/db/batcher.ts';
import { digest } from '#server/platform/runtime/random.ts';
import { WITH_CUSTOMER, type OrderRecord, type Orders } from '#server/selling/orders/service.ts';
import { alreadyMessage } from '#shared/orders/order-rules.ts';
import { Refusal } from '#shared/core/refusal.ts';
import type { CustomerOrder } from '#shared/phone-orders/replies.ts';
import { NOT_STARTED, toCustomerOrder } from './customer-order.ts';

/** What the holder of an order's secret may do, whether or not the shop still takes phone orders. */
export interface OwnOrders {
  /** A wrong secret, another shop's and one that has been erased are all refused alike. */
  require: (shopId: string, secret: string) => Promise<OrderRecord>;
  /** For someone who has shown the secret. */
  read: (orderId: string) => Promise<CustomerOrder>;
  /** An order that is cancelled already stays as it is, so a resend is harmless. */
  cancel: (shopId: string, secret: string) => Promise<CustomerOrder>;
}

interface Dependencies {
  orders: Orders;
  shops: Shops;
  businesses: Businesses;
}

export function createOwnOrders({ orders, shops, businesses }: Dependencies): OwnOrders {
  const { model } = orders;
  // After a restart every status page asks at once.
  const findOrder = createBatcher<OrderRecord>(
    (ids) => model.find({ _id: { $in: ids }, ...WITH_CUSTOMER.filter }).lean(),
    ({ _id }) => _id,
  );
  const findBusiness = createBatcher(businesses.findAll, ({ _id }) => _id);

  /** An order outlasts its shop, and for a moment its business. */
  async function requireStanding(order: OrderRecord | undefined): Promise<OrderRecord> {
    if (!order) throw new Refusal('order-not-found');
    const [shop, business] = await Promise.all([
      shops.findWithBusiness(order.shopId),
      findBusiness(order.businessId),
    ]);
    if (!shop || !business) throw new Refusal('order-not-found');
    return order;
  }

  const require: OwnOrders['require'] = async (shopId, secret) => {
    // A secret begins with its order's id, so no query and no index holds one.
    const [orderId = ''] = secret.split('.');
    const order = await findOrder(orderId);
    // Comparing digests takes a time that says nothing of the secret.
    const isOwn = order?.shopId === shopId && digest(order.secret ?? '') === digest(secret);
    return requireStanding(isOwn ? order : undefined);
  };

  return {
    require,
    read: async (orderId) => toCustomerOrder(await requireStanding(await findOrder(orderId))),

    async cancel(shopId, secret) {
      const { _id } = await require(shopId, secret);
      const move = { status: 'cancelled', movedFrom: 'new', movedAt: new Date() } as const;
      // One write checks and cancels, so of a customer and staff who act at once, only one succeeds.
      const cancelled = await model
        .findOneAndUpdate(
          { _id, ...NOT_STARTED },
          { $set: { ...move, isCancelledByCustomer: true }, $unset: { isSummarised: true } },
          { returnDocument: 'after' },
        )
        .lean();
      const order = cancelled ?? (await require(shopId, secret));
      if (order.status === 'cancelled') return toCustomerOrder(order);
      throw order.status === 'collected'
        ? new Refusal('order-started', alreadyMessage(order))
        : new Refusal('order-started');
    },
  };
}
