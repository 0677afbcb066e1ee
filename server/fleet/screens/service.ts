import { EventEmitter } from 'node:events';
import type { Shops } from '#server/fleet/shops/service.ts';
import type { Businesses } from '#server/identity/businesses/service.ts';
import { createBatcher } from '#server/platform/db/batcher.ts';
import type { Changes } from '#server/platform/db/change-stream.ts';
import type { Database } from '#server/platform/db/database.ts';
import { setKeepingFormer } from '#server/platform/db/keep-former.ts';
import { note } from '#server/platform/db/transaction.ts';
import { digest, newId, newSecret } from '#server/platform/runtime/random.ts';
import type { Hooks } from '#server/platform/services/context.ts';
import type { Feeds } from '#server/signage/feeds/service.ts';
import type { Layouts } from '#server/signage/layouts/service.ts';
import { msg } from '#shared/core/message.ts';
import { Refusal } from '#shared/core/refusal.ts';
import type { Layout } from '#shared/layouts/layout.ts';
import { MAX_QUEUED_BATCHES } from '#shared/reports/plays/limits.ts';
import { MAX_SCREENS } from '#shared/screens/limits.ts';
import type { PairingProgress } from '#shared/screens/pairing.ts';
import { feedsPlayedBy, feedUnder } from '#shared/screens/played-feeds.ts';
import type { ActionOutcome, NewScreen } from '#shared/screens/screen.ts';
import type { ScreenAction, ScreenChanges, ScreenRole } from '#shared/screens/screen.ts';
import { noteChanges } from './change-notes.ts';
import { claimCommand, isCommand, issueCommand } from './commands.ts';
import {
  allScreens,
  screenModel,
  SCREENS_COLLECTION,
  type HandIn,
  type ScreenRecord,
} from './model.ts';
import { createPairings, type Pairings } from './pairings.ts';
import { requireWallKeptWhole } from './panel-changes.ts';
import { createHolders } from './recent-screens.ts';
import { createShopSettings } from './shop-settings.ts';

export type { Fleets } from './fleets.ts';
export { createLookReader, type LookSources } from './looks.ts';
export type { ScreenRecord } from './model.ts';

const NOT_REMOVED = msg('This is not the token of a removed screen with plays to hand in.');
const NOT_FOR_KIOSKS = msg('A kiosk cannot have a layout. It needs its whole screen for ordering.');

interface ScreenEvents {
  changed: [businessId: string, screenId: string];
  /** With its whole business. */
  erased: [screenId: string];
}

export interface Screens {
  events: EventEmitter<ScreenEvents>;
  /** Oldest first. */
  list: (businessId: string, filter?: object) => Promise<ScreenRecord[]>;
  /** For ids that came from tokens, and never from a caller. Removed screens are left out. */
  findAll: (screenIds: string[]) => Promise<ScreenRecord[]>;
  /** The record that a screen has just connected with, for a caller who is told of later changes. */
  justConnected: (screenId: string) => ScreenRecord | undefined;
  /** The present record of a screen that has connected. Refuses one that has been removed. */
  require: (screenId: string) => Promise<ScreenRecord>;
  listWithRemoved: (businessId: string) => Promise<ScreenRecord[]>;
  hasAny: (businessId: string, place: ScreenChanges) => Promise<boolean>;
  /** Screens that only kept a removed feed under their layout keep the layout's first instead. */
  forgetFeed: (businessId: string, feedId: string) => Promise<void>;
  /** A screen that is paired by code has its token already. */
  create: (businessId: string, screen: NewScreen) => Promise<{ id: string; token?: string }>;
  change: (businessId: string, screenId: string, changes: ScreenChanges) => Promise<void>;
  /** For walls, which do their own checks: a MongoDB update for each screen's id. */
  updateEach: (businessId: string, updates: Map<string, object>) => Promise<void>;
  /** Gives a screen a new token, and cuts off whatever holds the old one. */
  renewToken: (businessId: string, screenId: string) => Promise<string>;
  remove: (businessId: string, screenId: string) => Promise<void>;
  act: (businessId: string, screenId: string, action: ScreenAction) => Promise<void>;
  actInShop: (businessId: string, shopId: string, action: ScreenAction) => Promise<ActionOutcome>;
  /** Refuses a token that is unknown or revoked. */
  authenticate: (token: string) => Promise<ScreenRecord>;
  /** Lets the token of a removed screen upload one more batch of plays, or refuses it. */
  allowHandIn: (token: string) => Promise<ScreenRecord>;
  beginPairing: Pairings['begin'];
  pairingStatus: (token: string) => Promise<PairingProgress['status']>;
  /** True for the first page to ask, each time that it asks, and for no other. */
  claimCommand: (screenId: string, commandId: string, pageId: string) => Promise<boolean>;
  eraseAll: (businessId: string) => Promise<void>;
}

