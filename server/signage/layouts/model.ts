import { Schema, type Connection, type Model } from 'mongoose';
import type { Layout } from '#shared/layouts/layout.ts';

export const LAYOUTS_COLLECTION = 'layouts';

export interface LayoutRecord extends Omit<Layout, 'id'> {
  _id: string;
  businessId: string;
  createdAt: Date;
}

export function layoutModel(connection: Connection): Model<LayoutRecord> {
  const schema = new Schema<LayoutRecord>(
    {
      _id: String,
      businessId: { type: String, required: true, index: true },
      revision: { type: Number, required: true },
      name: { type: String, required: true },
      orientation: { type: String, required: true },
      zones: { type: Schema.Types.Mixed, required: true },
      strip: { type: Schema.Types.Mixed, default: null },
    },
    { timestamps: { updatedAt: false }, versionKey: false },
  );
  return connection.model('Layout', schema, LAYOUTS_COLLECTION);
}

export function viewOf({ _id, revision, name, orientation, zones, strip }: LayoutRecord): Layout {
  return { id: _id, revision, name, orientation, zones, strip };
}
