import { t } from '#client/ui/language/t.ts';
import { listInWords, weightInWords } from '#shared/core/figures.ts';
import { msg, type Message } from '#shared/core/message.ts';
import { formatMoney } from '#shared/core/money.ts';
import { weightIn } from '#shared/orders/quantity-words.ts';
import type { Amount, Quantities, SalesPeriod, SalesReport } from '#shared/reports/sales/sales.ts';
import { timeInWords } from '#shared/schedule/calendar-words.ts';

const FEWEST_HOURS = 8;
const SMALL_HOURS = 5;

export const PERIOD_NAMES: Record<SalesPeriod, Message> = {
  today: msg('Today'),
  week: msg('This week'),
  month: msg('This month'),
};

export const NO_SALES: Record<SalesPeriod, Message> = {
  today: msg('No sales today'),
  week: msg('No sales this week'),
  month: msg('No sales this month'),
};

export const phoneOrdersIn = ({ channels }: SalesReport): number =>
  channels.find(({ channel }) => channel === 'phone')?.orders ?? 0;

export const hourInWords = (hour: number): string => timeInWords(t, hour * 3_600_000);

/** With orders in the small hours, the day is drawn from the end of its longest lull. */
function firstHourOf(hours: number[]): number {
  if (!hours.slice(0, SMALL_HOURS).some(Boolean)) return 0;
  const busy = [...hours.keys()].filter((hour) => hours[hour]);
  const lulls = busy.map((hour, index) => (hour - (busy.at(index - 1) ?? 0) + 24) % 24);
  const longest = lulls.indexOf(Math.max(...lulls));
  return longest === 0 ? 0 : (busy[longest] ?? 0);
}

/** From the first hour with an order to the last, widened so that a quiet day still has an axis. */
export function tradingHours(hours: number[]): { label: string; orders: number }[] {
  const start = firstHourOf(hours);
  const day = [...hours.slice(start), ...hours.slice(0, start)];
  const [first, end] = [day.findIndex(Boolean), day.findLastIndex(Boolean) + 1];
  const from = Math.max(0, Math.min(first, end - FEWEST_HOURS));
  return day
    .map((orders, index) => ({ label: hourInWords((start + index) % 24), orders }))
    .slice(from, Math.max(end, FEWEST_HOURS));
}

export function quantityInWords({ pieces, grams, pounds }: Quantities): string {
  return listInWords(t, [
    ...(pieces ? [t('{count, plural, one {# piece} other {# pieces}}', { count: pieces })] : []),
    ...(grams ? [weightInWords(t, grams)] : []),
    ...(pounds ? [weightIn(t, 'lb', Math.round(pounds * 100))] : []),
  ]);
}

/** Several are told apart by their codes, since two currencies can share a sign. */
export function amountsInWords(amounts: Amount[], hasCodes = amounts.length > 1): string {
  const each = amounts.map(({ currency, totalCents, isEstimate }) => {
    const amount = formatMoney(totalCents, currency) + (hasCodes ? ` ${currency.code}` : '');
    return isEstimate ? t('about {amount}', { amount }) : amount;
  });
  return listInWords(t, each);
}
