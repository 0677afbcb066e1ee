import type { OptionSet } from '#shared/catalogue/option-set.ts';
import type { Product } from '#shared/catalogue/product.ts';
import { TAX_RATES } from '#shared/catalogue/tax.ts';
import type { Owner } from '../owner.ts';

export const PRODUCTS = 500;
const GROUPS = 20;
const UNITS = ['kg', 'each', 'each', 'lb', 'each', 'each', 'each'];
const CHOICES_A_SET = 5;

async function addSets({ call }: Owner, group: number): Promise<string[]> {
  const ids = [];
  for (const name of ['Cut', 'Marinade']) {
    const choices = Array.from({ length: CHOICES_A_SET }, (_, index) => ({
      name: `${name} number ${index}`,
      priceCents: index * 25,
    }));
    const set = { name: `${name} ${group}`, min: 1, max: 1, choices };
    ids.push((await call<OptionSet>('POST', '/api/option-sets', set)).id);
  }
  return ids;
}

/** Each group has two sets of choices and an offer of each kind, of which one covers all of it. */
export async function seedCatalogue(owner: Owner): Promise<void> {
  const { call } = owner;
  const setIds = [];
  for (let group = 0; group < GROUPS; group += 1) setIds.push(await addSets(owner, group));

  const products: Product[] = [];
  for (let index = 0; index < PRODUCTS; index += 1) {
    const product = await call<Product>('POST', '/api/products', {
      name: `Butcher’s cut number ${index}`,
      group: `Group ${index % GROUPS}`,
      description: 'Hung for four weeks, and cut to order.',
      unit: UNITS[index % UNITS.length],
      priceCents: 300 + index * 7,
      optionSetIds: setIds[index % GROUPS],
      taxRate: TAX_RATES[index % TAX_RATES.length],
    });
    products.push(product);
  }

  for (let group = 0; group < GROUPS; group += 1) {
    const members = products.filter((_, index) => index % GROUPS === group);
    const pieces = members.filter(({ unit }) => unit === 'each').map(({ id }) => id);
    for (const offer of [
      { productIds: members.map(({ id }) => id), percentOff: 10 },
      { productIds: pieces, count: 2, priceCents: 2500 },
      { productIds: pieces.slice(0, 2), priceCents: 250 },
    ])
      await call('POST', '/api/offers', offer);
  }
}
