import { Schema, type Connection, type Model } from 'mongoose';
import type { Role } from '#shared/identity/permissions.ts';

export const MEMBERSHIPS_COLLECTION = 'memberships';

export interface BusinessRecord {
  _id: string;
  /** As the owner typed it. */
  businessName: string;
  /** Never changes, because screens are set up with it. */
  key: string;
  email: string;
  timeZone: string;
  /** Raised only so that two transactions conflict. */
  holds?: number;
  createdAt: Date;
  updatedAt: Date;
}

export interface MembershipRecord {
  _id: string;
  userId: string;
  businessId: string;
  role: Role;
  /** The one shop in which counter staff work. */
  shopId?: string;
}

/** A deleted business whose bulkier data may not all be gone yet. */
export interface ClosureRecord {
  _id: string;
  closedAt: Date;
}

export function businessModel(connection: Connection): Model<BusinessRecord> {
  const schema = new Schema<BusinessRecord>(
    {
      _id: String,
      businessName: { type: String, required: true },
      key: { type: String, required: true, unique: true, immutable: true },
      email: { type: String, required: true },
      timeZone: { type: String, required: true },
      holds: Number,
    },
    { timestamps: true, versionKey: false },
  );
  return connection.model('Business', schema, 'businesses');
}

export function membershipModel(connection: Connection): Model<MembershipRecord> {
  const schema = new Schema<MembershipRecord>(
    {
      _id: String,
      userId: { type: String, required: true, unique: true },
      businessId: { type: String, required: true, index: true },
      role: { type: String, required: true },
      shopId: String,
    },
    { versionKey: false },
  );
  return connection.model('Membership', schema, MEMBERSHIPS_COLLECTION);
}

export function closureModel(connection: Connection): Model<ClosureRecord> {
  const schema = new Schema<ClosureRecord>({ _id: String, closedAt: Date }, { versionKey: false });
  return connection.model('Closure', schema, 'closures');
}

/** Facts about the whole database, each known by its id. */
export function metaModel(connection: Connection): Model<{ _id: string }> {
  return connection.model(
    'Meta',
    new Schema<{ _id: string }>({ _id: String }, { versionKey: false }),
    'meta',
  );
}
