import { join } from 'node:path';
import { buildIndexes, connectDatabase } from '#server/platform/db/database.ts';
import { takeDatabase } from '#server/platform/db/storage.ts';
import { readConfig } from '#server/platform/runtime/config.ts';
import { withLifetime } from '#server/platform/runtime/lifetime.ts';
import { createLog } from '#server/platform/runtime/log.ts';
import { StartupError } from '#server/platform/runtime/startup-error.ts';
import { orderModel, type OrderRecord } from '#server/selling/orders/model.ts';
import { refreshSummaries, salesModels } from '#server/selling/sales/summaries.ts';
import { randomOrders } from '#server/selling/sales/testing/random-orders.ts';
import type { Menu } from '#shared/catalogue/product.ts';
import type { Feed } from '#shared/feed/feed.ts';
import { sum } from '#shared/orders/exact.ts';
import type { Channel } from '#shared/orders/order.ts';
import { POSTER_ID } from '#shared/phone-orders/links.ts';
import { midnightOf } from '#shared/reports/plays/days.ts';
import { firstDayOf } from '#shared/reports/sales/sales.ts';
import { dateOf } from '#shared/schedule/calendar-words.ts';
import type { ScreenLink } from '#shared/screens/screen.ts';
import type { Shop } from '#shared/screens/shop.ts';
import { addAnnouncements } from '../displays/seed.ts';
import { startShop } from '../start-shop.ts';
import { seedCatalogue } from './catalogue.ts';

export const ORDERS = 100_000;
const SHOPS = 5;
const ADVERTS = 8;
const TAX = { isAdded: true, standardPercent: 8.875, reducedPercent: 4 };

export type SeededOrder = Pick<OrderRecord, '_id' | 'day' | 'status'> &
  Record<'totalCents' | 'taxCents' | 'savedCents', number> &
  Record<'isByPhone' | 'isByCode', boolean>;

/** Only what is checked is kept: a large heap would slow the clock that times the reports. */
export function seededOf(
  order: Pick<OrderRecord, '_id' | 'day' | 'status' | 'totalCents' | 'taxCents' | 'lines'> & {
    channel?: Channel;
    advert?: object;
  },
): SeededOrder {
  const { _id, day, status, totalCents, taxCents = 0, lines } = order;
  const savedCents = sum(lines.map((line) => line.savedCents ?? 0));
  const origin = { isByPhone: order.channel === 'phone', isByCode: Boolean(order.advert) };
  return { _id, day, status, totalCents, taxCents, savedCents, ...origin };
}

export interface Business {
  cookie: string;
  shops: Shop[];
  /** Of the first shop, which the kiosk is in. Its first products each have an advert. */
  menu: Menu;
  advertIds: string[];
  kioskToken: string;
}

/** Everything but the orders, through the API. The server is stopped afterwards. */
export function seedBusiness(folder: string): Promise<Business> {
  return withLifetime(async (lifetime) => {
    const owner = await startShop(folder, lifetime);
    const { call, cookie } = owner;
    for (let count = 2; count <= SHOPS; count += 1) {
      await call('POST', '/api/shops', { name: `Shop ${count}` });
    }
    await seedCatalogue(owner);
    const shops = await call<Shop[]>('GET', '/api/shops');
    for (const { id } of shops) await call('PATCH', `/api/shops/${id}`, { tax: TAX });
    const menu = await call<Menu>('GET', `/api/shops/${shops[0]?.id}/menu`);

    await addAnnouncements(owner, ADVERTS);
    const [feed] = await call<Feed[]>('GET', '/api/feeds');
    for (const [index, { id }] of feed?.items.entries() ?? []) {
      const content = { productId: menu.products[index]?.id };
      await call('PATCH', `/api/feeds/${feed?.id}/items/${id}`, { content });
    }
    const kiosk = await call<ScreenLink>('POST', '/api/screens', { name: 'Kiosk', role: 'kiosk' });
    const advertIds = feed?.items.map(({ id }) => id) ?? [];
    return { cookie, shops, menu, advertIds, kioskToken: kiosk.token };
  });
}

/** This month's orders, summarised as they would have been when they came in. */
export function seedOrders(
  folder: string,
  { shops, menu, advertIds }: Business,
): Promise<SeededOrder[]> {
  return withLifetime(async (lifetime) => {
    const config = readConfig({
      MONGOD_PATH: process.env.MONGOD_PATH,
      DATA_DIR: join(folder, 'data'),
    });
    const uri = await takeDatabase({ config, log: createLog('error'), lifetime });
    const database = await connectDatabase(uri);
    const { db, connection, close } = database;
    lifetime.onEnd(close);

    const businessId = String((await db.collection('shops').findOne())?.businessId);
    const until = Date.now();
    const from = midnightOf(firstDayOf('month', dateOf(until)));
    const trade = { businessId, shops, menus: [menu], from, until, count: ORDERS, seed: 1 };
    const phones = { now: until, codeIds: [POSTER_ID, ...advertIds] };
    const orders = randomOrders({ ...trade, phones });
    if (!orders.every(({ lines }) => lines.every(({ choices, offers }) => choices && offers)))
      throw new StartupError('Every line should have choices and an offer.');
    const models = salesModels(connection, orderModel(connection));
    await buildIndexes(database);
    await models.orders.insertMany(orders, { lean: true });
    while ((await refreshSummaries(models)) > 0);
    return orders.map(seededOf);
  });
}
