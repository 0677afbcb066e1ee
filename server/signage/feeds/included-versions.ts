// A feed that includes another stores only which revision of it that it plays. The included feed
// keeps the way back to its last few, so any server can tell what played before an edit, and carry
// each loop on from there.
import { LRUCache } from 'lru-cache';
import type { Model } from 'mongoose';
import { createBatcher } from '#server/platform/db/batcher.ts';
import { renumber } from '#shared/feed/apply-operation.ts';
import { includedIdsIn } from '#shared/feed/included.ts';
import { applyPatch, diff, type Patch } from '#shared/protocol/patch.ts';
import { allFeeds, type FeedRecord, type IncludedVersion, type LoadedFeed } from './model.ts';
import { itemsOf } from './views.ts';

const REMEMBERED_VERSIONS = 20;
const CACHED_ITEMS = 20_000;

export interface IncludedVersions {
  /** Joins a record with the versions that it names. Reads only those that are not in memory. */
  load: (record: FeedRecord) => Promise<LoadedFeed>;
  /** The present version of each of these feeds, and of each that they reach. */
  latest: (feedIds: readonly string[]) => Promise<IncludedVersion[]>;
}

/** All that other feeds take from this one. Drafts and paused items never leave it. */
function sharedPartOf(record: FeedRecord): Omit<IncludedVersion, 'revision'> {
  const items = renumber(itemsOf(record).filter(({ status }) => status === 'active'));
  const firstShopId = record.fromCatalogue?.firstShopId;
  return { id: record._id, timeZone: record.timeZone, items, firstShopId };
}

/** What an included feed stores with a change. Nothing if those that include it play on the same. */
export function nextAsIncluded(before: FeedRecord, after: FeedRecord): FeedRecord['asIncluded'] {
  const { asIncluded } = before;
  const patch = asIncluded && diff(sharedPartOf(after), sharedPartOf(before));
  if (!patch) return undefined;
  const step = { revision: asIncluded.revision, patch: JSON.stringify(patch) };
  const former = [step, ...asIncluded.former].slice(0, REMEMBERED_VERSIONS);
  return { revision: after.revision, former };
}

/** Whether these are the very versions that the record was made from. */
export function isMadeFrom(
  { fromIncluded = [] }: FeedRecord,
  versions: IncludedVersion[],
): boolean {
  return (
    fromIncluded.length === versions.length &&
    fromIncluded.every(({ feedId, revision }) =>
      versions.some((version) => version.id === feedId && version.revision === revision),
    )
  );
}

export function createIncludedVersions(model: Model<FeedRecord>): IncludedVersions {
  const cache = new LRUCache<string, IncludedVersion>({
    maxSize: CACHED_ITEMS,
    sizeCalculation: ({ items }) => items.length + 1,
  });
  const cached = (feedId: string, revision?: number): IncludedVersion | undefined =>
    cache.get(`${feedId} ${revision}`);
  const read = createBatcher(
    (ids) => allFeeds(model, { _id: { $in: ids } }),
    (record) => record._id,
  );
  const readRevision = createBatcher(
    (ids) => model.find({ _id: { $in: ids } }, 'revision asIncluded.revision').lean(),
    (record) => record._id,
  );

  function keep(version: IncludedVersion): IncludedVersion {
    cache.set(`${version.id} ${version.revision}`, version);
    return version;
  }

  function presentOf(record: FeedRecord): IncludedVersion {
    const { revision, former = [] } = record.asIncluded ?? { revision: record.revision };
    const known = cached(record._id, revision);
    if (known) return known;
    const version = { ...sharedPartOf(record), revision };
    // An item that stays the same object needs no comparing, for any of the screens that play it.
    const last = cached(record._id, former[0]?.revision);
    const patch = last && diff(last, version);
    return keep(patch ? applyPatch(last, patch) : version);
  }

  /** Its items are read only if they have changed. */
  async function latestOf(feedId: string): Promise<IncludedVersion | undefined> {
    const latest = await readRevision(feedId);
    const known = latest && cached(feedId, (latest.asIncluded ?? latest).revision);
    if (known || !latest) return known;
    const record = await read(feedId);
    return record && presentOf(record);
  }

  /** If that revision is no longer remembered, the nearest one that is. */
  async function versionAt(feedId: string, revision: number): Promise<IncludedVersion | undefined> {
    const record = await read(feedId);
    if (!record) return undefined;
    let version = presentOf(record);
    for (const step of record.asIncluded?.former ?? []) {
      if (step.revision < revision) break;
      version =
        cached(feedId, step.revision) ??
        keep({ ...applyPatch(version, JSON.parse(step.patch) as Patch), revision: step.revision });
    }
    return version;
  }

  return {
    async load(record) {
      const versions = (record.fromIncluded ?? []).map(
        async ({ feedId, revision }) => cached(feedId, revision) ?? versionAt(feedId, revision),
      );
      return { ...record, included: (await Promise.all(versions)).flatMap((it) => it ?? []) };
    },

    async latest(feedIds) {
      const found: IncludedVersion[] = [];
      const asked = new Set<string>();
      for (let level = [...new Set(feedIds)]; level.length > 0;) {
        for (const feedId of level) asked.add(feedId);
        const versions = (await Promise.all(level.map(latestOf))).flatMap((it) => it ?? []);
        found.push(...versions);
        const below = new Set(versions.flatMap(({ items }) => includedIdsIn(items)));
        level = [...below].filter((feedId) => !asked.has(feedId));
      }
      return found;
    },
  };
}
