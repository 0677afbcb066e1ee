import { Schema, type Connection, type Model } from 'mongoose';
import type { Catalogue, CatalogueProduct } from '#shared/catalogue/catalogue.ts';

export const CATALOGUES_COLLECTION = 'catalogues';
export const STOCK_COLLECTION = 'stock';

/** Its overrides are only prices. */
export type StoredProduct = Omit<CatalogueProduct, 'group'>;

/** All that a business sells: large, and seldom written. */
export interface CatalogueRecord extends Pick<Catalogue, 'currency' | 'groupNames'> {
  /** The business's id. */
  _id: string;
  businessId: string;
  /** In the order in which they are shown. */
  groupIds: string[];
  products: StoredProduct[];
}

/** One shop's sold-out marks: small, and written all day. */
export interface StockRecord {
  /** The shop's id. */
  _id: string;
  businessId: string;
  /** At which it was last written. */
  revision: number;
  /** The ids of the products for which the opposite of their own `soldOut` holds here. */
  exceptions: string[];
}

/** Every change writes this, so it puts a business's changes in one order. */
export interface RevisionRecord {
  /** The business's id. */
  _id: string;
  revision: number;
  /** At which the catalogue's own record was last written. */
  catalogueRevision: number;
}

export interface CatalogueModels {
  catalogues: Model<CatalogueRecord>;
  stock: Model<StockRecord>;
  revisions: Model<RevisionRecord>;
}

export function catalogueModels(connection: Connection): CatalogueModels {
  const options = { versionKey: false, minimize: false } as const;
  // The shared schemas define these, and a second definition here could only drift from them.
  const { Mixed } = Schema.Types;
  const catalogue = new Schema<CatalogueRecord>(
    {
      _id: String,
      businessId: String,
      currency: Mixed,
      groupIds: [String],
      groupNames: Mixed,
      products: Mixed,
    },
    options,
  );
  const stock = new Schema<StockRecord>(
    { _id: String, businessId: String, revision: Number, exceptions: [String] },
    options,
  ).index({ businessId: 1, revision: 1 });
  const revision = new Schema<RevisionRecord>(
    { _id: String, revision: Number, catalogueRevision: Number },
    options,
  );
  return {
    catalogues: connection.model('Catalogue', catalogue, CATALOGUES_COLLECTION),
    stock: connection.model('Stock', stock, STOCK_COLLECTION),
    revisions: connection.model('CatalogueRevision', revision, 'catalogue_revisions'),
  };
}
