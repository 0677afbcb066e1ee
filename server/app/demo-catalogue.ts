import { newId } from '#server/platform/runtime/random.ts';
import { idsOf, type Catalogue } from '#shared/catalogue/catalogue.ts';
import { newProduct, withProducts } from '#shared/catalogue/edit-catalogue.ts';
import { addOffer } from '#shared/catalogue/edit-offers.ts';
import { addOptionSet, changeSetUsers } from '#shared/catalogue/edit-option-sets.ts';
import { SAMPLE_CATALOGUE } from '#shared/samples/products.ts';
import { SAMPLE_OFFERS, SAMPLE_OPTION_SETS, SAMPLE_TAX } from '#shared/samples/selling.ts';
import type { Services } from './modules.ts';

function withChoicesAndOffers(plain: Catalogue): Catalogue {
  const named = (names: string[]): string[] =>
    idsOf(plain.products.filter(({ name }) => names.includes(name)));
  let catalogue = plain;
  for (const { products, ...set } of SAMPLE_OPTION_SETS) {
    const id = newId();
    catalogue = addOptionSet(catalogue, id, set, () => newId());
    catalogue = changeSetUsers(catalogue, id, { add: named(products) });
  }
  for (const { products, ...offer } of SAMPLE_OFFERS)
    catalogue = addOffer(catalogue, newId(), { ...offer, productIds: named(products) });
  return catalogue;
}

/** Leaves alone a catalogue that has products, so the demo can be edited. */
export async function addDemoCatalogue(services: Services, businessId: string): Promise<Catalogue> {
  const { catalogues, database, samples, shops } = services;
  const existing = await catalogues.read(businessId);
  if (existing.products.length > 0) return existing;

  const products = await Promise.all(
    SAMPLE_CATALOGUE.map(async ({ picture, ...details }) =>
      newProduct(newId(), {
        ...details,
        image: picture && (await samples.upload(businessId, `products/${picture}`)),
      }),
    ),
  );
  for (const { id } of await shops.list(businessId)) {
    const phoneOrders = await shops.lastPhoneSettings(businessId, id);
    await database.transact(() => shops.change(businessId, id, { tax: SAMPLE_TAX, phoneOrders }));
  }
  return catalogues.revise(businessId, (empty) =>
    withChoicesAndOffers(withProducts(empty, products)),
  );
}
