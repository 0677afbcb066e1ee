import { formatMoney } from '#shared/core/money.ts';
import type { Amount, ProductSales, SalesPeriod } from '#shared/reports/sales/sales.ts';
import { counted } from '../wording.ts';

const FEWEST_HOURS = 8;

export const PERIOD_NAMES: Record<SalesPeriod, string> = {
  today: 'Today',
  week: 'This week',
  month: 'This month',
};

export const hourInWords = (hour: number): string =>
  `${hour % 12 || 12} ${hour < 12 ? 'am' : 'pm'}`;

/** From the first hour with an order to the last, widened so that a quiet day still has an axis. */
export function tradingHours(hours: number[]): { label: string; orders: number }[] {
  const [first, end] = [hours.findIndex(Boolean), hours.findLastIndex(Boolean) + 1];
  const from = Math.max(0, Math.min(first, end - FEWEST_HOURS));
  return hours
    .map((orders, hour) => ({ label: hourInWords(hour), orders }))
    .slice(from, Math.max(end, FEWEST_HOURS));
}

function weightInWords(grams: number): string {
  if (grams < 1000) return `${grams} g`;
  return `${(grams / 1000).toLocaleString(undefined, { maximumFractionDigits: 2 })} kg`;
}

export function quantityInWords({ pieces, grams }: Pick<ProductSales, 'pieces' | 'grams'>): string {
  return [pieces && counted(pieces, 'piece'), grams && weightInWords(grams)]
    .filter(Boolean)
    .join(' and ');
}

/** Several are told apart by their codes, since two currencies can share a sign. */
export function amountsInWords(amounts: Amount[], hasCodes = amounts.length > 1): string {
  return amounts
    .map(({ currency, totalCents, isEstimate }) =>
      [isEstimate && 'about', formatMoney(totalCents, currency), hasCodes && currency.code]
        .filter(Boolean)
        .join(' '),
    )
    .join(' and ');
}
