import { newId } from '#server/platform/runtime/random.ts';
import { inSlices } from '#server/platform/runtime/time-slices.ts';
import { EMPTY_CATALOGUE } from '#shared/catalogue/catalogue.ts';
import { addProduct } from '#shared/catalogue/edit-catalogue.ts';
import { settleLayout } from '#shared/catalogue/price-list/layout.ts';
import { planImport } from '#shared/catalogue/price-list/plan.ts';
import { ENGLISH } from '#shared/core/message.ts';
import { loadGlossary, readSheet, tableOf } from '../price-list-file.ts';

export const EUROS = { ...EMPTY_CATALOGUE, currency: { code: 'EUR', locale: 'en-IE' } };

export const shops = [
  { id: 'north', name: 'North', timeZone: 'Europe/London' },
  { id: 'south', name: 'EUR', timeZone: 'Europe/London' },
];

export async function plan(
  content,
  catalogue = EUROS,
  { t = ENGLISH, ...given } = {},
  name = 'list.csv',
) {
  const options = { missing: 'keep', ...given };
  const surroundings = { t, shops, glossary: await loadGlossary(), recall: () => undefined };
  const sheet = await readSheet('business', { name, bytes: Buffer.from(content) }, options.sheet);
  const table = await tableOf(sheet, await inSlices(settleLayout(sheet, options, surroundings)));
  return inSlices(planImport(surroundings, { catalogue, shops, newId }, table, options));
}

export const holding = (products, empty = EUROS) =>
  products.reduce(
    (catalogue, product, index) =>
      addProduct(catalogue, `id${index}`, { group: 'Beef', priceCents: 100, ...product }),
    empty,
  );
