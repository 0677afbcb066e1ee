import type { OrderRecord } from '#server/selling/orders/service.ts';
import type { Currency } from '#shared/core/money.ts';
import { packSales, type PackedSales } from './packed-sales.ts';

/** All that reports need of some orders. It is stored, so a change to it needs a migration. */
export interface Summary {
  cancelled: number;
  /** Orders in each hour that had any. */
  hours: Record<number, number>;
  secondsToReady: number[];
  /** One for each currency. */
  tills: PackedSales[];
}

/** The orders come oldest first. */
export function summarise(orders: OrderRecord[]): Summary {
  const sales = orders.filter(({ status }) => status !== 'cancelled');
  const hours: Summary['hours'] = {};
  for (const { hour } of sales) hours[hour] = (hours[hour] ?? 0) + 1;
  const currencies = new Map(sales.map(({ currency }) => [currency.code, currency]));
  const salesIn = ({ code }: Currency): OrderRecord[] =>
    sales.filter(({ currency }) => currency.code === code);

  return {
    cancelled: orders.length - sales.length,
    hours,
    // Two servers' clocks can put an order's readiness before its placing.
    secondsToReady: sales.flatMap(({ placedAt, readyAt }) =>
      readyAt ? Math.max(0, Math.round((readyAt.getTime() - placedAt.getTime()) / 1000)) : [],
    ),
    tills: [...currencies.values()].map((currency) => packSales(currency, salesIn(currency))),
  };
}
