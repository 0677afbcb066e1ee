import { Schema, type Connection, type Model } from 'mongoose';
import type { PhoneSettings } from '#shared/orders/phone-settings.ts';
import type { ShopWithPast } from '#shared/reports/plays/placements.ts';
import type { Shop, ShopLanguages } from '#shared/screens/shop.ts';

export const SHOPS_COLLECTION = 'shops';

/** Absent until they are first set. */
type Optional = keyof ShopLanguages | 'tax' | 'phoneOrders';

export interface ShopRecord
  extends Omit<Shop, 'id' | 'orderingUrl' | Optional>, Partial<Pick<Shop, Optional>> {
  _id: string;
  businessId: string;
  /** Its name as names are compared. Older shops lack it, and may share a name. */
  nameKey?: string;
  /** Marked and not deleted, since the change stream does not say whose a deleted one was. */
  isRemoved: boolean;
  formerHours?: ShopWithPast['formerHours'];
  /** As they were when phone orders were last turned off. */
  formerPhoneOrders?: PhoneSettings;
  createdAt: Date;
}

export function shopModel(connection: Connection): Model<ShopRecord> {
  const schema = new Schema<ShopRecord>(
    {
      _id: String,
      businessId: { type: String, required: true, index: true },
      name: { type: String, required: true },
      nameKey: String,
      timeZone: { type: String, required: true },
      hasOwnTimeZone: Boolean,
      openingHours: { type: Schema.Types.Mixed, default: null },
      language: String,
      secondLanguage: String,
      tax: Schema.Types.Mixed,
      phoneOrders: Schema.Types.Mixed,
      formerPhoneOrders: Schema.Types.Mixed,
      formerHours: Schema.Types.Mixed,
      isRemoved: { type: Boolean, default: false },
    },
    { timestamps: { updatedAt: false }, versionKey: false },
  );
  schema.index(
    { businessId: 1, nameKey: 1 },
    { unique: true, partialFilterExpression: { nameKey: { $exists: true }, isRemoved: false } },
  );
  return connection.model('Shop', schema, SHOPS_COLLECTION);
}
