import { EventEmitter } from 'node:events';
import { isDeepStrictEqual } from 'node:util';
import { createBatcher } from '#server/platform/db/batcher.ts';
import { note } from '#server/platform/db/transaction.ts';
import { newId } from '#server/platform/runtime/random.ts';
import type { ServiceContext } from '#server/platform/services/context.ts';
import type { Feeds } from '#server/signage/feeds/service.ts';
import { msg } from '#shared/core/message.ts';
import { Refusal } from '#shared/core/refusal.ts';
import type { BusinessReach } from '#shared/identity/permissions.ts';
import type { Layout, Zone } from '#shared/layouts/layout.ts';
import { MAX_LAYOUTS } from '#shared/layouts/limits.ts';
import type { LayoutChanges, NewLayout, NewZone } from '#shared/layouts/schemas.ts';
import { mayUseLayout } from '#shared/layouts/within.ts';
import { layoutModel, LAYOUTS_COLLECTION, viewOf, type LayoutRecord } from './model.ts';

type Part = { feedId: string } | { sourceId: string };

export interface Layouts {
  /** Of writes by any process. The change stream does not say whose a removed one was. */
  news: EventEmitter<{
    changed: [layoutId: string, businessId: string];
    removed: [layoutId: string];
  }>;
  /** Those within the reach, oldest first. */
  list: (reach: BusinessReach) => Promise<Layout[]>;
  /** Refuses one that is another business's, or beyond the reach. */
  require: (reach: BusinessReach, layoutId: string) => Promise<Layout>;
  /** For screens, which ask in their thousands. It does not see the caller's transaction. */
  find: (layoutId: string) => Promise<Layout | undefined>;
  /** The names of those that play the feed, or take headlines from the source. */
  namesUsing: (businessId: string, part: Part) => Promise<string[]>;
  /** These three are called while the business is held, so none can cross a feed's removal. */
  create: (businessId: string, layout: NewLayout) => Promise<Layout>;
  change: (businessId: string, layoutId: string, changes: LayoutChanges) => Promise<Layout>;
  remove: (businessId: string, layoutId: string) => Promise<void>;
  eraseAll: (businessId: string) => Promise<void>;
}

/** A zone that comes with no id takes that of an old one with the same content, and so plays on. */
function withIds(zones: readonly NewZone[], old: readonly Zone[]): Zone[] {
  const free = new Set(old.filter(({ id }) => !zones.some((zone) => zone.id === id)));
  return zones.map((zone) => {
    if (zone.id) return { ...zone, id: zone.id };
    const same = [...free].find((it) => it.feedId === zone.feedId && it.shows === zone.shows);
    if (same) free.delete(same);
    return { ...zone, id: same?.id ?? newId() };
  });
}

export function createLayouts(dependencies: ServiceContext & { feeds: Feeds }): Layouts {
  const { database, changes, modules, feeds } = dependencies;
  const model = layoutModel(database.connection);
  const withId = createBatcher(
    async (ids) => (await model.find({ _id: { $in: ids } }).lean<LayoutRecord[]>()).map(viewOf),
    ({ id }) => id,
  );

  const news: Layouts['news'] = new EventEmitter();
  changes.follow<LayoutRecord>({
    collection: LAYOUTS_COLLECTION,
    needsOnlyBusinessId: true,
    onWrite: ({ _id, businessId }) => news.emit('changed', _id, businessId),
    onDelete: (layoutId) => news.emit('removed', layoutId),
  });

  const require: Layouts['require'] = async (reach, _id) => {
    const record = await model.findOne({ _id, businessId: reach.businessId }).lean<LayoutRecord>();
    if (!record) throw new Refusal('layout-not-found');
    if (!mayUseLayout(reach, record))
      throw new Refusal('forbidden', msg('That layout plays a feed that is not one of yours.'));
    return viewOf(record);
  };

  async function requireParts(businessId: string, layout: Layout): Promise<void> {
    const own = (await feeds.idsOf([businessId])).get(businessId) ?? [];
    const zone = layout.zones.findIndex(({ feedId }) => feedId && !own.includes(feedId)) + 1;
    if (zone > 0) {
      throw new Refusal(
        'feed-not-found',
        msg('The feed in zone {zone} is not one of yours. It may have been removed.', { zone }),
      );
    }
    for (const { beforeLayoutSaved } of modules) await beforeLayoutSaved?.(businessId, layout);
  }

  return {
    news,
    require,
    find: withId,

    async list(reach) {
      const { businessId } = reach;
      const records = await model.find({ businessId }).sort('createdAt _id').lean<LayoutRecord[]>();
      return records.filter((record) => mayUseLayout(reach, record)).map(viewOf);
    },

    async namesUsing(businessId, part) {
      const using =
        'feedId' in part ? { 'zones.feedId': part.feedId } : { 'strip.sourceId': part.sourceId };
      const records = await model
        .find({ businessId, ...using }, 'name')
        .sort('createdAt')
        .lean();
      return records.map(({ name }) => name);
    },

    async create(businessId, { name, orientation = 'landscape', zones, strip = null }) {
      if ((await model.countDocuments({ businessId })) >= MAX_LAYOUTS) {
        throw new Refusal(
          'limit-reached',
          msg('A business can have at most {limit, number} layouts.', { limit: MAX_LAYOUTS }),
        );
      }
      const fields = { revision: 1, name, orientation, zones: withIds(zones, []), strip };
      const layout = { id: newId(), ...fields };
      await requireParts(businessId, layout);
      await model.create({ _id: layout.id, businessId, ...fields });
      note('layout-added', { layout: name });
      return layout;
    },

    async change(businessId, layoutId, { revision, zones, ...rest }) {
      const old = await require({ businessId }, layoutId);
      const wanted = { ...old, ...rest, zones: withIds(zones ?? old.zones, old.zones) };
      // Before the revision is looked at, so that a save whose reply was lost can be sent again.
      if (isDeepStrictEqual(wanted, old)) return old;
      if (revision !== undefined && revision !== old.revision) throw new Refusal('layout-changed');

      await requireParts(businessId, wanted);
      const { id, ...fields } = { ...wanted, revision: old.revision + 1 };
      await model.updateOne({ _id: id }, fields);
      if (wanted.name !== old.name) note('layout-renamed', { from: old.name, to: wanted.name });
      if (!isDeepStrictEqual({ ...wanted, name: old.name }, old))
        note('layout-changed', { layout: wanted.name });
      return { id, ...fields };
    },

    async remove(businessId, layoutId) {
      const { name } = await require({ businessId }, layoutId);
      for (const { beforeLayoutRemoval } of modules)
        await beforeLayoutRemoval?.(businessId, layoutId);
      await model.deleteOne({ _id: layoutId });
      note('layout-removed', { layout: name });
    },

    async eraseAll(businessId) {
      await model.deleteMany({ businessId });
    },
  };
}
