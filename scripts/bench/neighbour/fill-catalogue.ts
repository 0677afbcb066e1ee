import { BSON, type Db } from 'mongodb';
import { buildIndexes, type Database } from '#server/platform/db/database.ts';
import { newId } from '#server/platform/runtime/random.ts';
import type { CatalogueRecord, StockRecord } from '#server/selling/catalogue/model.ts';
import { MAX_CATALOGUE_BYTES } from '#server/selling/catalogue/writer.ts';
import { orderModel } from '#server/selling/orders/model.ts';
import { refreshSummaries, salesModels } from '#server/selling/sales/summaries.ts';
import { randomOrders } from '#server/selling/sales/testing/random-orders.ts';
import { idsOf, menuOf, type Catalogue } from '#shared/catalogue/catalogue.ts';
import { MAX_OFFER_ENTRIES, MAX_OFFERS } from '#shared/catalogue/limits.ts';
import { MAX_OPTION_SETS, MAX_OVERRIDES } from '#shared/catalogue/limits.ts';
import { DAY_MS } from '#shared/schedule/zone.ts';

const ORDERS = 20_000;
/** Leaves room for the marks that are made during the measurement. */
const SPARE_MARKS = 1000;

/** Gives the catalogue without its marks. */
export async function fillCatalogue(
  db: Db,
  businessId: string,
  shopIds: string[],
): Promise<Catalogue> {
  const catalogues = db.collection<CatalogueRecord>('catalogues');
  const record = await catalogues.findOne({ _id: businessId });
  const [set, offer] = [record?.optionSets?.[0], record?.offers?.[0]];
  if (!record || !set || !offer) throw new Error('There is no catalogue to fill.');
  const { products, revision, groupNames } = record;
  const productIds = idsOf(products);

  record.optionSets = Array.from({ length: MAX_OPTION_SETS }, (_, n) => ({
    ...set,
    id: newId(),
    name: `Sauce ${n}`,
    choices: set.choices.map((choice) => ({ ...choice, id: newId() })),
  }));
  const setIds = idsOf(record.optionSets);
  const named = MAX_OFFER_ENTRIES / MAX_OFFERS;
  record.offers = Array.from({ length: MAX_OFFERS }, (_, n) => ({
    ...offer,
    id: newId(),
    productIds: productIds.slice((n * named) % products.length).slice(0, named),
  }));
  for (const [n, product] of products.entries())
    product.optionSetIds = setIds.slice(n % setIds.length).slice(0, 1);

  // Shops get their own prices for as long as those fit, and the others get marks.
  const unpriced = shopIds.toSorted();
  const priceIn = (shopId = ''): { shopId: string; priceCents: number } => ({
    shopId,
    priceCents: 300,
  });
  const bytesOfShop = products.length * BSON.calculateObjectSize({ 10: priceIn(unpriced[0]) });
  const fitting = Math.floor(
    (MAX_CATALOGUE_BYTES - BSON.calculateObjectSize(record)) / bytesOfShop,
  );
  const overrides = unpriced.splice(0, fitting).map((shopId) => priceIn(shopId));
  // The first one's price is edited, which every kiosk must then be sent.
  for (const product of products.slice(1)) product.overrides = overrides;
  await catalogues.replaceOne({ _id: businessId }, record);

  const marks = MAX_OVERRIDES - SPARE_MARKS - overrides.length * products.length;
  const exceptions = productIds.slice(-Math.floor(marks / unpriced.length));
  await db
    .collection<StockRecord>('stock')
    .insertMany(unpriced.map((_id) => ({ _id, businessId, revision, exceptions })));

  return {
    ...record,
    groups: Object.values(groupNames),
    products: products.map((each) => ({ ...each, group: groupNames[each.groupId] ?? '' })),
  };
}

/** The last day's, summarised as they would have been when they came in. */
export async function addOrders(
  database: Database,
  businessId: string,
  shopIds: string[],
  catalogue: Catalogue,
): Promise<void> {
  const shops = shopIds.map((id) => ({ id, timeZone: 'UTC' }));
  const period = { from: Date.now() - DAY_MS, until: Date.now() };
  const menus = [menuOf(catalogue, '')];
  const orders = randomOrders({ businessId, shops, menus, ...period, count: ORDERS, seed: 1 });
  const models = salesModels(database.connection, orderModel(database.connection));
  await buildIndexes(database);
  await models.orders.insertMany(orders, { lean: true });
  while ((await refreshSummaries(models)) > 0);
}
