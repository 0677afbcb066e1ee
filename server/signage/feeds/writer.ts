import { isDeepStrictEqual } from 'node:util';
import type { Model } from 'mongoose';
import { afterCommit, type Transact } from '#server/platform/db/transaction.ts';
import { nextPublicChange } from '#shared/feed/audience.ts';
import { loopsFrom, moveAllLoops, moveRestockedLoops } from '#shared/programme/loops.ts';
import { compile } from '#shared/programme/programme.ts';
import { renewalOf } from '#shared/programme/reanchor.ts';
import { requireFeed, type FeedRecord } from './model.ts';
import { itemsOf } from './views.ts';

type Stamps = Pick<FeedRecord, 'revision' | 'loops' | 'revisedAt' | 'staleAt'>;

export type FeedChanges = Partial<Omit<FeedRecord, keyof Stamps | '_id' | 'businessId'>> & {
  /** The item that paired screens are to show at once. It is not stored. */
  cutTo?: string;
};

/** Says what to change in a feed as it now stands, or nothing. Runs inside the transaction. */
export type Reviser = (record: FeedRecord, now: number) => Promise<FeedChanges | undefined>;

export type ReviseFeed = (
  businessId: string,
  feedId: string,
  revise: Reviser,
) => Promise<FeedRecord>;

/** Whether all that changes is which shops are an exception to a product's stock. */
function isOnlyRestocked(record: FeedRecord, { fromCatalogue, ...others }: FeedChanges): boolean {
  const [before, after] = [record.fromCatalogue, fromCatalogue].map(
    (facts) =>
      facts && [
        facts.boards,
        facts.links.flatMap(({ itemId, stock }) => (stock.soldOut ? itemId : [])),
      ],
  );
  return Object.keys(others).length === 0 && !!after && isDeepStrictEqual(before, after);
}

function stamp(
  record: FeedRecord,
  changes: FeedChanges,
  now: number,
  cutTo?: string,
): Partial<Stamps> {
  const revision = record.revision + 1;
  const changed = { ...record, ...changes, revision };
  const before = { ...record, items: itemsOf(record) };
  const after = { ...changed, items: itemsOf(changed) };
  // The time is read again for the loops, since revising may have waited for the database.
  if (isOnlyRestocked(record, changes)) {
    return { revision, loops: moveRestockedLoops(record.loops, before, after, Date.now()) };
  }

  const { items, timeZone } = changed;
  const due = Math.min(nextPublicChange(items, timeZone, now), renewalOf(compile(changed), now));
  const cut = cutTo === undefined ? undefined : loopsFrom(after, cutTo, Date.now());
  return {
    revision,
    loops: cut ?? moveAllLoops(record.loops, before, after, Date.now()),
    revisedAt: new Date(now),
    staleAt: Number.isFinite(due) ? new Date(due) : null,
  };
}

/** The only way in which a feed changes. One write stores the change and all that follows from it. */
export function createFeedWriter(
  model: Model<FeedRecord>,
  transact: Transact,
  onStored: (record: FeedRecord) => void,
): ReviseFeed {
  return (businessId, feedId, revise) =>
    transact(async () => {
      const record = await requireFeed(model, businessId, feedId);
      const now = Date.now();
      const revised = await revise(record, now);
      if (!revised) return record;

      const { cutTo, ...changes } = revised;
      const update = { ...changes, ...stamp(record, changes, now, cutTo) };
      await model.updateOne({ _id: feedId }, { $set: update });
      const stored = { ...record, ...update };
      afterCommit(() => onStored(stored));
      return stored;
    }, `${businessId} ${feedId}`);
}
