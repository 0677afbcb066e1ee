import type { Shops } from '#server/fleet/shops/service.ts';
import { createBatcher } from '#server/platform/db/batcher.ts';
import { businessChangesIn, type BusinessChanges } from '#server/platform/db/business-changes.ts';
import { byBusiness } from '#server/platform/db/by-business.ts';
import type { Changes } from '#server/platform/db/change-stream.ts';
import type { Database } from '#server/platform/db/database.ts';
import { note } from '#server/platform/db/transaction.ts';
import { newId } from '#server/platform/runtime/random.ts';
import { msg } from '#shared/core/message.ts';
import { Refusal } from '#shared/core/refusal.ts';
import { isLimited, requireShopWithin, worksIn } from '#shared/identity/permissions.ts';
import type { BusinessReach, Member, Reach } from '#shared/identity/permissions.ts';
import { DEFAULT_MESSAGE_MINUTES, MAX_MESSAGES } from '#shared/messages/limits.ts';
import type { NewMessage, StripMessage } from '#shared/messages/message.ts';
import type { ShownMessage } from '#shared/messages/shown.ts';
import { MINUTE_MS } from '#shared/schedule/zone.ts';
import type { Shop } from '#shared/screens/shop.ts';
import { messageModel, MESSAGES_COLLECTION, type MessageRecord } from './model.ts';

const NO_SHOP = msg('You have no shop to write a message for. Ask the owner to give you one.');
const NOT_PUBLIC = msg('Only someone who works in every shop can write for the public address.');
const NOT_THEIRS = msg('This message also shows in a shop where you do not work.');

/** Changes need the business to be held, so that two at once cannot both pass the limit. */
export interface Messages {
  events: BusinessChanges;
  /** Those that are running in their shops, newest first. */
  list: (by: BusinessReach) => Promise<StripMessage[]>;
  /** For a shop's screens, or with no shop for displays on the public address. Newest first. */
  shownIn: (businessId: string, shopId?: string) => Promise<ShownMessage[]>;
  start: (by: Member, message: NewMessage) => Promise<StripMessage>;
  end: (by: BusinessReach, messageId: string) => Promise<void>;
  leaveShop: (businessId: string, shopId: string) => Promise<void>;
  eraseAll: (businessId: string) => Promise<void>;
}

interface Dependencies {
  database: Database;
  changes: Changes;
  shops: Shops;
}

type Audience = Pick<MessageRecord, 'shopIds' | 'isPublic'>;
type LastEnd = { _id: Audience; at: Date };

const runningAt = (now: Date): object => ({ expiresAt: { $gt: now }, isEnded: { $ne: true } });

/** With no shop, whether it shows on the public address. */
const showsIn = ({ shopIds, isPublic }: Audience, shopId?: string): boolean =>
  shopId === undefined ? isPublic : (shopIds?.includes(shopId) ?? true);

const mayEnd = (by: Reach, message: Audience, shops: Shop[]): boolean =>
  (message.shopIds ?? shops.map(({ id }) => id)).every((id) => worksIn(by, id));

/** It names none of the shops that they do not work in. */
function toMessage(record: MessageRecord, by: Reach, shops: Shop[]): StripMessage {
  const { _id: id, text, shopIds, isPublic, author, startedAt, expiresAt } = record;
  return {
    id,
    text,
    shopIds: shopIds?.filter((shopId) => worksIn(by, shopId)) ?? null,
    isPublic,
    author,
    ...(!mayEnd(by, record, shops) && { isLocked: true }),
    startedAt: startedAt.toISOString(),
    expiresAt: expiresAt.toISOString(),
  };
}

function chooseShops(by: Reach, own: Shop[], chosen?: string[] | null): string[] | null {
  const ownIds = own.map(({ id }) => id);
  if (chosen) {
    for (const id of chosen) requireShopWithin(by, id);
    if (chosen.some((id) => !ownIds.includes(id))) throw new Refusal('shop-not-found');
    return [...new Set(chosen)];
  }
  if (!isLimited(by)) return null;
  const theirs = ownIds.filter((id) => worksIn(by, id));
  if (theirs.length === 0) throw new Refusal('forbidden', NO_SHOP);
  return theirs;
}

function requireRoom(message: Audience, others: Audience[], shops: Shop[]): void {
  const isFull = (shopId?: string): boolean =>
    showsIn(message, shopId) &&
    others.filter((other) => showsIn(other, shopId)).length >= MAX_MESSAGES;
  const shop = shops.find(({ id }) => isFull(id))?.name;
  if (!shop && !isFull()) return;
  const count = MAX_MESSAGES;
  throw new Refusal(
    'limit-reached',
    shop
      ? msg('{shop} has {count, number} messages running. End one first.', { shop, count })
      : msg('The public address has {count, number} messages running. End one first.', { count }),
  );
}

