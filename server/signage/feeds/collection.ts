import type { Model } from 'mongoose';
import { byBusiness } from '#server/platform/db/by-business.ts';
import { isDuplicateKey } from '#server/platform/db/database.ts';
import { note } from '#server/platform/db/transaction.ts';
import { LANGUAGES, translateTo } from '#server/platform/runtime/languages.ts';
import { newId } from '#server/platform/runtime/random.ts';
import type { MediaLibrary } from '#server/signage/media/service.ts';
import { msg } from '#shared/core/message.ts';
import { comparableName } from '#shared/core/name.ts';
import { Refusal } from '#shared/core/refusal.ts';
import { anchorAt } from '#shared/feed/anchor.ts';
import { changeZone } from '#shared/feed/change-zone.ts';
import type { EditableFeed } from '#shared/feed/feed.ts';
import type { FeedSettings, NewFeed } from '#shared/feed/settings.ts';
import { plainKeyOf } from '#shared/identity/name.ts';
import { modernZoneName } from '#shared/schedule/zone-names.ts';
import { MAX_FEEDS } from '#shared/screens/limits.ts';
import type { Inclusions } from './inclusions.ts';
import { exchangeFiles } from './item-media.ts';
import { requireFeed, type FeedRecord } from './model.ts';
import { editorView, listedView } from './views.ts';
import type { ReviseFeed } from './writer.ts';

/** The main feed, then the others from the oldest. */
export const FEED_ORDER = { isMain: -1, createdAt: 1 } as const;

type Owner = Pick<FeedRecord, 'businessId' | 'businessKey' | 'businessName' | 'timeZone'>;

/** Which feeds a business has, as opposed to what is in them. */
export interface FeedCollection {
  createMain: (owner: Owner, language?: string) => Promise<void>;
  /** The business is changing language, as does the main feed's name unless its owner chose it. */
  followLanguage: (businessId: string, language: string) => Promise<void>;
  create: (businessId: string, feed: NewFeed) => Promise<EditableFeed>;
  /** By business, in the order of `FEED_ORDER`. */
  idsOf: (businessIds: string[], feedIds?: string[]) => Promise<Map<string, string[]>>;
  /** Refuses an id that is not one of this business's feeds. With none, gives the main feed's. */
  requireId: (businessId: string, feedId?: string) => Promise<string>;
  /** In the order of `FEED_ORDER`, without reading their items. */
  namesOf: (businessId: string) => Promise<Pick<EditableFeed, 'id' | 'name' | 'isPublic'>[]>;
  nameOf: (businessId: string, feedId: string) => Promise<string>;
  change: (businessId: string, feedId: string, settings: FeedSettings) => Promise<EditableFeed>;
  /** The business is changing zone, and takes along the feeds that have none of their own. */
  moveZone: (businessId: string, from: string, to: string) => Promise<void>;
  /** Changes the name that is shown. The business's key stays. */
  renameBusiness: (businessId: string, businessName: string) => Promise<void>;
  remove: (businessId: string, feedId: string) => Promise<void>;
  eraseAll: (businessId: string) => Promise<void>;
}

interface Dependencies {
  model: Model<FeedRecord>;
  revise: ReviseFeed;
  inclusions: Inclusions;
  media: MediaLibrary;
  maxItems: number;
}

function mainNameIn(language: string): string {
  const t = translateTo(language);
  return t('Main feed');
}

/** The unique index decides, also between two people who take a name at once. */
function refuseIfTaken(error: unknown): never {
  if (!isDuplicateKey(error)) throw error;
  throw new Refusal(
    'name-taken',
    msg('Another feed already has that name. Please choose another.'),
  );
}

