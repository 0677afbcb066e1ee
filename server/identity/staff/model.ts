import { Schema, type Connection, type Model } from 'mongoose';
import type { Job } from '#shared/identity/staff.ts';

// A dead link is remembered for a while, so that its holder can be told why it does not work.
const KEPT_AFTER_EXPIRY = '30d';

export interface InvitationRecord extends Job {
  _id: string;
  businessId: string;
  email?: string;
  tokenHash: string;
  isUsed: boolean;
  expiresAt: Date;
}

export function invitationModel(connection: Connection): Model<InvitationRecord> {
  const schema = new Schema<InvitationRecord>(
    {
      _id: String,
      businessId: { type: String, required: true, index: true },
      role: { type: String, required: true },
      shopId: String,
      email: String,
      tokenHash: { type: String, required: true, unique: true },
      isUsed: { type: Boolean, default: false },
      expiresAt: { type: Date, required: true, expires: KEPT_AFTER_EXPIRY },
    },
    { versionKey: false },
  );
  return connection.model('Invitation', schema, 'invitations');
}
