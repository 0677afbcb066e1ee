import type { Model, UpdateQuery } from 'mongoose';
import { createContestedWrite } from '#server/platform/db/contested-write.ts';
import { nextPublicChange, screenItems } from '#shared/feed/audience.ts';
import { isLinked } from '#shared/feed/from-catalogue.ts';
import { compile } from '#shared/programme/programme.ts';
import { reanchorShops } from '#shared/programme/reanchor-shops.ts';
import { renewalOf } from '#shared/programme/reanchor.ts';
import { requireFeed, type FeedRecord } from './model.ts';
import { screenView } from './views.ts';

const OPTIONAL_FIELDS = ['shopAnchors', 'firstShopId'] as const;

export type FeedChanges = Partial<
  Pick<
    FeedRecord,
    | 'items'
    | 'name'
    | 'nameKey'
    | 'businessName'
    | 'timeZone'
    | 'hasOwnTimeZone'
    | 'isPublic'
    | 'recentOperationIds'
    | 'firstShopId'
  >
>;

/** Says what to change in a feed as it now stands, or nothing. May be called more than once. */
export type Reviser = (record: FeedRecord, now: number) => Promise<FeedChanges | undefined>;

export type ReviseFeed = (
  businessId: string,
  feedId: string,
  revise: Reviser,
) => Promise<FeedRecord>;

/** Mongoose passes over a field that is set to `undefined`, so those are removed by name. */
function updateOf(record: FeedRecord, fields: Partial<FeedRecord>): UpdateQuery<FeedRecord> {
  const lost = OPTIONAL_FIELDS.filter((name) => record[name] && name in fields && !fields[name]);
  const unset = Object.fromEntries(lost.map((name) => [name, true]));
  return { $set: fields, ...(lost.length > 0 && { $unset: unset }) };
}

/** The only way in which a feed changes: read, revise, and write if nobody else has meanwhile. */
export function createFeedWriter(
  model: Model<FeedRecord>,
  onWritten: (record: FeedRecord, before: FeedRecord) => void,
): ReviseFeed {
  const write = createContestedWrite();

  async function attempt(
    businessId: string,
    feedId: string,
    revise: Reviser,
  ): Promise<FeedRecord | undefined> {
    const record = await requireFeed(model, businessId, feedId);

    const now = Date.now();
    const changes = await revise(record, now);
    if (!changes) return record;

    const { items, timeZone } = { ...record, ...changes };
    const edited = { items: screenItems(items, now), timeZone };
    const staleAt = Math.min(
      nextPublicChange(items, timeZone, now),
      renewalOf(compile(edited), now),
    );
    // The time is read again, since revising may have waited for the database.
    const { anchor, shopAnchors } = reanchorShops(
      screenView(record),
      edited,
      Date.now(),
      items.some(isLinked),
    );
    const update = {
      ...changes,
      anchor,
      shopAnchors,
      revision: record.revision + 1,
      revisedAt: new Date(now),
      staleAt: Number.isFinite(staleAt) ? new Date(staleAt) : null,
    };
    const { matchedCount } = await model.updateOne(
      { _id: feedId, businessId, revision: record.revision },
      updateOf(record, update),
    );
    if (matchedCount === 0) return undefined;

    const written = { ...record, ...update };
    onWritten(written, record);
    return written;
  }

  return (businessId, feedId, revise) =>
    write(`${businessId} ${feedId}`, () => attempt(businessId, feedId, revise));
}
