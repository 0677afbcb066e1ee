import { withLifetime, type Lifetime } from '#server/platform/runtime/lifetime.ts';
import { SALES_PERIODS } from '#shared/reports/sales/sales.ts';
import { startBuilt } from '../../tasks/start-built.ts';
import { ownerAt } from '../owner.ts';
import type { Setting } from '../part.ts';
import type { Shop } from '../start-shop.ts';
import { summarise } from '../statistics.ts';
import { PRODUCTS } from './catalogue.ts';
import { timePatches, timeTyping } from './prices.ts';
import { timeReports, type ReportTimes } from './reports.ts';
import { ORDERS, seedBusiness, seedOrders, type Business } from './seed.ts';
import { timeSellingOut } from './sold-out.ts';

const MAX_REPORT_MS = 500;
const MAX_PATCH_P95_MS = 100;
const MAX_TYPING_P95_MS = 200;
const MAX_SOLD_OUT_MS = 1000;

const missOf = (what: string, ms: number, limit: number): string[] =>
  ms <= limit ? [] : [`${what} takes ${ms} ms, and may take ${limit}.`];

async function reopen(folder: string, { cookie }: Business, lifetime: Lifetime): Promise<Shop> {
  const { pid, printed } = await startBuilt(folder, lifetime);
  const url = printed('Open');
  return { url, pid, ...ownerAt(url, 'Bench', cookie) };
}

async function measureReports(folder: string, business: Business): Promise<string[]> {
  const orders = await seedOrders(folder, business);
  const table: Record<string, ReportTimes> = {};
  for (const period of SALES_PERIODS) {
    table[period] = await withLifetime(async (lifetime) =>
      timeReports(await reopen(folder, business, lifetime), business, orders, period),
    );
  }
  console.log(`\nSales reports, in ms, with ${ORDERS} orders this month`);
  console.table(table);
  return Object.entries(table).flatMap(([period, { cold, warm, changed }]) =>
    missOf(`The report for "${period}"`, Math.max(cold, warm, changed), MAX_REPORT_MS),
  );
}

async function measureEdits(shop: Shop, business: Business, lifetime: Lifetime): Promise<string[]> {
  const every = (step: number): Business['menu']['products'] =>
    business.menu.products.filter((_, index) => index % step === 0);
  const api = summarise(await timePatches(shop, every(5)));
  const browser = summarise(await withLifetime((own) => timeTyping(shop, every(10), own)));
  const soldOut = summarise(await timeSellingOut(shop, business, lifetime));

  console.log(`\nA catalogue of ${PRODUCTS} products, in ms`);
  console.table({
    'Price, by the API': api,
    'Price, in the browser': browser,
    'Sold out': soldOut,
  });
  return [
    ...missOf('At p95, a price by the API', api.p95, MAX_PATCH_P95_MS),
    ...missOf('At p95, a price in the browser', browser.p95, MAX_TYPING_P95_MS),
    ...missOf('Selling out', soldOut.max, MAX_SOLD_OUT_MS),
  ];
}

export async function measureShop({ folder }: Setting, lifetime: Lifetime): Promise<string[]> {
  const business = await seedBusiness(folder);
  return [
    ...(await measureReports(folder, business)),
    ...(await measureEdits(await reopen(folder, business, lifetime), business, lifetime)),
  ];
}
