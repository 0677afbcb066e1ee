import { Schema, type Connection, type InferSchemaType, type Model } from 'mongoose';
import type { Catalogue, CatalogueProduct } from '#shared/catalogue/catalogue.ts';

/** Its overrides are only prices. */
export type StoredProduct = Omit<CatalogueProduct, 'group'>;

/** All that a business sells, under its id: large, and seldom written. */
export interface CatalogueRecord extends Pick<
  Catalogue,
  | 'revision'
  | 'currency'
  | 'groupNames'
  | 'groupTranslations'
  | 'groupHours'
  | 'optionSets'
  | 'offers'
> {
  _id: string;
  businessId: string;
  /** In the order in which they are shown. */
  groupIds: string[];
  products: StoredProduct[];
}

const id = { type: String, required: true } as const;
const revision = { type: Number, required: true } as const;

// The shared schemas define the fields, and a second definition here could only drift from them.
const catalogueSchema = new Schema<CatalogueRecord>(
  { _id: id, businessId: id, products: Schema.Types.Mixed },
  { versionKey: false, minimize: false, strict: false },
);

/** One shop's sold-out marks, under its id: small, and written all day. */
const stockSchema = new Schema(
  // An exception is the id of a product or choice for which the opposite of its own `soldOut` holds here.
  { _id: id, businessId: id, revision, exceptions: [String] },
  { versionKey: false },
).index({ businessId: 1, revision: 1 });

/** Every change writes this, so it puts a business's changes in one order. */
const revisionSchema = new Schema(
  // At `catalogueRevision` the catalogue's own record was last written. `holds` is only a lock.
  { _id: id, revision, catalogueRevision: revision, holds: Number },
  { versionKey: false },
);

export type StockRecord = InferSchemaType<typeof stockSchema>;
export type RevisionRecord = InferSchemaType<typeof revisionSchema>;

export interface CatalogueModels {
  catalogues: Model<CatalogueRecord>;
  stock: Model<StockRecord>;
  revisions: Model<RevisionRecord>;
}

export const catalogueModels = (connection: Connection): CatalogueModels => ({
  catalogues: connection.model('Catalogue', catalogueSchema, 'catalogues'),
  stock: connection.model<StockRecord>('Stock', stockSchema, 'stock'),
  revisions: connection.model<RevisionRecord>(
    'CatalogueRevision',
    revisionSchema,
    'catalogue_revisions',
  ),
});
