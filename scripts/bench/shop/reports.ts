import { StartupError } from '#server/platform/runtime/startup-error.ts';
import { sum } from '#shared/orders/exact.ts';
import type { Order } from '#shared/orders/order.ts';
import { setsOf } from '#shared/orders/unit-price.ts';
import type { SalesPeriod, SalesReport } from '#shared/reports/sales/sales.ts';
import type { Shop } from '../start-shop.ts';
import { seededOf, type Business, type SeededOrder } from './seed.ts';

const RUNS = 10;

export interface ReportTimes {
  orders: number;
  cold: number;
  warm: number;
  changed: number;
}

function requireRight(report: SalesReport, orders: SeededOrder[]): void {
  const sales = orders.filter(({ day, status }) => day >= report.from && status !== 'cancelled');
  const total = (field: 'totalCents' | 'taxCents' | 'savedCents'): number =>
    sum(sales.map((order) => order[field]));
  const right = [sales.length, total('totalCents'), total('taxCents'), total('savedCents')].join();
  const { totalCents, taxCents } = report.takings[0] ?? {};
  const saved = sum(report.offers.map(({ savedCents }) => savedCents));
  const given = [report.orders, totalCents, taxCents, saved].join();
  if (given !== right)
    throw new StartupError(`Orders, takings, tax and savings are ${right}, and not ${given}.`);

  const count = (field: 'isByPhone' | 'isByCode'): number =>
    sales.filter((order) => order[field]).length;
  const rightOrigins = [count('isByPhone'), count('isByCode')].join();
  const phone = report.channels.find(({ channel }) => channel === 'phone');
  const origins = [phone?.orders, sum(report.codes.map((code) => code.orders))].join();
  if (origins !== rightOrigins)
    throw new StartupError(`Orders by phone and by code are ${rightOrigins}, and not ${origins}.`);
}

async function placeOrder(url: string, { kioskToken, menu }: Business): Promise<SeededOrder> {
  const lines = menu.products.slice(0, 1).map((product) => ({
    productId: product.id,
    quantity: 50,
    choiceIds: setsOf(product, menu.optionSets).map(({ choices }) => choices[0]?.id),
  }));
  const response = await fetch(`${url}/api/orders`, {
    method: 'POST',
    body: JSON.stringify({ lines }),
    headers: { authorization: `Bearer ${kioskToken}`, 'content-type': 'application/json' },
  });
  if (!response.ok) throw new StartupError(`Ordering: ${await response.text()}`);
  const order = (await response.json()) as Order;
  return seededOf({ ...order, _id: order.id });
}

/** On a server that has answered nothing yet. What it changes, it also changes in `orders`. */
export async function timeReports(
  { url, call }: Shop,
  business: Business,
  orders: SeededOrder[],
  period: SalesPeriod,
): Promise<ReportTimes> {
  async function read(): Promise<SalesReport & { ms: number }> {
    const startedAt = performance.now();
    const report = await call<SalesReport>('GET', `/api/sales?period=${period}`);
    const ms = Math.round(performance.now() - startedAt);
    requireRight(report, orders);
    return { ...report, ms };
  }

  async function slowest(before?: (run: number) => Promise<unknown>): Promise<number> {
    const times = [];
    for (let run = 0; run < RUNS; run += 1) {
      await before?.(run);
      times.push((await read()).ms);
    }
    return Math.max(...times);
  }

  const first = await read();

  async function cancelOldest(): Promise<void> {
    const order = orders.find(({ day, status }) => day >= first.from && status === 'collected');
    if (!order) throw new StartupError('There is no order to cancel.');
    await call('PATCH', `/api/orders/${order._id}`, { from: order.status, status: 'cancelled' });
    order.status = 'cancelled';
  }

  return {
    orders: first.orders + first.cancelled,
    cold: first.ms,
    warm: await slowest(),
    changed: await slowest(async (run) =>
      run % 2 ? cancelOldest() : orders.push(await placeOrder(url, business)),
    ),
  };
}
