import { z } from 'zod';
import { currency } from '../../catalogue/replies.ts';
import { shopNameReply } from '../plays/replies.ts';
import { SALES_PERIODS, type SalesReport } from './sales.ts';

const named = z.object({ id: z.string(), name: z.string() });

const amount = z.object({
  currency,
  totalCents: z.int(),
  isEstimate: z.boolean().describe('It includes goods that were priced before they were weighed.'),
});

const takings = z
  .array(amount.extend({ orders: z.int(), averageCents: z.int() }))
  .describe('One for each currency.');

const product = named
  .extend({
    isRemoved: z.boolean(),
    orders: z.int().describe('How many orders held it.'),
    pieces: z.int().optional(),
    grams: z.int().optional(),
    takings: z.array(amount),
  })
  .meta({ id: 'ProductSales' });

const advert = z.object({
  itemId: z.string(),
  title: z.string(),
  feedName: z.string(),
  plays: z.int().optional().describe('Absent when no paired screen logged anything.'),
  product,
});

export const salesReportReply = z
  .toZod<SalesReport>()(
    z.object({
      period: z.enum(SALES_PERIODS),
      from: z.string(),
      to: z.string(),
      orders: z.int(),
      cancelled: z.int().describe('These are in no other figure.'),
      takings,
      days: z.array(z.object({ day: z.string(), takings })),
      hours: z.array(z.int()).describe('Orders in each of the 24 hours of the shop’s clock.'),
      timeToReady: z
        .object({ orders: z.int(), medianSeconds: z.int(), ninetiethSeconds: z.int() })
        .optional()
        .describe('Absent when no order was marked ready.'),
      products: z.array(product),
      pairs: z.array(z.object({ products: z.array(named), orders: z.int() })),
      adverts: z.array(advert),
      shops: z.array(shopNameReply),
    }),
  )
  .meta({ id: 'SalesReport' });
