import { z } from 'zod';
import { idSchema } from '../../core/id.ts';
import type { Currency } from '../../core/money.ts';
import { weekdayOf } from '../../schedule/zone.ts';
import { addDays, midnightOf, type DayRange } from '../plays/days.ts';
import type { ShopName } from '../plays/report.ts';

export const SALES_PERIODS = ['today', 'week', 'month'] as const;
export type SalesPeriod = (typeof SALES_PERIODS)[number];

export const SALES_EXPORTS = ['days', 'hours', 'products', 'pairs', 'adverts'] as const;
export type SalesExport = (typeof SALES_EXPORTS)[number];

export const REPORTED_PAIRS = 20;

export const salesQuerySchema = z.object({
  period: z.enum(SALES_PERIODS, 'The period is today, week or month.').default('today'),
  shopId: idSchema.optional().describe('Every shop, when left out.'),
});

export type SalesQuery = z.output<typeof salesQuerySchema>;

/** A week starts on Monday. */
export function firstDayOf(period: SalesPeriod, today: string): string {
  const monday = addDays(today, 1 - weekdayOf(midnightOf(today)));
  return { today, week: monday, month: `${today.slice(0, 8)}01` }[period];
}

/** Money in one currency. Lists of these have one for each currency, and are never added up. */
export interface Amount {
  currency: Currency;
  totalCents: number;
  /** Some of it was priced by the weight that was asked for, and not by what was weighed. */
  isEstimate: boolean;
}

export interface Takings extends Amount {
  orders: number;
  averageCents: number;
}

export interface ProductSales {
  id: string;
  /** As in the catalogue, or as it was last sold if it has been removed. */
  name: string;
  isRemoved: boolean;
  /** How many orders held it. */
  orders: number;
  /** It has both only if its unit was changed. */
  pieces?: number;
  grams?: number;
  takings: Amount[];
}

export interface ProductPair {
  products: { id: string; name: string }[];
  /** How many orders held both. */
  orders: number;
}

export interface AdvertSales {
  itemId: string;
  title: string;
  feedName: string;
  /** Absent when no paired screen logged anything in the period. */
  plays?: number;
  product: ProductSales;
}

export interface TimeToReady {
  /** How many were marked ready. */
  orders: number;
  medianSeconds: number;
  /** Nine in ten took no longer. */
  ninetiethSeconds: number;
}

/** Cancelled orders are in `cancelled`, and in no other figure. */
export interface SalesReport extends DayRange {
  period: SalesPeriod;
  orders: number;
  cancelled: number;
  /** The currency with most orders comes first. */
  takings: Takings[];
  /** Those that had a sale. */
  days: { day: string; takings: Takings[] }[];
  /** Orders in each of the 24 hours of the shop's clock. */
  hours: number[];
  timeToReady?: TimeToReady;
  /** All that sold, with the one in most orders first. */
  products: ProductSales[];
  pairs: ProductPair[];
  adverts: AdvertSales[];
  /** What a report of this business can be narrowed to. */
  shops: ShopName[];
}
