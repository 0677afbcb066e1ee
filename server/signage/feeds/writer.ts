import { isDeepStrictEqual } from 'node:util';
import type { Model } from 'mongoose';
import { afterCommit, type Transact } from '#server/platform/db/transaction.ts';
import { inLaterTurn } from '#server/platform/runtime/time-slices.ts';
import { nextPublicChange } from '#shared/feed/audience.ts';
import { playedFeedIds } from '#shared/feed/included.ts';
import { HIGHEST_MAX_ITEMS } from '#shared/feed/limits.ts';
import { loopsFrom, moveAllLoops, moveRestockedLoops } from '#shared/programme/loops.ts';
import { compile } from '#shared/programme/programme.ts';
import { renewalOf } from '#shared/programme/reanchor.ts';
import { hasSameTiming, isSameButForShops } from './included-changes.ts';
import { isMadeFrom, nextAsIncluded, type IncludedVersions } from './included-versions.ts';
import { requireFeed, type FeedRecord, type LoadedFeed } from './model.ts';
import { playedItemsOf } from './views.ts';

type Stamps = Pick<FeedRecord, 'loops' | 'revisedAt' | 'staleAt'>;
type Derived = keyof Stamps | 'revision' | 'fromIncluded' | 'asIncluded';

export type FeedChanges = Partial<Omit<LoadedFeed, Derived | '_id' | 'businessId'>> & {
  /** The item that paired screens are to show at once. It is not stored. */
  cutTo?: string;
};

/** Says what to change in a feed as it now stands, or nothing. Runs inside the transaction. */
export type Reviser = (record: FeedRecord, now: number) => Promise<FeedChanges | undefined>;

export type ReviseFeed = (
  businessId: string,
  feedId: string,
  revise: Reviser,
) => Promise<LoadedFeed>;

/** Whether all that changes is which shops are an exception to a product's stock. */
function isOnlyRestocked(before: LoadedFeed, after: LoadedFeed, changes: FeedChanges): boolean {
  const { fromCatalogue, included, ...others } = changes;
  if (Object.keys(others).length > 0 || !(fromCatalogue ?? included)) return false;
  const [was, is] = [before, after].map(({ fromCatalogue: facts }) => [
    facts?.boards,
    facts?.hours,
    facts?.links.flatMap(({ itemId, stock }) => (stock.soldOut ? itemId : [])),
  ]);
  return (
    isDeepStrictEqual(was, is) &&
    isMadeFrom(before, before.included) &&
    isSameButForShops(before.included, after.included)
  );
}

/** Whether all that changes is the words or pictures of included items, as with most edits. */
function isOnlyReworded(feed: LoadedFeed, { included, ...others }: FeedChanges): boolean {
  if (!included || Object.keys(others).length > 0) return false;
  return isMadeFrom(feed, feed.included) && hasSameTiming(feed.included, included);
}

function stamp(
  feed: LoadedFeed,
  changed: LoadedFeed,
  { cutTo, ...changes }: FeedChanges,
  now: number,
): Partial<Stamps> {
  const { anchor, shops } = feed.loops;
  if (isOnlyReworded(feed, changes)) return { loops: { anchor, shops } };

  const before = { ...feed, items: playedItemsOf(feed) };
  const after = { ...changed, items: playedItemsOf(changed) };
  // The time is read again for the loops, since revising may have waited for the database.
  if (isOnlyRestocked(feed, changed, changes))
    return { loops: moveRestockedLoops(feed.loops, before, after, Date.now()) };

  const { items, timeZone } = after;
  // Stock can come back with no new stamp, so what is sold out counts too.
  const inStock = items.map((item) => (item.stock ? { ...item, stock: undefined } : item));
  const renewal = renewalOf(compile({ items: inStock, timeZone }), now);
  const due = Math.min(nextPublicChange(items, timeZone, now), renewal);
  const cut = cutTo === undefined ? undefined : loopsFrom(after, cutTo, Date.now());
  return {
    loops: cut ?? moveAllLoops(feed.loops, before, after, Date.now()),
    revisedAt: new Date(now),
    staleAt: Number.isFinite(due) ? new Date(due) : null,
  };
}

function revisionsIn(feed: LoadedFeed): FeedRecord['fromIncluded'] {
  const played = playedFeedIds({ ...feed, id: feed._id });
  return feed.included.map(({ id, revision }) => ({
    feedId: id,
    revision,
    isPlayed: played.has(id),
  }));
}

/** A feed's next revision, and what to write for it: the change and all that follows from it. */
export function withChanges(
  feed: LoadedFeed,
  changes: FeedChanges,
  now: number,
): { stored: LoadedFeed; update: Partial<FeedRecord> } {
  const { cutTo: _cutTo, included = feed.included, ...own } = changes;
  const revision = feed.revision + 1;
  const stored = { ...feed, ...own, included, revision };
  const asIncluded = nextAsIncluded(feed, stored);
  const update = {
    ...own,
    revision,
    ...stamp(feed, stored, changes, now),
    ...(stored.includes && { fromIncluded: revisionsIn(stored) }),
    ...(asIncluded && { asIncluded }),
  };
  // The same object, since its played items are remembered by it.
  return { stored: Object.assign(stored, update), update };
}

/** Work on a feed that plays many items takes milliseconds, so it waits for a turn. */
function inTurnFor<Result>(
  { businessId, items, included }: LoadedFeed,
  work: () => Result,
): Result | Promise<Result> {
  const count = included.reduce((sum, each) => sum + each.items.length, items.length);
  return count > HIGHEST_MAX_ITEMS ? inLaterTurn(work, businessId) : work();
}

/** Changes one feed, in one write. */
export function createFeedWriter(
  model: Model<FeedRecord>,
  transact: Transact,
  load: IncludedVersions['load'],
  onStored: (feed: LoadedFeed) => void,
): ReviseFeed {
  return (businessId, feedId, revise) =>
    transact(async () => {
      const feed = await load(await requireFeed(model, businessId, feedId));
      const now = Date.now();
      const changes = await revise(feed, now);
      if (!changes) return feed;

      const { stored, update } = await inTurnFor(feed, () => withChanges(feed, changes, now));
      await model.updateOne({ _id: feedId }, { $set: update });
      afterCommit(() => inTurnFor(stored, () => onStored(stored)));
      return stored;
    }, `${businessId} ${feedId}`);
}
