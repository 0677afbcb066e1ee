import { z } from 'zod';
import { offerReply } from '../../catalogue/offer.ts';
import { currency, unit } from '../../catalogue/product.ts';
import { idSchema } from '../../core/id.ts';
import { fault } from '../../core/parse.ts';
import { CHANNELS } from '../../orders/order.ts';
import { weekdayOf } from '../../schedule/zone.ts';
import { addDays, midnightOf } from '../plays/days.ts';
import { shopNameReply } from '../plays/report.ts';

export const SALES_PERIODS = ['today', 'week', 'month'] as const;
export type SalesPeriod = (typeof SALES_PERIODS)[number];

export const SALES_EXPORTS = [
  'days',
  'hours',
  'products',
  'pairs',
  'adverts',
  'taxes',
  'offers',
  'choices',
  'channels',
  'codes',
] as const;
export type SalesExport = (typeof SALES_EXPORTS)[number];

export const REPORTED_PAIRS = 20;
export const OFFER_PRODUCTS_NAMED = 3;

const NOT_A_WEEKDAY = fault('A week starts on a day from 1 (Monday) to 7.');

export const salesQuerySchema = z.object({
  period: z.enum(SALES_PERIODS, fault('The period is today, week or month.')).default('today'),
  shopId: idSchema.optional().describe('Every shop, when left out. For a manager, their own.'),
  weekStart: z.coerce
    .number(NOT_A_WEEKDAY)
    .int(NOT_A_WEEKDAY)
    .min(1, NOT_A_WEEKDAY)
    .max(7, NOT_A_WEEKDAY)
    .optional()
    .describe('The first day of a week, from 1 (Monday, the default) to 7.'),
});

export type SalesQuery = z.output<typeof salesQuerySchema>;

export function firstDayOf(period: SalesPeriod, today: string, weekStart = 1): string {
  const week = addDays(today, -((weekdayOf(midnightOf(today)) - weekStart + 7) % 7));
  return { today, week, month: `${today.slice(0, 8)}01` }[period];
}

const named = z.object({ id: z.string(), name: z.string() });

/** Lists of these have one for each currency, and are never added up. */
const amount = z.object({
  currency,
  totalCents: z.int(),
  isEstimate: z.boolean().describe('It includes goods that have not been weighed.'),
});

const taxAtRate = amount.pick({ isEstimate: true }).extend({
  percent: z.number().nullable().describe('Null for orders in a shop that had no tax set up.'),
  netCents: z.int(),
  taxCents: z.int(),
  grossCents: z.int(),
});

const ordersAmount = amount.extend({ orders: z.int(), averageCents: z.int() });

const takings = z
  .array(
    ordersAmount.extend({
      taxCents: z.int().optional().describe('Absent, as `taxes` is, if no order had a tax rate.'),
      taxes: z.array(taxAtRate).optional().describe('The highest rate first.'),
    }),
  )
  .describe('One for each currency.');

const quantities = z.object({
  pieces: z.int().optional(),
  grams: z.int().optional(),
  pounds: z.number().optional().describe('With up to two decimals.'),
});

const product = named
  .extend({
    isRemoved: z.boolean().describe('Its name is then the one that it was last sold under.'),
    orders: z.int().describe('How many orders held it.'),
    ...quantities.shape,
    takings: z.array(amount).describe('Before any tax that is added.'),
  })
  .meta({ id: 'ProductSales' });

const offer = amount
  .extend({
    id: z.string(),
    name: z.string().optional(),
    isRemoved: z.boolean(),
    terms: offerReply
      .pick({ priceCents: true, percentOff: true, count: true })
      .extend({ unit })
      .describe('As it was last sold.'),
    products: z
      .array(z.string())
      .describe(`The names of the first ${OFFER_PRODUCTS_NAMED + 1} that it sold.`),
    orders: z.int(),
    ...quantities.shape,
    savedCents: z.int().describe('By customers, against the usual prices.'),
  })
  .meta({ id: 'OfferSales' });

const choice = named
  .extend({
    setId: z.string(),
    setName: z.string().optional().describe('Absent if the set has been removed.'),
    isRemoved: z.boolean(),
    orders: z.int(),
    chosen: z.int().describe('Once for each piece, or for a weight that is not in pieces.'),
  })
  .meta({ id: 'ChoiceSales' });

const origin = z.object({ orders: z.int(), takings: z.array(ordersAmount) });
const channel = origin.extend({ channel: z.enum(CHANNELS) }).meta({ id: 'ChannelSales' });
const code = origin
  .extend({
    id: z.string().describe('Of the item that showed the code, or `poster`.'),
    title: z.string().optional().describe('A removed item has the one that it was ordered from.'),
    feedName: z.string().optional(),
    isRemoved: z.boolean(),
  })
  .meta({ id: 'CodeSales' });

const pair = z.object({ products: z.array(named), orders: z.int() });
const timeToReady = z.object({
  orders: z.int(),
  medianSeconds: z.int(),
  ninetiethSeconds: z.int(),
});

const advert = z.object({
  itemId: z.string(),
  title: z.string(),
  feedName: z.string(),
  plays: z.int().optional().describe('Absent when no paired screen logged anything.'),
  product,
  isOffer: z.boolean().optional().describe('`product` then stands for the offer that it shows.'),
});

export const salesReportReply = z
  .object({
    period: z.enum(SALES_PERIODS),
    from: z.string(),
    to: z.string(),
    orders: z.int(),
    cancelled: z.int().describe('These are in no other figure.'),
    takings,
    days: z.array(z.object({ day: z.string(), takings })).describe('Those that had a sale.'),
    hours: z.array(z.int()).describe('Orders in each of the 24 hours of the shop’s clock.'),
    timeToReady: timeToReady
      .optional()
      .describe('Of orders for now. Absent when none was marked ready.'),
    products: z.array(product).describe('All that sold, with the one in most orders first.'),
    pairs: z.array(pair),
    offers: z.array(offer).describe('One for each offer and currency, by how many orders had it.'),
    choices: z.array(choice).describe('The most chosen first.'),
    adverts: z.array(advert),
    channels: z.array(channel).describe('Kiosk and then phone, even with no orders.'),
    codes: z.array(code).describe('Those from which a phone order began, the most used first.'),
    shops: z.array(shopNameReply).describe('What a report can be narrowed to.'),
  })
  .meta({ id: 'SalesReport' });

export type Amount = z.output<typeof amount>;
export type Takings = z.output<typeof takings>[number];
export type TaxSales = z.output<typeof taxAtRate>;
export type Quantities = z.output<typeof quantities>;
export type OfferSales = z.output<typeof offer>;
export type ChoiceSales = z.output<typeof choice>;
export type ProductSales = z.output<typeof product>;
export type ChannelSales = z.output<typeof channel>;
export type CodeSales = z.output<typeof code>;
export type ProductPair = z.output<typeof pair>;
export type TimeToReady = z.output<typeof timeToReady>;
export type AdvertSales = z.output<typeof advert>;
export type SalesReport = z.output<typeof salesReportReply>;
