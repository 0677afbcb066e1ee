import { z } from 'zod';
import { offerReply } from '../catalogue/offer.ts';
import { currency, unit } from '../catalogue/product.ts';
import { instantReply } from '../core/replies.ts';

export const ORDER_STATUSES = ['new', 'preparing', 'ready', 'collected', 'cancelled'] as const;
export type OrderStatus = (typeof ORDER_STATUSES)[number];

export const OPEN_STATUSES = ['new', 'preparing', 'ready'] as const;
export const FINISHED_STATUSES = ['collected', 'cancelled'] as const;

export const CHANNELS = ['kiosk', 'phone'] as const;
export type Channel = (typeof CHANNELS)[number];

export const TICKET_KINDS = ['counter', 'customer'] as const;
export type TicketKind = (typeof TICKET_KINDS)[number];

export const isOpen = ({ status }: Pick<Order, 'status'>): boolean =>
  OPEN_STATUSES.some((each) => each === status);

const lineOffer = offerReply
  .pick({ id: true, name: true, priceCents: true, percentOff: true, count: true })
  .extend({
    quantity: z.int().describe('How much of the line has it.'),
    savedCents: z.int(),
  });

/** Copied from the catalogue, so that no later edit changes an order. */
const orderLine = z.object({
  id: z.string(),
  productId: z.string(),
  name: z.string(),
  unit,
  quantity: z.int().describe('Pieces, grams, or hundredths of a pound.'),
  pieces: z.int().optional().describe('Of goods that are priced by weight.'),
  weighed: z.int().optional().describe('The real weight, which is charged in place of `quantity`.'),
  choices: z
    .array(z.object({ id: z.string(), setId: z.string(), name: z.string(), priceCents: z.int() }))
    .optional(),
  note: z.string().optional(),
  priceCents: z.int().describe('For one unit, with its choices and any offer but a multi-buy.'),
  usualPriceCents: z.int().optional().describe('The same without the offer.'),
  offers: z.array(lineOffer).optional().describe('Each piece has at most one.'),
  savedCents: z.int().optional().describe('By its offers.'),
  taxPercent: z.number().optional(),
  totalCents: z.int().describe('Before any tax that is added.'),
});

const taxAtRate = z.object({ percent: z.number(), netCents: z.int(), taxCents: z.int() });

export const orderReply = z
  .object({
    id: z.string(),
    shopId: z.string(),
    day: z.string().describe('The shop’s trading day when it was placed, or is to be picked up.'),
    number: z.int().describe('From 1, for each shop and each of its days.'),
    status: z.enum(ORDER_STATUSES),
    movedFrom: z.enum(ORDER_STATUSES).optional().describe('Its status before the last move.'),
    lines: z.array(orderLine),
    name: z.string().optional().describe('As the customer gave it.'),
    channel: z.enum(CHANNELS).default('kiosk'),
    phone: z.string().optional().describe('The customer’s number, if they gave one.'),
    pickupAt: instantReply.optional().describe('Its slot. Absent for as soon as possible.'),
    dueAt: instantReply.optional().describe('With a slot: when it joins the counter’s queue.'),
    startedAt: instantReply.optional().describe('If staff took it up before it was due.'),
    isCancelledByCustomer: z.boolean().optional().describe('While its status is `cancelled`.'),
    totalCents: z.int().describe('With tax.'),
    taxCents: z.int().default(0),
    taxes: z.array(taxAtRate).optional().describe('One for each rate.'),
    isTaxAdded: z.boolean().optional(),
    isEstimate: z.boolean().describe('Something in it is still to be weighed.'),
    currency,
    placedAt: instantReply,
    readyAt: instantReply.nullable(),
    collectedAt: instantReply.optional().describe('While its status is `collected`.'),
    printed: z
      .array(z.enum(TICKET_KINDS))
      .optional()
      .describe('The tickets that have been claimed for printing.'),
  })
  .meta({ id: 'Order' });

export const orderPageReply = z.object({
  orders: z.array(orderReply),
  next: z.string().nullable().describe('The cursor for older orders, if there are any.'),
});

export const orderLookupReply = z.object({
  order: orderReply.nullable().describe('Null if none has been placed with that key so far.'),
});

export const seenCancellationsReply = z.object({
  seenCount: z.int().describe('Those of which nobody had taken note before.'),
});

export const movedOrderReply = orderReply
  .extend({ wasAlready: z.boolean().describe('Another request had given it this status.') })
  .meta({ id: 'MovedOrder' });

export type OrderLine = z.output<typeof orderLine>;
export type Order = z.output<typeof orderReply>;
export type MovedOrder = z.output<typeof movedOrderReply>;
export type OrderPage = z.output<typeof orderPageReply>;

/** One shop's counter. */
export interface OrderQueue {
  shopId: string;
  /** Those that are open, in their turn, and then the few that were last finished, latest first. */
  orders: Order[];
  /** Others are waiting too, and come in as these are finished. */
  hasMore: boolean;
  /** Those that their customers cancelled, until staff have taken note. The oldest few. */
  cancellations: Order[];
}

/** All that a pickup screen is told, in the queue's order. */
export interface PickupBoard {
  preparing: number[];
  ready: number[];
}
