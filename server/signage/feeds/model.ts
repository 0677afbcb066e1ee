import type { EventEmitter } from 'node:events';
import { Schema, type Connection, type Model, type QueryFilter } from 'mongoose';
import { allOf, eachOf } from '#server/platform/db/read-in-slices.ts';
import { Refusal } from '#shared/core/refusal.ts';
import type { FeedItem, IncludedFeed } from '#shared/feed/feed.ts';
import { LINK_FIELDS, type CatalogueFacts } from '#shared/feed/from-catalogue.ts';
import type { Loops } from '#shared/programme/loops.ts';

export const FEEDS_COLLECTION = 'feeds';
export const USES_CATALOGUE = { 'fromCatalogue.firstShopId': { $exists: true } };

export interface FromCatalogue extends CatalogueFacts {
  /**
   * The feed's revision, that of the catalogue's own record, and the one that stock moves too.
   * `shops` stands for their ids and zones, while the catalogue has anything that goes by them.
   */
  madeFrom: { feed: number; catalogue: number; stock: number; shops?: string };
  /** The shop that anonymous displays stand for. */
  firstShopId: string;
}

/** What others play of a feed at one of its revisions. It never changes. */
export interface IncludedVersion extends IncludedFeed {
  revision: number;
  firstShopId?: string;
}

/** Everything that any audience is sent comes from this: a record, and the versions that it names. */
export interface LoadedFeed extends FeedRecord {
  included: IncludedVersion[];
}

/** Each write by any process. This one's come at once, and again from the change stream. */
export type FeedNews = EventEmitter<{ stored: [record: LoadedFeed]; removed: [feedId: string] }>;

export interface FeedRecord {
  _id: string;
  businessId: string;
  businessKey: string;
  /** On a main feed, `businessKey` without its accents. */
  plainKey?: string;
  businessName: string;
  name: string;
  /** Unique in its business. */
  nameKey: string;
  isMain: boolean;
  /** Whether anyone who knows the business name may watch. Only a main feed can be. */
  isPublic: boolean;
  timeZone: string;
  /** Settled when the business next changes zone, by whether the feed then shares it. */
  hasOwnTimeZone?: boolean | null;
  revision: number;
  /** As the owner wrote them, with no `stock` and no `pages`. */
  items: FeedItem[];
  /** Derived. Null while no item has a link or is a board. */
  fromCatalogue: FromCatalogue | null;
  /** Derived from `items`: the feed that each including item names. */
  includes?: string[];
  /** Inclusions that were removed by someone who could not have made them, and may undo that. */
  undoable?: { feedId: string; until: Date }[];
  /** Derived. Each feed that it reaches, with the revision that `loops` was made from. */
  fromIncluded?: { feedId: string; revision: number; isPlayed: boolean }[];
  /** Only while another feed includes it. */
  asIncluded?: {
    /** The last that changed what others play. */
    revision: number;
    /** Newest first. Each patch, in JSON, leads back to its revision from the one after. */
    former: { revision: number; patch: string }[];
  };
  /** Derived from each revision and the one before, by the write that makes it. */
  loops: Loops;
  /** Written with the change that each made, so that a resend is always recognised. */
  recentOperationIds: string[];
  /** The moment for which the displays' views are worked out. */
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
      nameKey: { type: String, required: true },
      isMain: { type: Boolean, required: true },
      isPublic: { type: Boolean, required: true },
      timeZone: { type: String, required: true },
      hasOwnTimeZone: Boolean,
      revision: { type: Number, required: true },
      // The shared schemas define an item; a second definition here could only drift from them.
      items: { type: Schema.Types.Mixed, required: true },
      fromCatalogue: Schema.Types.Mixed,
      includes: { type: [String], default: undefined },
      undoable: Schema.Types.Mixed,
      fromIncluded: Schema.Types.Mixed,
      asIncluded: Schema.Types.Mixed,
      loops: { type: Schema.Types.Mixed, required: true },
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
  schema.index({ 'fromCatalogue.firstShopId': 1 }, { sparse: true });
  schema.index({ 'fromIncluded.feedId': 1 }, { sparse: true });
  schema.index({ 'asIncluded.revision': 1 }, { sparse: true });
  return connection.model('Feed', schema, FEEDS_COLLECTION);
}

/** A full feed is about 100 kB, and a business may have a thousand. */
export const FEEDS_IN_A_BATCH = 25;

export const eachFeed = (
  model: Model<FeedRecord>,
  filter: QueryFilter<FeedRecord>,
): AsyncGenerator<FeedRecord> => eachOf(model.find(filter).lean<FeedRecord>(), FEEDS_IN_A_BATCH);

/** A feed with only those of its items that take something from the catalogue. */
export type LinkedPart = Pick<
  FeedRecord,
  '_id' | 'businessId' | 'name' | 'revision' | 'fromCatalogue' | 'items'
>;

const IS_LINKED = { $or: LINK_FIELDS.map((field) => `$$this.content.${field}`) };
const LINKED_PART = {
  businessId: 1,
  name: 1,
  revision: 1,
  fromCatalogue: 1,
  items: { $filter: { input: '$items', cond: IS_LINKED } },
};

/** Most items take nothing from it, and a thousand full feeds take seconds to decode. */
export const eachLinkedPart = (
  model: Model<FeedRecord>,
  businessId: string,
): AsyncGenerator<LinkedPart> =>
  eachOf(
    model
      .find({ businessId, ...USES_CATALOGUE })
      .select(LINKED_PART)
      .lean<LinkedPart>(),
    FEEDS_IN_A_BATCH,
  );

export const allFeeds = (
  model: Model<FeedRecord>,
  filter: QueryFilter<FeedRecord>,
): Promise<FeedRecord[]> => allOf(model.find(filter).lean<FeedRecord>(), FEEDS_IN_A_BATCH);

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
