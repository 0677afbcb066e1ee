import { Schema, type Connection, type Model } from 'mongoose';
import { MAX_MESSAGE_MINUTES } from '#shared/messages/limits.ts';

export const MESSAGES_COLLECTION = 'messages';

// Those that ran beside it take their place on the strip from its end, so it has to outlast them.
const KEPT_AFTER_END_SECONDS = MAX_MESSAGE_MINUTES * 60;

export interface MessageRecord {
  _id: string;
  businessId: string;
  text: string;
  shopIds: string[] | null;
  isPublic: boolean;
  author: string;
  /** Written by someone who works only in some shops. */
  isLocal: boolean;
  startedAt: Date;
  expiresAt: Date;
  /** Someone ended it, so it is over even for a server whose clock is behind. */
  isEnded?: true;
}

export function messageModel(connection: Connection): Model<MessageRecord> {
  const schema = new Schema<MessageRecord>(
    {
      _id: String,
      businessId: { type: String, required: true },
      text: { type: String, required: true },
      shopIds: { type: [String], default: null },
      isPublic: Boolean,
      author: String,
      isLocal: Boolean,
      startedAt: { type: Date, required: true },
      expiresAt: { type: Date, required: true, expires: KEPT_AFTER_END_SECONDS },
      isEnded: Boolean,
    },
    { versionKey: false },
  );
  schema.index({ businessId: 1, expiresAt: 1 });
  return connection.model('Message', schema, MESSAGES_COLLECTION);
}
