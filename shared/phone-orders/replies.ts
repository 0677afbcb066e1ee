// The phone's page may import only types from here, since it does not load Zod.
import { z } from 'zod';
import { SHADE_NAMES, SURFACES } from '../brand/look.ts';
import { TYPEFACE_IDS } from '../brand/typefaces.ts';
import { menuReply } from '../catalogue/product.ts';
import { instantReply } from '../core/replies.ts';
import { orderReply } from '../orders/order.ts';
import { phoneSettingsReply } from '../orders/phone-settings.ts';
import type { ScreenLook } from '../screens/look.ts';
import { shopReply } from '../screens/shop.ts';

const brandLook = z.object({
  name: z.string(),
  typeface: z.enum(TYPEFACE_IDS),
  palette: z.record(z.enum(SURFACES), z.record(z.enum(SHADE_NAMES), z.string())),
  logo: z
    .object({ url: z.string(), plates: z.partialRecord(z.enum(SURFACES), z.string()) })
    .optional(),
});

const look = z.object({
  version: z.string(),
  businessName: z.string(),
  locale: z.string(),
  secondLocale: z.string().optional(),
  isLanguageAssumed: z.boolean().optional(),
  brand: brandLook.optional(),
  orderingUrl: z.string().optional(),
}) satisfies z.ZodType<ScreenLook>;

/** What any visitor may know of a shop. */
const shopFront = shopReply
  .pick({ timeZone: true, openingHours: true })
  .extend({
    shopId: z.string(),
    shopName: z.string().optional().describe('Only where the business has several.'),
    look,
    phoneOrders: phoneSettingsReply.nullable().describe('Null once they have been turned off.'),
    sendsMail: z.boolean().describe('There is a mail server, so an order may have an `email`.'),
  })
  .meta({ id: 'ShopFront' });

export const shopNowReply = z.object({
  shop: shopFront,
  now: instantReply.describe('By the server’s clock, to within a second.'),
});

/** All that the page needs to draw its menu, in one reply. */
export const orderingStartReply = shopNowReply.extend({ menu: menuReply });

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

export type ShopFront = z.output<typeof shopFront>;
export type ShopNow = z.output<typeof shopNowReply>;
export type OrderingStart = z.output<typeof orderingStartReply>;
export type Slots = z.output<typeof slotsReply>;
export type CustomerOrder = z.output<typeof customerOrderReply>;
export type PlacedOrder = z.output<typeof placedOrderReply>;
