// The phone's page may import only types from here, since it does not load Zod.
import { z } from 'zod';
import type { Menu } from '../catalogue/product.ts';
import { instantReply } from '../core/replies.ts';
import { orderReply } from '../orders/order.ts';
import type { PhoneSettings } from '../orders/phone-settings.ts';
import type { ScreenLook } from '../screens/look.ts';
import type { Hours } from '../screens/opening-hours.ts';

/** What any visitor may know of a shop. */
export interface ShopFront extends Hours {
  shopId: string;
  /** Only where the business has several. */
  shopName?: string;
  look: ScreenLook;
  /** Null once the owner has turned them off. Orders that were placed can still be followed. */
  phoneOrders: PhoneSettings | null;
  /** A mail server is set up, so the customer may give an address. */
  sendsMail: boolean;
}

/** All that the page needs to draw its menu, in one reply. */
export interface OrderingStart {
  shop: ShopFront;
  menu: Menu;
  /** By the server's clock, since a phone's may be wrong. */
  now: string;
}

export const slotsReply = z.object({
  slots: z.array(z.object({ at: instantReply, isFree: z.boolean() })),
});

/** Fields are picked by name, so that one added to an order is private until someone decides. */
export const customerOrderReply = orderReply
  .pick({
    id: true,
    shopId: true,
    day: true,
    number: true,
    status: true,
    lines: true,
    name: true,
    totalCents: true,
    taxCents: true,
    taxes: true,
    isTaxAdded: true,
    isEstimate: true,
    currency: true,
    placedAt: true,
    pickupAt: true,
  })
  .extend({
    canCancel: z.boolean().describe('Staff have not started on it.'),
    isCancelledByCustomer: z.boolean().optional(),
  })
  .meta({ id: 'CustomerOrder' });

export const placedOrderReply = customerOrderReply
  .extend({ statusUrl: z.string().describe('Whoever has it can follow and cancel the order.') })
  .meta({ id: 'PlacedOrder' });

export type Slots = z.output<typeof slotsReply>;
export type CustomerOrder = z.output<typeof customerOrderReply>;
export type PlacedOrder = z.output<typeof placedOrderReply>;
