import type { Accounts } from '#server/identity/accounts/service.ts';
import type { Business, Businesses } from '#server/identity/businesses/service.ts';
import { businessChangesIn, type BusinessChanges } from '#server/platform/db/business-changes.ts';
import { translateTo } from '#server/platform/runtime/languages.ts';
import { newId } from '#server/platform/runtime/random.ts';
import { mainFileOf, type Content } from '#shared/content/content.ts';
import { Refusal } from '#shared/core/refusal.ts';
import type { EditableFeed } from '#shared/feed/feed.ts';
import type { Member } from '#shared/identity/permissions.ts';
import {
  hasWordsOf,
  isStarter,
  NEW_BUSINESS_DAYS,
  noticeOf,
  type FirstStepsState,
  type Given,
  type OwnWords,
} from '#shared/samples/first-steps.ts';
import { STARTERS, startersFor, type BusinessKind, type Sample } from '#shared/samples/starters.ts';
import { DAY_MS } from '#shared/schedule/zone.ts';
import {
  FIRST_STEPS_COLLECTION,
  firstStepsModel,
  type FirstStepsRecord,
  type Style,
} from './model.ts';
import type { SampleDependencies, Samples } from './samples.ts';

export interface FirstSteps {
  events: BusinessChanges;
  read: (businessId: string) => Promise<FirstStepsState>;
  hide: (businessId: string) => Promise<void>;
  /** Does nothing if the business has had some, of whichever kind. */
  addStarters: (owner: Member, kind: BusinessKind) => Promise<void>;
  /** Undoes that, but for what the owner has since made their own. Call it in a transaction. */
  removeStarters: (owner: Member) => Promise<void>;
  /** Puts those that still have our words into the business's language. Call it in a transaction. */
  rewordStarters: (businessId: string) => Promise<void>;
  /** Gives the brand's theme to what still has one that we chose. Call it in a transaction. */
  applyBrand: (businessId: string) => Promise<void>;
  /** They go first in the main feed, and on its screens at once. */
  addOwnWords: (businessId: string, words: OwnWords, operationId: string) => Promise<void>;
  /** So that a first screen opens with what its owner made, and not with one of the starters. */
  showOwnContent: (businessId: string) => Promise<void>;
  eraseAll: (businessId: string) => Promise<void>;
}

export interface Dependencies extends SampleDependencies {
  businesses: Businesses;
  accounts: Accounts;
}

