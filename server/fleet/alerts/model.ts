import { Schema, type Connection, type Model } from 'mongoose';
import type { Email } from '#server/platform/runtime/mail.ts';
import type { Alert } from '#shared/screens/alert.ts';
import { ALERT_KEPT_DAYS } from '#shared/screens/limits.ts';

export const ALERTS_COLLECTION = 'alerts';

export interface AlertRecord extends Omit<Alert, 'id' | 'at'> {
  _id: string;
  businessId: string;
  at: Date;
  /** Its address is looked up at each try, since a mistyped one may have been corrected. */
  message: Omit<Email, 'to'>;
  /** When to try sending it. Absent once it has gone. */
  dueAt?: Date;
}

/** A screen that has had its alert for being offline, and not yet the one for being back. */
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

export function alertModel(connection: Connection): Model<AlertRecord> {
  const schema = new Schema<AlertRecord>(
    {
      _id: String,
      businessId: { type: String, required: true },
      news: { type: String, required: true },
      at: { type: Date, required: true, expires: ALERT_KEPT_DAYS * 24 * 60 * 60 },
      screenCount: { type: Number, required: true },
      screens: { type: Schema.Types.Mixed, required: true },
      mail: { type: String, required: true },
      message: { type: Schema.Types.Mixed, required: true },
      dueAt: Date,
    },
    { versionKey: false },
  );
  schema.index({ businessId: 1, at: 1 });
  return connection.model('Alert', schema, ALERTS_COLLECTION);
}
