import type { Collection, Db } from 'mongodb';
import type { Catalogue } from '#shared/shop/catalogue.ts';

export const CATALOGUES_COLLECTION = 'catalogues';

/** One document, as a feed is, so that an import is one atomic write and a menu is one read. */
export interface CatalogueRecord extends Catalogue {
  /** The business's id. */
  _id: string;
  businessId: string;
}

// The driver's own collection: the shared schemas define a product, and Mongoose would copy each.
export function catalogueCollection(db: Db): Collection<CatalogueRecord> {
  return db.collection(CATALOGUES_COLLECTION);
}

export function describe({ revision, currency, groups, products }: Catalogue): Catalogue {
  return { revision, currency, groups, products };
}