interface Dependencies {
  database: Database;
  changes: Changes;
  shops: Shops;
  feeds: Feeds;
  layouts: Layouts;
  businesses: Businesses;
  modules: readonly Hooks[];
}

export function createScreens(dependencies: Dependencies): Screens {
  const { database, changes, shops, feeds, layouts, businesses, modules } = dependencies;
  const model = screenModel(database.connection);
  const pairings = createPairings(database.connection);
  const setInShop = createShopSettings(model, dependencies);
  const of = (businessId: string, also = {}): object => ({ ...also, businessId, isRemoved: false });

  const findAll: Screens['findAll'] = (screenIds) =>
    model.find({ _id: { $in: screenIds }, isRemoved: false }).lean();
  const withId = createBatcher(findAll, ({ _id }) => _id);

  const events: Screens['events'] = new EventEmitter();
  const { holderOf, justConnected } = createHolders(model, events, changes);
  changes.follow<ScreenRecord>({
    collection: SCREENS_COLLECTION,
    onWrite: ({ businessId, _id }) => events.emit('changed', businessId, _id),
    onDelete: (screenId) => events.emit('erased', screenId),
  });

  /** Returns the screen as it was. */
  async function update(businessId: string, _id: string, change: object): Promise<ScreenRecord> {
    const filter = { ...of(businessId), _id };
    const old = await model.findOneAndUpdate(filter, change, { updatePipeline: true }).lean();
    if (!old) throw new Refusal('screen-not-found');
    return old;
  }

  async function requireOwn(businessId: string, screenId: string): Promise<ScreenRecord> {
    const record = await model.findOne({ ...of(businessId), _id: screenId }).lean();
    if (!record) throw new Refusal('screen-not-found');
    return record;
  }

  /** The caller holds the business, as does the removal of a layout, so the two cannot cross. */
  async function layoutFor(
    businessId: string,
    { role, layoutId }: { role: ScreenRole; layoutId?: string | null },
  ): Promise<Layout | undefined> {
    if (!layoutId) return undefined;
    if (role === 'kiosk') throw new Refusal('invalid-input', NOT_FOR_KIOSKS);
    return layouts.require({ businessId }, layoutId);
  }

  async function change(businessId: string, screenId: string, asked: ScreenChanges): Promise<void> {
    // Whoever chooses a feed wants to see it. A pickup screen would not show it, and keeps its zones.
    const isFeedChosen = asked.feedId !== undefined && asked.layoutId === undefined;
    const isUncovered = isFeedChosen && (await requireOwn(businessId, screenId)).role !== 'pickup';
    const given = isUncovered ? { ...asked, layoutId: null } : asked;
    const steps = setKeepingFormer(given, 'formerShops', ['shopId']);
    const old = await update(businessId, screenId, steps);
    requireWallKeptWhole(old, given);
    // Several panels would echo.
    if (old.wall && given.playsSound) {
      const others = { ...of(businessId), 'wall.id': old.wall.id, _id: { $ne: screenId } };
      await model.updateMany(others, { playsSound: false });
    }
    const now = { ...old, ...given };
    const layout = await layoutFor(businessId, now);
    await noteChanges(dependencies, old, now, layout);
    if (old.shopId === now.shopId) return;
    for (const id of new Set([now.feedId, ...feedsPlayedBy(now, layout)]))
      await feeds.renew(businessId, id);
  }

  return {
    events,
    beginPairing: pairings.begin,

    list: (businessId, filter) => allScreens(model, of(businessId, filter)),
    findAll,
    justConnected,
    change,
    claimCommand: (...ids) => claimCommand(model, ...ids),
    listWithRemoved: (businessId) => allScreens(model, { businessId }),
    hasAny: async (businessId, place) => (await model.exists(of(businessId, place))) !== null,

    async forgetFeed(businessId, feedId) {
      const keeping = { ...of(businessId), feedId };
      for (const layoutId of await model.distinct('layoutId', keeping)) {
        const layout = await layoutFor(businessId, { role: 'display', layoutId });
        const kept = await feeds.requireId(businessId, feedUnder(layout));
        await model.updateMany({ ...keeping, layoutId }, { feedId: kept });
      }
    },

    async require(screenId) {
      const record = await withId(screenId);
      if (!record) throw new Refusal('screen-token-invalid');
      return record;
    },

    async create(businessId, { code, ...screen }) {
      const shopId = (await shops.require(businessId, screen.shopId)).id;
      const layout = await layoutFor(businessId, screen);
      const feedId = await feeds.requireId(businessId, screen.feedId ?? feedUnder(layout));
      const count = await model.countDocuments(of(businessId));
      if (count >= MAX_SCREENS) {
        throw new Refusal(
          'limit-reached',
          msg('A business can have at most {most} screens.', { most: MAX_SCREENS }),
        );
      }

      note('screen-added', { screen: screen.name });
      const token = newSecret();
      const tokenHash = code === undefined ? digest(token) : await pairings.redeem(code);
      const id = newId();
      await model.create({ ...screen, _id: id, businessId, shopId, feedId, tokenHash });
      if (count === 0)
        for (const { afterFirstScreen } of modules) await afterFirstScreen?.(businessId);
      return code === undefined ? { id, token } : { id };
    },

    async updateEach(businessId, updates) {
      const writes = [...updates].map(([_id, each]) => ({
        updateOne: { filter: { ...of(businessId), _id }, update: each },
      }));
      if (writes.length > 0) await model.bulkWrite(writes);
    },

    async renewToken(businessId, screenId) {
      const token = newSecret();
      const { name, tokenHash: formerTokenHash } = await requireOwn(businessId, screenId);
      await update(businessId, screenId, { tokenHash: digest(token), formerTokenHash });
      note('screen-link-renewed', { screen: name });
      return token;
    },

    async remove(businessId, screenId) {
      const handIn: HandIn = {
        tokenHash: '$tokenHash',
        // A full queue, with room for resends.
        batchesLeft: 2 * MAX_QUEUED_BATCHES,
      };
      await database.transact(async () => {
        const { name } = await update(businessId, screenId, [
          { $set: { isRemoved: true, removedAt: new Date(), handIn } },
          { $unset: ['tokenHash', 'formerTokenHash'] },
        ]);
        note('screen-removed', { screen: name });
      });
    },

    async allowHandIn(token) {
      const record = await model
        .findOneAndUpdate(
          { 'handIn.tokenHash': digest(token), 'handIn.batchesLeft': { $gt: 0 } },
          { $inc: { 'handIn.batchesLeft': -1 } },
        )
        .lean();
      if (!record) throw new Refusal('screen-token-invalid', NOT_REMOVED);
      return record;
    },

    async act(businessId, screenId, action) {
      if (!isCommand(action)) {
        const { kind: _kind, ...changed } = action;
        return change(businessId, screenId, changed);
      }
      const { _id, name } = await requireOwn(businessId, screenId);
      await issueCommand(model, { _id }, action.kind);
      if (action.kind === 'reload') note('screen-reloaded', { screen: name });
    },

    async actInShop(businessId, shopId, action) {
      const shop = await shops.require(businessId, shopId);
      if (!isCommand(action)) return setInShop(businessId, shop, action);
      const count = await issueCommand(model, { ...of(businessId), shopId }, action.kind);
      if (action.kind === 'reload' && count > 0) note('shop-screens-reloaded', { shop: shop.name });
      return { screens: count };
    },

    async authenticate(token) {
      const record = await holderOf(digest(token));
      if (record) return record;
      // A TV forgets a token that is refused, and this one may be in the backup that is to come.
      if (await businesses.isUnused()) throw new Refusal('unavailable');
      const isReplaced = await model.exists({ formerTokenHash: digest(token) });
      throw new Refusal(isReplaced ? 'screen-token-replaced' : 'screen-token-invalid');
    },

    async pairingStatus(token) {
      // In this order: a code that is entered between the two reads is then found by the second.
      if (await pairings.isWaiting(token)) return 'waiting';
      return (await model.exists({ tokenHash: digest(token) })) ? 'paired' : 'expired';
    },

    async eraseAll(businessId) {
      await model.deleteMany({ businessId });
    },
  };
}
