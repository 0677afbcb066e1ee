import type { Db } from 'mongodb';
import { withCodes } from '#shared/catalogue/allergen-codes.ts';

interface OldCatalogue {
  _id: string;
  products: { allergens: string[] }[];
}

/** Puts a code beside each of the fourteen standard allergens. What was written stays. */
export async function giveAllergensCodes(db: Db): Promise<void> {
  const catalogues = db.collection<OldCatalogue>('catalogues');
  const olds = catalogues.find({ 'products.allergens.0': { $exists: true } });
  for await (const { _id, ...old } of olds.batchSize(1)) {
    const products = old.products.map((product) => ({
      ...product,
      ...withCodes(product.allergens),
    }));
    await catalogues.updateOne({ _id }, { $set: { products } });
  }
}
