import { Schema, type Connection, type Model } from 'mongoose';
import type { MediaKind } from '#shared/media/media.ts';

export interface MediaRecord {
  _id: string;
  businessId: string;
  kind: MediaKind;
  fileName: string;
  blobId: string;
  bytes: number;
  contentType: string;
  createdAt: Date;
}

export function mediaModel(connection: Connection): Model<MediaRecord> {
  const schema = new Schema<MediaRecord>(
    {
      _id: String,
      businessId: { type: String, required: true, index: true },
      kind: { type: String, required: true },
      fileName: { type: String, default: '' },
      blobId: { type: String, required: true },
      bytes: { type: Number, required: true },
      contentType: { type: String, required: true },
    },
    { timestamps: { updatedAt: false }, versionKey: false },
  );
  return connection.model('Media', schema, 'media');
}
