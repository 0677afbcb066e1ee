import { Schema, type Connection, type Model } from 'mongoose';

export interface ApiTokenRecord {
  _id: string;
  businessId: string;
  /** Who made it. It acts as them, and never may do more. */
  userId: string;
  name: string;
  tokenHash: string;
  createdAt: Date;
  lastUsedAt: Date | null;
}

export function apiTokenModel(connection: Connection): Model<ApiTokenRecord> {
  const schema = new Schema<ApiTokenRecord>(
    {
      _id: String,
      businessId: { type: String, required: true, index: true },
      userId: { type: String, required: true },
      name: { type: String, required: true },
      tokenHash: { type: String, required: true, unique: true },
      createdAt: { type: Date, required: true },
      lastUsedAt: { type: Date, default: null },
    },
    { versionKey: false },
  );
  return connection.model('ApiToken', schema, 'api_tokens');
}
