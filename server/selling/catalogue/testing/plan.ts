import { newId } from '#server/platform/runtime/random.ts';
import { inSlices } from '#server/platform/runtime/time-slices.ts';
import { EMPTY_CATALOGUE } from '#shared/catalogue/catalogue.ts';
import { addProduct } from '#shared/catalogue/edit-catalogue.ts';
import { planImport } from '#shared/catalogue/price-list/plan.ts';
import { ENGLISH } from '#shared/core/message.ts';
import { loadGlossary, readPriceList } from '../price-list-file.ts';

export const EUROS = { ...EMPTY_CATALOGUE, currency: { code: 'EUR', locale: 'en-IE' } };

export const shopIds = new Set(['north', 'south']);

export async function plan(
  content,
  catalogue = EUROS,
  { t = ENGLISH, ...options } = {},
  name = 'list.csv',
) {
  const table = await readPriceList({ name, bytes: Buffer.from(content) });
  return inSlices(
    planImport({ t, glossary: await loadGlossary() }, { catalogue, shopIds, newId }, table, {
      missing: 'keep',
      ...options,
    }),
  );
}

export const holding = (products, empty = EUROS) =>
  products.reduce(
    (catalogue, product, index) =>
      addProduct(catalogue, `id${index}`, { group: 'Beef', priceCents: 100, ...product }),
    empty,
  );
