import type { Accounts } from '#server/identity/accounts/service.ts';
import type { Business, Businesses } from '#server/identity/businesses/service.ts';
import { businessChangesIn, type BusinessChanges } from '#server/platform/db/business-changes.ts';
import { translateTo } from '#server/platform/runtime/languages.ts';
import { newId } from '#server/platform/runtime/random.ts';
import { Refusal } from '#shared/core/refusal.ts';
import type { EditableFeed } from '#shared/feed/feed.ts';
import type { Member } from '#shared/identity/permissions.ts';
import {
  isStarter,
  NEW_BUSINESS_DAYS,
  withBackdrop,
  type FirstStepsState,
  type Given,
  type OwnWords,
} from '#shared/samples/first-steps.ts';
import { STARTERS, startersFor, type BusinessKind, type Sample } from '#shared/samples/starters.ts';
import { DAY_MS } from '#shared/schedule/zone.ts';
import { FIRST_STEPS_COLLECTION, firstStepsModel, type FirstStepsRecord } from './model.ts';
import type { SampleDependencies, Samples } from './samples.ts';

export interface FirstSteps {
  events: BusinessChanges;
  read: (businessId: string) => Promise<FirstStepsState>;
  hide: (businessId: string) => Promise<void>;
  /** Does nothing if the business has had some, of whichever kind. */
  addStarters: (owner: Member, kind: BusinessKind) => Promise<void>;
  /** Undoes that, but for what the owner has since made their own. Call it in a transaction. */
  removeStarters: (owner: Member) => Promise<void>;
  addOwnWords: (businessId: string, words: OwnWords, operationId: string) => Promise<void>;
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
    const [main] = await feeds.list(businessId);
    if (!main) throw new Refusal('feed-not-found');
    return main;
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
        const items = isShown ? (await feeds.list(businessId)).flatMap((feed) => feed.items) : [];
        return {
          isShown,
          kind: starter?.kind ?? null,
          hasOwnContent: items.some(({ content }) => !isStarter(content, starter?.given ?? [])),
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

    async addOwnWords(businessId, words, operationId) {
      const { business, starter } = await find(businessId);
      const sample = withBackdrop(words, starter?.kind ?? 'other', business.businessName);
      const content = await announcementOf(business, sample);
      const { id: feedId, items } = await mainFeedOf(businessId);
      // Straight after the welcome.
      await samples.addItem(businessId, feedId, content, {
        id: operationId,
        beforeId: items[1]?.id,
      });
    },

    async eraseAll(businessId) {
      await model.deleteOne({ _id: businessId });
    },
  };
}