export function createFeedCollection({
  model,
  revise,
  inclusions,
  media,
  maxItems,
}: Dependencies): FeedCollection {
  async function insert(owner: Owner, name: string, isMain: boolean): Promise<FeedRecord> {
    const revisedAt = new Date();
    const loops = { anchor: anchorAt(revisedAt.getTime()), shops: {} };
    const start = { _id: newId(), revision: 1, items: [], fromCatalogue: null, loops, revisedAt };
    const plainKey = isMain ? plainKeyOf(owner.businessKey) : undefined;
    const naming = { name, nameKey: comparableName(name), plainKey };
    return (
      await model.create({ ...owner, ...start, ...naming, isMain, isPublic: isMain })
    ).toObject();
  }

  async function change(
    businessId: string,
    feedId: string,
    settings: FeedSettings,
  ): Promise<EditableFeed> {
    const record = await revise(businessId, feedId, async (feed) => {
      const { name, isMain, isPublic, items, timeZone } = feed;
      if (settings.isPublic && !isMain) {
        throw new Refusal('invalid-input', msg('Only the main feed can be public.'));
      }
      const { name: newName = name, timeZone: newZone = timeZone } = settings;
      const moved = newZone !== timeZone && {
        items: changeZone(items, timeZone, newZone),
        hasOwnTimeZone: null,
      };
      if (newName !== name) note('feed-renamed', { from: name, to: newName });
      if (moved) note('feed-zone-changed', { feed: newName, timeZone: newZone });
      if (settings.isPublic === !isPublic) {
        note(isPublic ? 'feed-made-private' : 'feed-made-public', { feed: newName });
      }
      const nameKey = comparableName(newName);
      return { ...settings, ...moved, ...(nameKey !== comparableName(name) && { nameKey }) };
    }).catch(refuseIfTaken);
    return editorView(record, maxItems);
  }

  return {
    change,
    requireId: async (businessId, feedId) => (await requireFeed(model, businessId, feedId))._id,
    nameOf: async (businessId, feedId) => (await requireFeed(model, businessId, feedId)).name,

    async namesOf(businessId) {
      const records = await model.find({ businessId }, 'name isPublic').sort(FEED_ORDER).lean();
      return records.map(({ _id: id, name, isPublic }) => ({ id, name, isPublic }));
    },

    async createMain(owner, language = 'en') {
      await insert(owner, mainNameIn(language), true);
    },

    async followLanguage(businessId, language) {
      const name = mainNameIn(language);
      const nameKey = comparableName(name);
      if (await model.exists({ businessId, nameKey })) return;
      await revise(businessId, (await requireFeed(model, businessId))._id, async (feed) =>
        LANGUAGES.map(mainNameIn).includes(feed.name) ? { name, nameKey } : undefined,
      );
    },

    async create(businessId, { name, timeZone }) {
      if ((await model.countDocuments({ businessId })) >= MAX_FEEDS) {
        throw new Refusal(
          'limit-reached',
          msg('A business can have at most {limit} feeds.', { limit: MAX_FEEDS }),
        );
      }
      const { businessKey, businessName, ...main } = await requireFeed(model, businessId);
      const owner = { businessId, businessKey, businessName, timeZone: timeZone ?? main.timeZone };
      return listedView(await insert(owner, name, false).catch(refuseIfTaken), maxItems);
    },

    async idsOf(businessIds, feedIds) {
      const filter = {
        businessId: { $in: businessIds },
        ...(feedIds && { _id: { $in: feedIds } }),
      };
      return byBusiness(
        await model.find(filter, 'businessId').sort(FEED_ORDER).lean(),
        ({ _id }) => _id,
      );
    },

    async moveZone(businessId, from, to) {
      for (const feedId of await model.distinct('_id', { businessId })) {
        await revise(businessId, feedId, async ({ name, items, timeZone, hasOwnTimeZone }) => {
          if (hasOwnTimeZone) return undefined;
          const follows =
            hasOwnTimeZone === false || modernZoneName(timeZone) === modernZoneName(from);
          if (!follows) return { hasOwnTimeZone: true };
          if (to !== timeZone) note('feed-zone-changed', { feed: name, timeZone: to });
          return { hasOwnTimeZone: false, timeZone: to, items: changeZone(items, timeZone, to) };
        });
      }
    },

    async renameBusiness(businessId, businessName) {
      for (const feedId of await model.distinct('_id', { businessId })) {
        await revise(businessId, feedId, async () => ({ businessName }));
      }
    },

    async remove(businessId, feedId) {
      const record = await requireFeed(model, businessId, feedId);
      if (record.isMain) throw new Refusal('in-use', msg('The main feed cannot be removed.'));
      await inclusions.beforeRemoval(record);
      for (const item of record.items) await exchangeFiles(media, businessId, item);
      await model.deleteOne({ _id: feedId, businessId });
    },

    async eraseAll(businessId) {
      await model.deleteMany({ businessId });
    },
  };
}