export function createMessages({ database, changes, shops }: Dependencies): Messages {
  const model = messageModel(database.connection);

  const findRunning = (filter: object, now = new Date()): Promise<MessageRecord[]> =>
    model
      .find({ ...filter, ...runningAt(now) })
      .sort({ startedAt: -1, _id: 1 })
      .lean();

  function findLastEnds(businessId: string, from: Date, now: Date): Promise<LastEnd[]> {
    return model.aggregate<LastEnd>([
      { $match: { businessId, expiresAt: { $gt: from }, $nor: [runningAt(now)] } },
      {
        $group: { _id: { shopIds: '$shopIds', isPublic: '$isPublic' }, at: { $max: '$expiresAt' } },
      },
    ]);
  }

  // Thousands of screens connect at once, and their businesses mostly have nothing running.
  const runningIn = createBatcher(
    async (businessIds) => {
      const now = new Date();
      const records = await findRunning({ businessId: { $in: businessIds } }, now);
      const reading = [...byBusiness(records, (record) => record)].map(async ([id, running]) => {
        const ends = await findLastEnds(id, running.at(-1)?.startedAt ?? now, now);
        return { id, running, ends };
      });
      return Promise.all(reading);
    },
    ({ id }) => id,
  );

  return {
    events: businessChangesIn(changes, MESSAGES_COLLECTION),

    async list(by) {
      const { businessId } = by;
      const own = await shops.list(businessId);
      const theirs = own.filter(({ id }) => worksIn(by, id));
      return (await findRunning({ businessId }))
        .filter((record) => theirs.some(({ id }) => showsIn(record, id)))
        .map((record) => toMessage(record, by, own));
    },

    async shownIn(businessId, shopId) {
      const { running = [], ends = [] } = (await runningIn(businessId)) ?? {};
      const lastEnd = ends
        .filter(({ _id }) => showsIn(_id, shopId))
        .reduce((last, { at }) => Math.max(last, at.getTime()), 0);
      return running
        .filter((record) => showsIn(record, shopId))
        .map(({ _id: id, text, startedAt, expiresAt }) => ({
          id,
          text,
          startedAt: startedAt.toISOString(),
          shownFrom: new Date(Math.max(startedAt.getTime(), lastEnd)).toISOString(),
          expiresAt: expiresAt.toISOString(),
        }));
    },

    async start(by, { text, minutes, ...asked }) {
      const { businessId } = by;
      const own = await shops.list(businessId);
      const shopIds = chooseShops(by, own, asked.shopIds);
      const [isLocal, isPublic] = [isLimited(by), asked.isPublic ?? !shopIds];
      if (isLocal && isPublic) throw new Refusal('forbidden', NOT_PUBLIC);
      // Each side is counted by itself, so that head office and a shop never shut each other out.
      requireRoom({ shopIds, isPublic }, await findRunning({ businessId, isLocal }), own);

      const startedAt = new Date();
      const lastsMs = (minutes ?? DEFAULT_MESSAGE_MINUTES) * MINUTE_MS;
      const record: MessageRecord = {
        _id: newId(),
        businessId,
        text,
        shopIds,
        isPublic,
        author: (by.token ?? by.person)?.name ?? '',
        isLocal,
        startedAt,
        expiresAt: new Date(startedAt.getTime() + lastsMs),
      };
      await model.create(record);
      note('message-started', { text });
      return toMessage(record, by, own);
    },

    async end(by, messageId) {
      const { businessId } = by;
      const old = await model.findOne({ _id: messageId, businessId }).lean();
      if (!old) throw new Refusal('not-found', msg('That message is not running.'));
      if (!mayEnd(by, old, await shops.list(businessId)))
        throw new Refusal('forbidden', NOT_THEIRS);
      const now = new Date();
      if (old.isEnded || old.expiresAt <= now) return;
      await model.updateOne({ _id: messageId }, { expiresAt: now, isEnded: true });
      note('message-ended', { text: old.text });
    },

    async leaveShop(businessId, shopId) {
      const now = new Date();
      const running = { businessId, ...runningAt(now) };
      await model.updateMany({ ...running, shopIds: [shopId] }, { expiresAt: now, isEnded: true });
      await model.updateMany({ ...running, shopIds: shopId }, { $pull: { shopIds: shopId } });
    },

    async eraseAll(businessId) {
      await model.deleteMany({ businessId });
    },
  };
}
