import { Schema, type Connection, type Model } from 'mongoose';
import type { Shop } from '#shared/screens/shop.ts';

export const SHOPS_COLLECTION = 'shops';

export interface ShopRecord extends Omit<Shop, 'id'> {
  _id: string;
  businessId: string;
  /** Marked and not deleted, since the change stream does not say whose a deleted one was. */
  isRemoved: boolean;
  createdAt: Date;
}

export function shopModel(connection: Connection): Model<ShopRecord> {
  const schema = new Schema<ShopRecord>(
    {
      _id: String,
      businessId: { type: String, required: true, index: true },
      name: { type: String, required: true },
      timeZone: { type: String, required: true },
      openingHours: { type: Schema.Types.Mixed, default: null },
      isRemoved: { type: Boolean, default: false },
    },
    { timestamps: { updatedAt: false }, versionKey: false },
  );
  return connection.model('Shop', schema, SHOPS_COLLECTION);
}
