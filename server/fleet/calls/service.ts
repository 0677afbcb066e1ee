import { EventEmitter } from 'node:events';
import type { Presence } from '#server/fleet/presence/service.ts';
import type { ScreenRecord, Screens } from '#server/fleet/screens/service.ts';
import type { Shops } from '#server/fleet/shops/service.ts';
import { createBatcher } from '#server/platform/db/batcher.ts';
import type { Changes } from '#server/platform/db/change-stream.ts';
import type { Database } from '#server/platform/db/database.ts';
import { note } from '#server/platform/db/transaction.ts';
import { newId } from '#server/platform/runtime/random.ts';
import type { Call, CallMode, CallQueue, CallScreen } from '#shared/calls/call.ts';
import type { NewCall, Restart, ShopCalls } from '#shared/calls/call.ts';
import { CALL_SHOWN_MS } from '#shared/calls/limits.ts';
import { addCall, asPrinted, FIRST_NUMBER, takeBack } from '#shared/calls/queue.ts';
import { isRecent, showingAt } from '#shared/calls/showing.ts';
import { msg } from '#shared/core/message.ts';
import { Refusal } from '#shared/core/refusal.ts';
import { callScreensOf } from './call-screens.ts';
import { queueModel, QUEUES_COLLECTION, type QueueRecord } from './model.ts';

export type ShopKey = Record<'businessId' | 'shopId', string>;

const MODE_NOTES = {
  chime: 'screen-calls-chime',
  silent: 'screen-calls-silent',
  off: 'screen-calls-off',
} as const;

/** Each change needs a transaction, and refuses a shop that is not the business's. Reads do not. */
export interface Calls {
  events: EventEmitter<{ changed: [shopId: string] }>;
  queueOf: (shop: ShopKey) => Promise<CallQueue>;
  /** Null for a shop that has never used calls. */
  forScreens: (shop: ShopKey) => Promise<ShopCalls | null>;
  /** The shop's displays and pickup screens, oldest first. */
  screensOf: (shop: ShopKey) => Promise<CallScreen[]>;
  call: (shop: ShopKey, asked: NewCall) => Promise<{ call: Call; queue: CallQueue }>;
  takeBack: (shop: ShopKey, callId: string) => Promise<CallQueue>;
  restart: (shop: ShopKey, restart: Restart) => Promise<CallQueue>;
  setMode: (shop: ShopKey, screenId: string, mode: CallMode) => Promise<void>;
  erase: (businessId: string, shopId?: string) => Promise<void>;
}

interface Dependencies {
  database: Database;
  changes: Changes;
  shops: Shops;
  screens: Screens;
  presence: Presence;
}

const toCall = ({ id, number, room, showsAt }: Call): Call => ({ id, number, room, showsAt });

function toQueue({ _id: shopId, revision, next, roll, calls }: QueueRecord): CallQueue {
  const recent = calls.filter((call) => isRecent(call, Date.now())).map(toCall);
  const hasStarted = next !== null;
  return { shopId, revision, next: next ?? FIRST_NUMBER, hasStarted, roll, calls: recent };
}

function unused({ businessId, shopId }: ShopKey): QueueRecord {
  return { _id: shopId, businessId, revision: 0, next: null, roll: null, calls: [], modes: {} };
}

