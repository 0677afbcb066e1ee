import { LRUCache } from 'lru-cache';
import type { Model } from 'mongoose';
import { createCoalescer } from '#server/platform/db/coalesce.ts';
import { createKeyedQueue } from '#server/platform/runtime/keyed-queue.ts';
import type { Log } from '#server/platform/runtime/log.ts';
import { inSlices } from '#server/platform/runtime/time-slices.ts';
import { mapInSteps } from '#shared/core/steps.ts';
import { isMadeFrom, type IncludedVersions } from './included-versions.ts';
import { eachFeed, type FeedRecord, type LoadedFeed } from './model.ts';
import { withChanges } from './writer.ts';

const FEEDS_AT_ONCE = 125;
/** Few enough to be done with before the garbage collector has to move them. */
const ITEMS_AT_ONCE = 2000;
const REMEMBERED_FEEDS = 20_000;

/** Announces each write, and keeps feeds true to those that they include. */
export interface Includers {
  /** For this process's own writes. Those who include the feed are brought up to date at once. */
  onStored: (feed: LoadedFeed) => void;
  /**
   * For any process's. They are only checked at the next `check`, by when the writer is done. Of a
   * feed that includes others, only the ids, `revision` and `fromIncluded` need be given.
   */
  onHeard: (record: FeedRecord) => void;
  /** Anything may have been missed. */
  onGap: () => Promise<void>;
  check: () => void;
  stop: () => void;
}

interface Dependencies {
  model: Model<FeedRecord>;
  versions: IncludedVersions;
  log: Log;
  announce: (feed: LoadedFeed) => void;
}

export function createIncluders({ model, versions, log, announce }: Dependencies): Includers {
  const inDoubt = new Set<string>();
  /** By business, the revisions of including feeds that have yet to be read. */
  const heard = new Map<string, Map<string, number>>();
  // One edit makes hundreds of writes, and the change stream brings each of them back.
  const announced = new LRUCache<string, number>({ max: REMEMBERED_FEEDS });
  // It can do so before the write has been answered, so what was heard waits for the write.
  const inTurn = createKeyedQueue();
  const catchingUp = createCoalescer(catchUp, log);
  const loading = createCoalescer(loadHeard, log);

  const isNews = (feedId: string, revision: number): boolean =>
    revision > (announced.get(feedId) ?? 0);

  async function loadHeard(businessId: string): Promise<void> {
    const waiting = heard.get(businessId);
    if (!waiting) return;
    const taken = [...waiting];
    const ids = await inTurn(businessId, async () =>
      taken.flatMap(([feedId, revision]) => (isNews(feedId, revision) ? feedId : [])),
    );
    if (ids.length > 0)
      for await (const record of eachFeed(model, { _id: { $in: ids } })) {
        doubt(record);
        announceOnce(await versions.load(record));
      }
    for (const [feedId, revision] of taken)
      if (waiting.get(feedId) === revision) waiting.delete(feedId);
    if (waiting.size === 0) heard.delete(businessId);
  }

  function doubt({ _id, asIncluded, fromIncluded = [] }: FeedRecord): void {
    if (asIncluded) inDoubt.add(_id);
    // A write that read an included feed may have done so just before that changed.
    for (const { feedId } of fromIncluded) inDoubt.add(feedId);
  }

  function announceOnce(feed: LoadedFeed): void {
    if (feed.included.length > 0) {
      if (!isNews(feed._id, feed.revision)) return;
      announced.set(feed._id, feed.revision);
    }
    announce(feed);
  }

  async function catchUp(feedId: string): Promise<void> {
    const { asIncluded } = (await model.findById(feedId, 'asIncluded.revision').lean()) ?? {};
    if (!asIncluded) return;
    const isBehind = { feedId, revision: { $lt: asIncluded.revision } };
    let some: FeedRecord[] = [];
    let itemCount = 0;
    async function flush(): Promise<void> {
      if (some[0] && !(await revise(some[0].businessId, some))) catchingUp.request(feedId);
      [some, itemCount] = [[], 0];
    }
    for await (const record of eachFeed(model, { fromIncluded: { $elemMatch: isBehind } })) {
      itemCount += record.items.length;
      if (some.push(record) >= FEEDS_AT_ONCE || itemCount >= ITEMS_AT_ONCE) await flush();
    }
    await flush();
  }

  /** A transaction for each would take seconds. False if some feed was written in the meantime. */
  async function revise(businessId: string, records: FeedRecord[]): Promise<boolean> {
    const pairs = await Promise.all(
      records.map((record) =>
        Promise.all([versions.load(record), versions.latest(record.includes ?? [])]),
      ),
    );
    const due = pairs.filter(([feed, included]) => !isMadeFrom(feed, included));
    if (due.length === 0) return true;
    const revised = await inSlices(
      mapInSteps(due, ([feed, included]) => withChanges(feed, { included }, Date.now())),
    );
    return inTurn(businessId, () => store(revised));
  }

  async function store(revised: ReturnType<typeof withChanges>[]): Promise<boolean> {
    const { matchedCount } = await model.bulkWrite(
      revised.map(({ stored: { _id, revision }, update }) => ({
        updateOne: { filter: { _id, revision: revision - 1 }, update: { $set: update } },
      })),
      { ordered: false },
    );
    // There is no telling which were stored, so those are left to the change stream.
    if (matchedCount < revised.length) return false;
    await inSlices(mapInSteps(revised, ({ stored }) => announceOnce(stored)));
    return true;
  }

  return {
    onStored(feed) {
      announceOnce(feed);
      if (feed.asIncluded?.revision === feed.revision) catchingUp.request(feed._id);
    },

    onHeard(record) {
      const { _id, businessId, revision, fromIncluded = [] } = record;
      doubt(record);
      if (fromIncluded.length === 0) return announce({ ...record, included: [] });
      const waiting = heard.get(businessId) ?? new Map<string, number>();
      heard.set(businessId, waiting.set(_id, revision));
      loading.request(businessId);
    },

    async onGap() {
      const ids = await model.distinct('_id', { 'asIncluded.revision': { $exists: true } });
      for (const feedId of ids) inDoubt.add(feedId);
    },

    check() {
      for (const feedId of inDoubt) catchingUp.request(feedId);
      inDoubt.clear();
    },

    stop() {
      catchingUp.stop();
      loading.stop();
    },
  };
}
