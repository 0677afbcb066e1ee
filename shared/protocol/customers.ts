import type { Menu } from '../catalogue/product.ts';
import type { CustomerOrder, ShopFront, Slots } from '../phone-orders/replies.ts';
import type { TopicEvents, TopicRequests } from './events.ts';

/** Customers' phones connect with no account. `auth` may have `patches` and `locale`. */
export const CUSTOMER_NAMESPACE = '/customer';

export interface CustomerTopics {
  /** Asked for with `{ shopId }`. While phone orders are off, it needs an order's `secret` too. */
  shop: ShopFront;
  /** Asked for with `{ shopId }`. */
  menu: Menu;
  /** Asked for with `{ shopId, date }`. */
  slots: Slots;
  /** Asked for with `{ shopId, secret }`. */
  order: CustomerOrder;
}

export type EventsToCustomer = TopicEvents<CustomerTopics>;
export type EventsFromCustomer = TopicRequests<keyof CustomerTopics>;
