import type { Model } from 'mongoose';
import { createBatcher } from '#server/platform/db/batcher.ts';
import type { ListedFeed } from '#shared/feed/feed.ts';
import { maxItemsIn } from '#shared/feed/limits.ts';
import { mayEditFeed, type BusinessReach } from '#shared/identity/permissions.ts';
import type { FeedProgress } from '#shared/screens/delivery.ts';
import { FEED_ORDER } from './collection.ts';
import type { FeedRecord } from './model.ts';

/** All of a business's feeds without their items, of which there may be 200,000. */
export interface FeedOutlines {
  listFor: (reach: BusinessReach) => Promise<ListedFeed[]>;
  progressOf: (businessId: string) => Promise<FeedProgress[]>;
  /** Those with an item of their own, of any status, that draws on the source. */
  usingSource: (businessId: string, sourceId: string) => Promise<{ id: string; name: string }[]>;
  /** One of the business's items, in whichever feed. */
  findInAnyFeed: (
    businessId: string,
    id: string,
  ) => Promise<{ id: string; title?: string } | undefined>;
  /** The ids of the sources that these feeds' items draw on, and the active items that they include. */
  sourcesIn: (businessId: string, feedIds: string[]) => Promise<string[]>;
}

type Outline = Pick<ListedFeed, 'name' | 'isMain' | 'isPublic' | 'timeZone'> &
  Pick<ListedFeed, 'itemCount' | 'unbrandedCount'> &
  Pick<FeedRecord, '_id' | 'revision' | 'includes' | 'fromIncluded'> & {
    commonRevision?: number;
    revisionAsIncluded?: number;
  };

type Progress = Omit<Outline, 'unbrandedCount'>;

const IS_UNBRANDED = { $ne: [{ $ifNull: ['$$this.content.theme', 'brand'] }, 'brand'] };
const PROGRESS = {
  name: 1,
  isMain: 1,
  isPublic: 1,
  createdAt: 1,
  timeZone: 1,
  revision: 1,
  includes: 1,
  fromIncluded: 1,
  commonRevision: '$loops.commonRevision',
  revisionAsIncluded: '$asIncluded.revision',
  itemCount: { $size: '$items' },
};
// This looks into every item, which only a list is worth.
const OUTLINE = {
  ...PROGRESS,
  unbrandedCount: { $size: { $filter: { input: '$items', cond: IS_UNBRANDED } } },
};

const playedBy = (outline?: Progress): NonNullable<Outline['fromIncluded']> =>
  outline?.fromIncluded?.filter(({ isPlayed }) => isPlayed) ?? [];

export function createFeedOutlines(model: Model<FeedRecord>, maxInMain: number): FeedOutlines {
  const read = <Found>(businessId: string, fields: typeof PROGRESS): Promise<Found[]> =>
    model.aggregate<Found>().match({ businessId }).project(fields).sort(FEED_ORDER).exec();

  async function listOf(businessId: string): Promise<ListedFeed[]> {
    const outlines = await read<Outline>(businessId, OUTLINE);
    const counts = new Map<string, number>();
    for (const feedId of outlines.flatMap(({ includes }) => [...new Set(includes)]))
      counts.set(feedId, (counts.get(feedId) ?? 0) + 1);
    const shown = playedBy(outlines.find(({ isPublic }) => isPublic)).map(({ feedId }) => feedId);
    return outlines.map(({ _id: id, name, isMain, isPublic, timeZone, ...outline }) => ({
      id,
      name,
      isMain,
      isPublic,
      timeZone,
      maxItems: maxItemsIn({ isMain }, maxInMain),
      itemCount: outline.itemCount,
      unbrandedCount: outline.unbrandedCount,
      includes: outline.includes ?? [],
      includerCount: counts.get(id) ?? 0,
      isInPublicFeed: shown.includes(id),
    }));
  }

  // Each site's editor has a list of their own, and one read serves them all.
  const sharedListOf = createBatcher(
    (ids) => Promise.all(ids.map(async (id) => ({ id, feeds: await listOf(id) }))),
    ({ id }) => id,
  );

  return {
    listFor: async (reach) =>
      (await sharedListOf(reach.businessId))?.feeds.filter(({ id }) => mayEditFeed(reach, id)) ??
      [],

    async usingSource(businessId, sourceId) {
      const found = await model
        .find({ businessId, 'items.content.sourceId': sourceId }, 'name')
        .lean();
      return found.map(({ _id: id, name }) => ({ id, name }));
    },

    async findInAnyFeed(businessId, id) {
      const feed = await model.findOne({ businessId, 'items.id': id }, 'items.$').lean();
      const title = feed?.items[0]?.content.title;
      return feed ? { id, ...(title && { title }) } : undefined;
    },

    async sourcesIn(businessId, feedIds) {
      const fields = 'fromIncluded items.status items.content.sourceId';
      const find = (ids: string[]): Promise<FeedRecord[]> =>
        model.find({ businessId, _id: { $in: ids } }, fields).lean<FeedRecord[]>();
      const own = await find(feedIds);
      const included = await find(
        own.flatMap(({ fromIncluded = [] }) => fromIncluded.map(({ feedId }) => feedId)),
      );
      return [
        ...own.flatMap(({ items }) => items),
        ...included.flatMap(({ items }) => items.filter(({ status }) => status === 'active')),
      ].flatMap(({ content }) => ('sourceId' in content ? content.sourceId : []));
    },

    async progressOf(businessId) {
      const outlines = await read<Progress>(businessId, PROGRESS);
      const latest = new Map(outlines.map((it) => [it._id, it.revisionAsIncluded ?? 0]));
      return outlines.map((outline) => {
        const { _id: id, name, isPublic, revision, commonRevision } = outline;
        const played = playedBy(outline);
        const isBehind = played.some((it) => it.revision < (latest.get(it.feedId) ?? 0));
        const plays = played.map(({ feedId }) => feedId);
        const hasItems = outline.itemCount > 0;
        return { id, name, isPublic, revision, commonRevision, hasItems, plays, isBehind };
      });
    },
  };
}
