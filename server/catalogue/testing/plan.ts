import { EMPTY_CATALOGUE } from '#shared/shop/catalogue.ts';
import { addProduct } from '#shared/shop/edit-catalogue.ts';
import { planImport } from '#shared/shop/price-list/plan.ts';
import { newId } from '../../platform/random.ts';
import { inSlices } from '../../platform/time-slices.ts';
import { readPriceList } from '../price-list-file.ts';

export const EUROS = { ...EMPTY_CATALOGUE, currency: { code: 'EUR', locale: 'en-IE' } };

export const shopIds = new Set(['north', 'south']);

export async function plan(content, catalogue = EUROS, options = {}, name = 'list.csv') {
  const table = await readPriceList({ name, bytes: Buffer.from(content) });
  return inSlices(
    planImport({ catalogue, shopIds, newId }, table, { missing: 'keep', ...options }),
  );
}

export const holding = (products, empty = EUROS) =>
  products.reduce(
    (catalogue, product, index) =>
      addProduct(catalogue, `id${index}`, { group: 'Beef', priceCents: 100, ...product }),
    empty,
  );
