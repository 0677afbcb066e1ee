import { Schema, type Connection, type Model } from 'mongoose';
import { Refusal } from '#shared/core/refusal.ts';
import type { Anchor } from '#shared/feed/anchor.ts';
import type { FeedItem, ShopAnchor } from '#shared/feed/feed.ts';

export const FEEDS_COLLECTION = 'feeds';

/** Everything that any audience is sent comes from this one document, with no join. */
export interface FeedRecord {
  _id: string;
  businessId: string;
  businessKey: string;
  /** On a main feed, `businessKey` without its accents. */
  plainKey?: string;
  businessName: string;
  name: string;
  /** Unique in its business. Earlier releases wrote none, and let feeds share a name. */
  nameKey?: string;
  isMain: boolean;
  /** Whether anyone who knows the business name may watch. Only a main feed can be. */
  isPublic: boolean;
  timeZone: string;
  /** Settled when the business next changes zone, by whether the feed then shares it. */
  hasOwnTimeZone?: boolean | null;
  revision: number;
  items: FeedItem[];
  /** Where paired screens take up this revision. Without one, they start at `revisedAt`. */
  anchor?: Anchor;
  shopAnchors?: ShopAnchor[];
  /** The shop that anonymous displays stand for. Only while an item uses the catalogue. */
  firstShopId?: string;
  /** Written with the change that each made, so that a resend is always recognised. */
  recentOperationIds: string[];
  /** The moment for which this revision's public view is worked out. */
  revisedAt: Date;
  /** When time alone changes the public view or outdates the anchor, and a new revision is due. */
  staleAt: Date | null;
  createdAt: Date;
}

export function feedModel(connection: Connection): Model<FeedRecord> {
  const schema = new Schema<FeedRecord>(
    {
      _id: String,
      businessId: { type: String, required: true, index: true },
      businessKey: { type: String, required: true },
      plainKey: String,
      businessName: { type: String, required: true },
      name: { type: String, required: true },
      nameKey: String,
      isMain: { type: Boolean, required: true },
      isPublic: { type: Boolean, required: true },
      timeZone: { type: String, required: true },
      hasOwnTimeZone: Boolean,
      revision: { type: Number, required: true },
      // The shared schemas define an item; a second definition here could only drift from them.
      items: { type: Schema.Types.Mixed, required: true },
      anchor: Schema.Types.Mixed,
      shopAnchors: Schema.Types.Mixed,
      firstShopId: { type: String, index: { sparse: true } },
      recentOperationIds: [String],
      revisedAt: { type: Date, required: true },
      staleAt: { type: Date, default: null, index: true },
    },
    { timestamps: { updatedAt: false }, versionKey: false, minimize: false },
  );
  schema.index({ businessKey: 1 }, { unique: true, partialFilterExpression: { isMain: true } });
  // An index with a collation would tie the data to the one build of MongoDB that made it.
  schema.index({ plainKey: 1 }, { sparse: true });
  schema.index(
    { businessId: 1, nameKey: 1 },
    { unique: true, partialFilterExpression: { nameKey: { $exists: true } } },
  );
  schema.index({ 'items.media.status': 1 });
  return connection.model('Feed', schema, FEEDS_COLLECTION);
}

/** Refuses an id that is not one of this business's feeds. With none, gives the main feed. */
export async function requireFeed(
  model: Model<FeedRecord>,
  businessId: string,
  feedId?: string,
): Promise<FeedRecord> {
  const which = feedId === undefined ? { isMain: true } : { _id: feedId };
  const record = await model.findOne({ businessId, ...which }).lean<FeedRecord>();
  if (!record) throw new Refusal('feed-not-found');
  return record;
}