export function createCalls(dependencies: Dependencies): Calls {
  const { database, changes, shops, screens, presence } = dependencies;
  const model = queueModel(database.connection);

  const events: Calls['events'] = new EventEmitter();
  changes.follow<QueueRecord>({
    collection: QUEUES_COLLECTION,
    onWrite: ({ _id }) => events.emit('changed', _id),
  });

  const withId = createBatcher(
    (shopIds) => model.find({ _id: { $in: shopIds } }).lean(),
    ({ _id }) => _id,
  );
  // A chain's shops all ask when its presence changes, and share one read.
  const presenceIn = createBatcher(
    (ids) => Promise.all(ids.map(async (id) => ({ id, present: await presence.read(id) }))),
    ({ id }) => id,
  );

  async function read(shop: ShopKey): Promise<QueueRecord> {
    const record = await withId(shop.shopId);
    return record?.businessId === shop.businessId ? record : unused(shop);
  }

  async function describe(record: QueueRecord, some: ScreenRecord[]): Promise<CallScreen[]> {
    const found = some.length > 0 ? await presenceIn(record.businessId) : undefined;
    return found ? callScreensOf(some, record.modes, found.present) : [];
  }

  const listScreens = ({ businessId, shopId }: ShopKey, filter = {}): Promise<ScreenRecord[]> =>
    screens.list(businessId, { shopId, role: { $ne: 'kiosk' }, ...filter });

  /** Two servers that write at once conflict, and the second starts over from the first's result. */
  async function change(
    shop: ShopKey,
    edit: (record: QueueRecord, shopName: string) => Partial<QueueRecord> | undefined,
  ): Promise<QueueRecord> {
    const { name } = await shops.require(shop.businessId, shop.shopId);
    const old = (await model.findById(shop.shopId).lean()) ?? unused(shop);
    const edited = edit(old, name);
    if (!edited) return old;
    const record = { ...old, ...edited, revision: old.revision + 1 };
    await model.replaceOne({ _id: record._id }, record, { upsert: true });
    return record;
  }

  return {
    events,
    queueOf: async (shop) => toQueue(await read(shop)),
    screensOf: async (shop) => describe(await read(shop), await listScreens(shop)),

    async forScreens(shop) {
      const record = await read(shop);
      if (record.revision === 0) return null;
      const now = Date.now();
      const fresh = record.calls.filter(({ showsAt }) => now < Date.parse(showsAt) + CALL_SHOWN_MS);
      const { called } = showingAt(record.calls, now);
      const calls = record.calls.filter((call) => fresh.includes(call) || called.includes(call));
      // Chosen anew for each call, so that a panel which is off does not silence its wall.
      const panels = fresh.length > 0 ? await listScreens(shop, { wall: { $ne: null } }) : [];
      const quiet = (await describe(record, panels)).filter(({ sound }) => sound === 'none');
      return {
        shopId: shop.shopId,
        calls: calls.map(toCall),
        modes: record.modes,
        quietPanelIds: quiet.map(({ id }) => id),
      };
    },

    async call(shop, { id = newId(), ...asked }) {
      const findIn = ({ calls }: QueueRecord): Call | undefined =>
        calls.find((call) => call.id === id);
      const record = await change(shop, (old) =>
        findIn(old) ? undefined : addCall(old, { id, ...asked }, Date.now()),
      );
      const call = findIn(record);
      if (!call) throw new Error('A call was not kept.');
      return { call: toCall(call), queue: toQueue(record) };
    },

    takeBack: async (shop, callId) => toQueue(await change(shop, (old) => takeBack(old, callId))),

    async restart(shop, asked) {
      const record = await change(shop, (old, shopName) => {
        const { roll = old.roll } = asked;
        const next = asPrinted(asked.next, roll);
        note('calls-restarted', { shop: shopName, number: next });
        return { next, roll, calls: [] };
      });
      return toQueue(record);
    },

    async setMode(shop, screenId, mode) {
      const { businessId, shopId } = shop;
      const own = await screens.list(businessId, { shopId });
      const screen = own.find(({ _id }) => _id === screenId);
      if (!screen) throw new Refusal('screen-not-found');
      if (screen.role === 'kiosk')
        throw new Refusal('invalid-input', msg('A kiosk shows no calls.'));
      await change(shop, (old) => {
        if ((old.modes[screenId] ?? 'chime') === mode) return undefined;
        note(MODE_NOTES[mode], { screen: screen.name });
        // Screens that have left the shop are forgotten here.
        const wanted = { ...old.modes, [screenId]: mode };
        const kept = own.filter(({ _id }) => (wanted[_id] ?? 'chime') !== 'chime');
        return { modes: Object.fromEntries(kept.map(({ _id }) => [_id, wanted[_id]])) };
      });
    },

    async erase(businessId, shopId) {
      await model.deleteMany({ businessId, ...(shopId && { _id: shopId }) });
    },
  };
}
