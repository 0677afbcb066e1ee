import { Schema, type Connection, type Model } from 'mongoose';
import type { Change } from '#shared/identity/history-sentences.ts';
import { HISTORY_DAYS, type Author } from '#shared/identity/history.ts';

export interface EntryRecord {
  /** Sorts by time. */
  _id: string;
  businessId: string;
  at: Date;
  by: Author;
  changes: Change[];
}

export function entryModel(connection: Connection): Model<EntryRecord> {
  const schema = new Schema<EntryRecord>(
    {
      _id: String,
      businessId: { type: String, required: true },
      at: { type: Date, required: true, expires: `${HISTORY_DAYS}d` },
      by: { kind: String, name: String, email: String },
      changes: Schema.Types.Mixed,
    },
    { versionKey: false, minimize: false },
  );
  schema.index({ businessId: 1, _id: -1 });
  return connection.model('HistoryEntry', schema, 'history');
}
