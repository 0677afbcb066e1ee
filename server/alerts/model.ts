import { Schema, type Connection, type Model } from 'mongoose';

/** A screen whose owner has been told that it is offline, and not yet that it is back. */
export interface OutageRecord {
  /** The screen's id. */
  _id: string;
  businessId: string;
  /** When it was first found online again. */
  backAt?: Date;
}

export function outageModel(connection: Connection): Model<OutageRecord> {
  const schema = new Schema<OutageRecord>(
    { _id: String, businessId: { type: String, required: true, index: true }, backAt: Date },
    { versionKey: false },
  );
  return connection.model('Outage', schema, 'outages');
}
