// What people have corrected about their files' columns, for the next file with those headings.
import { Schema, type Connection } from 'mongoose';
import { digest } from '#server/platform/runtime/random.ts';
import type { Corrections } from '#shared/catalogue/price-list/roles.ts';
import { MAX_REMEMBERED_LAYOUTS } from '#shared/catalogue/price-list/limits.ts';

interface LayoutsRecord {
  /** The business. */
  _id: string;
  /** The latest first. Each `key` is a digest of a row of headings. */
  layouts: { key: string; corrections: Corrections }[];
}

export type Recall = (headings: string) => Corrections | undefined;

export interface LayoutMemory {
  recall: (businessId: string) => Promise<Recall>;
  remember: (businessId: string, headings: string, corrections: Corrections) => Promise<void>;
  eraseAll: (businessId: string) => Promise<void>;
}

const layoutsSchema = new Schema<LayoutsRecord>(
  { _id: { type: String, required: true }, layouts: Schema.Types.Mixed },
  { versionKey: false, minimize: false },
);

export function createLayoutMemory(connection: Connection): LayoutMemory {
  const records = connection.model('PriceListLayouts', layoutsSchema, 'price_list_layouts');
  return {
    async recall(businessId) {
      const { layouts = [] } = (await records.findById(businessId).lean()) ?? {};
      const known = new Map(layouts.map(({ key, corrections }) => [key, corrections]));
      return (headings) => known.get(digest(headings));
    },

    async remember(_id, headings, corrections) {
      const key = digest(headings);
      const others = {
        $filter: { input: { $ifNull: ['$layouts', []] }, cond: { $ne: ['$$this.key', key] } },
      };
      const all = { $concatArrays: [{ $literal: [{ key, corrections }] }, others] };
      await records.updateOne(
        { _id },
        [{ $set: { layouts: { $slice: [all, MAX_REMEMBERED_LAYOUTS] } } }],
        { upsert: true, updatePipeline: true },
      );
    },

    async eraseAll(_id) {
      await records.deleteOne({ _id });
    },
  };
}