export function createFirstSteps(dependencies: Dependencies, samples: Samples): FirstSteps {
  const { database, changes, businesses, accounts, feeds } = dependencies;
  const model = firstStepsModel(database.connection);

  async function find(
    businessId: string,
  ): Promise<Partial<FirstStepsRecord> & { business: Business }> {
    const business = await businesses.find(businessId);
    if (!business) throw new Refusal('business-not-found');
    return { ...(await model.findById(businessId).lean<FirstStepsRecord>()), business };
  }

  async function store(businessId: string, fields: Partial<FirstStepsRecord>): Promise<void> {
    await model.updateOne({ _id: businessId }, { ...fields, businessId }, { upsert: true });
  }

  async function mainFeedOf(businessId: string): Promise<EditableFeed> {
    return feeds.find(businessId, await feeds.requireId(businessId));
  }

  async function hasOwnContent(businessId: string, given: Given[] = []): Promise<boolean> {
    for await (const { items } of feeds.eachAsWritten(businessId))
      if (items.some(({ content }) => !isStarter(content, given))) return true;
    return false;
  }

  async function keepStyles(businessId: string, $each: Style[]): Promise<void> {
    const update = { $set: { businessId }, $addToSet: { styles: { $each } } };
    await model.updateOne({ _id: businessId }, update, { upsert: true });
  }

  async function editEach(
    businessId: string,
    changesTo: (content: Content, itemId: string) => Record<string, unknown> | undefined,
  ): Promise<void> {
    for (const feed of await feeds.list(businessId)) {
      for (const item of feed.items) {
        const content = changesTo(item.content, item.id);
        if (!content) continue;
        const edit = { id: newId(), itemId: item.id, changes: { content } };
        await feeds.apply(businessId, feed.id, { ...edit, kind: 'edit' });
      }
    }
  }

  async function announcementOf(
    business: Business,
    sample: Sample,
  ): Promise<Given & { type: string; theme: string }> {
    const { title, body, artwork } = sample;
    const theme = business.brand ? 'brand' : sample.theme;
    const backgroundImage = await samples.upload(business._id, artwork);
    return { type: 'announcement', title, body, theme, backgroundImage };
  }

  return {
    events: businessChangesIn(changes, FIRST_STEPS_COLLECTION),

    // In one transaction, or starters that are just coming or going would pass for the owner's own.
    read: (businessId) =>
      database.transact(async () => {
        const { business, isHidden, starter } = await find(businessId);
        const isNew = Date.now() - business.createdAt.getTime() < NEW_BUSINESS_DAYS * DAY_MS;
        const isShown = isNew && !isHidden;
        return {
          isShown,
          kind: starter?.kind ?? null,
          hasOwnContent: isShown && (await hasOwnContent(businessId, starter?.given)),
          hasLogo: Boolean(business.brand?.logo),
        };
      }),

    hide: (businessId) => store(businessId, { isHidden: true }),

    async addStarters(owner, kind) {
      const { businessId } = owner;
      const { business, starter } = await find(businessId);
      if (starter) return;
      // Drawing is slow, so it comes before the transaction.
      const announcements = await Promise.all(
        startersFor(translateTo(business.language), kind).map((sample) =>
          announcementOf(business, sample),
        ),
      );

      await database.transact(async () => {
        await businesses.hold(businessId);
        const current = await find(businessId);
        if (current.starter) return;
        const feed = await mainFeedOf(businessId);
        // The last place is left for the owner's own words. A full feed refuses the first.
        const added = announcements.slice(0, Math.max(feed.maxItems - feed.items.length - 1, 1));
        for (const content of added) await samples.addItem(businessId, feed.id, content);

        const hasTurnedOnSelling = STARTERS[kind].sells && !current.business.isSelling;
        if (hasTurnedOnSelling) await accounts.changeBusiness(owner, { isSelling: true });
        const given = added.map(({ title, body, backgroundImage }) => ({
          title,
          body,
          backgroundImage,
        }));
        await store(businessId, { starter: { kind, given, hasTurnedOnSelling } });
        await keepStyles(
          businessId,
          added.map(({ theme, backgroundImage }) => ({ theme, backgroundImage })),
        );
      }, businessId);
    },

    async removeStarters(owner) {
      const { businessId } = owner;
      const { starter } = await find(businessId);
      if (!starter) return;
      for (const feed of await feeds.list(businessId)) {
        for (const item of feed.items.filter(({ content }) => isStarter(content, starter.given)))
          await feeds.apply(businessId, feed.id, { id: newId(), kind: 'remove', itemId: item.id });
      }
      if (starter.hasTurnedOnSelling) await accounts.changeBusiness(owner, { isSelling: false });
      await model.updateOne({ _id: businessId }, { $unset: { starter: 1 } });
    },

    async rewordStarters(businessId) {
      const { business, starter } = await find(businessId);
      if (!starter) return;
      const reworded = startersFor(translateTo(business.language), starter.kind);
      const wordsAt = (place: number): Partial<Given> => {
        const sample = reworded[place];
        return sample ? { title: sample.title, body: sample.body } : {};
      };
      await editEach(businessId, (content) => {
        const place = starter.given.findIndex((given) => hasWordsOf(content, given));
        return place === -1 ? undefined : wordsAt(place);
      });
      const given = starter.given.map((old, place) => ({ ...old, ...wordsAt(place) }));
      await store(businessId, { starter: { ...starter, given } });
    },

    async applyBrand(businessId) {
      const { styles } = await find(businessId);
      if (!styles) return;
      await editEach(businessId, (content, id) => {
        if (!('theme' in content) || content.theme === 'brand') return undefined;
        const isOurs = ({ theme, backgroundImage, itemId }: Style): boolean =>
          theme === content.theme && (itemId === id || backgroundImage === mainFileOf(content));
        return styles.some(isOurs) ? { theme: 'brand' } : undefined;
      });
    },

    async addOwnWords(businessId, words, operationId) {
      const { business, starter } = await find(businessId);
      const content = noticeOf(words, starter?.kind ?? 'other', Boolean(business.brand));
      await database.transact(async () => {
        const { id: feedId, items } = await mainFeedOf(businessId);
        const operation = { id: operationId, itemId: newId(), beforeId: items[0]?.id };
        await samples.addItem(businessId, feedId, content, operation);
        await keepStyles(businessId, [{ theme: content.theme, itemId: operation.itemId }]);
        await feeds.cutTo(businessId, feedId, operation.itemId);
      }, businessId);
    },

    async showOwnContent(businessId) {
      const { starter } = await find(businessId);
      if (!starter) return;
      const { id: feedId, items } = await mainFeedOf(businessId);
      const first = items.find(({ content }) => !isStarter(content, starter.given)) ?? items[0];
      if (first) await feeds.cutTo(businessId, feedId, first.id);
    },

    async eraseAll(businessId) {
      await model.deleteOne({ _id: businessId });
    },
  };
}
