import { EventEmitter } from 'node:events';
import type { Changes } from '#server/platform/db/change-stream.ts';
import { createJointCoalescer } from '#server/platform/db/coalesce.ts';
import type { Database } from '#server/platform/db/database.ts';
import type { Config } from '#server/platform/runtime/config.ts';
import type { Log } from '#server/platform/runtime/log.ts';
import { newId } from '#server/platform/runtime/random.ts';
import type { ScreenReport } from '#shared/screens/report.ts';
import {
  createAttendance,
  type Attendance,
  type LocalScreens,
  type Reports,
} from './attendance.ts';
import { presenceModels, ROSTERS_COLLECTION } from './model.ts';
import type { RosterRecord, SightingRecord } from './model.ts';

export const HEARTBEAT_MS = 5000;
/** The lock on its folder shows that an embedded database's server runs. This only dates a crash. */
const EMBEDDED_HEARTBEAT_MS = 300_000;
const SERVER_SILENCE_MS = 4 * HEARTBEAT_MS;
/** Writing a roster at all costs about as much as this many screens in it. */
const SCREENS_TO_A_ROSTER = 10;
const WRITES_AT_ONCE = 500;

/** The pause between two writes, or two events for a business's editors. It grows with their size. */
export function batchingPauseMs(screenCount: number): number {
  return Math.max(500, screenCount / 4);
}

export type ScreenPresence = { report: ScreenReport | null } & (
  { online: true } | { online: false; lastSeenAt: Date }
);

export interface Presence {
  /** `played` comes in place of `changed` when screens have only moved on to other items. */
  events: EventEmitter<Record<'changed' | 'played', [businessId: string]>>;
  attendance: Attendance;
  /** By screen, across all servers. One that has never connected is absent. */
  read: (businessId: string) => Promise<Map<string, ScreenPresence>>;
  /** Only the reports, of those of these screens that are online. A lone server makes no query. */
  reportsOf: (businessId: string, screenIds: string[]) => Promise<Reports>;
  /** The businesses in which some screen has ever gone offline. */
  businessesWithAbsences: () => Promise<string[]>;
  /** Says that this server is alive, and retires those that have stopped saying so. */
  heartbeat: (now?: Date) => Promise<void>;
  /** Whether any other server is on record, alive or not yet retired. */
  hasPeers: () => Promise<boolean>;
  /** Since when screens have been able to connect to this server without a break. */
  reachableSince: () => number;
  retire: () => Promise<void>;
  eraseAll: (businessId: string) => Promise<void>;
}

interface Dependencies {
  config: Pick<Config, 'MONGODB_URI'>;
  database: Database;
  changes: Changes;
  log: Log;
}

/** Mongoose prepares a whole bulk write without a pause, so a large one is sent in parts. */
function* chunks<Write>(writes: Write[]): Generator<Write[]> {
  for (let at = 0; at < writes.length; at += WRITES_AT_ONCE) {
    yield writes.slice(at, at + WRITES_AT_ONCE);
  }
}

function groupReports(reports: Reports): RosterRecord['groups'] {
  const groups = new Map<string, RosterRecord['groups'][number]>();
  // Most of them are the very same object, which need not be written out again.
  const keys = new Map([...new Set(reports.values())].map((each) => [each, JSON.stringify(each)]));
  for (const [screenId, report] of reports) {
    const key = keys.get(report) ?? '';
    const group = groups.get(key) ?? { report, screenIds: [] };
    group.screenIds.push(screenId);
    groups.set(key, group);
  }
  return [...groups.values()];
}

function reportsIn({ groups }: RosterRecord): Reports {
  return new Map(groups.flatMap(({ report, screenIds }) => screenIds.map((id) => [id, report])));
}

/** Who is online and what they show. It lives in memory, and reaches the database in batches. */
export function createPresence({ config, database, changes, log }: Dependencies): Presence {
  const { servers, rosters, sightings } = presenceModels(database.connection);
  const serverId = newId();
  const ofOthers = { _id: { $ne: serverId } };
  const events: Presence['events'] = new EventEmitter();
  changes.follow<RosterRecord>({
    collection: ROSTERS_COLLECTION,
    needsOnlyBusinessId: true,
    alsoNeeds: ['serverId', 'isNextItem'],
    onWrite(roster) {
      if (roster.serverId !== serverId) setAlone(false);
      events.emit(roster.isNextItem ? 'played' : 'changed', roster.businessId);
    },
  });
  const writer = createJointCoalescer(write, log);
  const announcer = createJointCoalescer(announce, log);
  const local = new Map<string, LocalScreens>();
  const reportsHere = (id: string): Reports => local.get(id)?.reports ?? new Map();
  const departuresOf = (id: string): SightingRecord[] => [
    ...(local.get(id)?.departures.values() ?? []),
  ];
  let [reachableSince, lastHeartbeat, patientUntil] = [Date.now(), Date.now(), 0];
  let isAlone = false;
  /** The businesses whose next roster has more news than what is playing. */
  const withNews = new Set<string>();

  function pauseAfter(businessIds: string[]): number {
    const screenCount = businessIds.reduce((count, id) => count + reportsHere(id).size, 0);
    return batchingPauseMs(screenCount + businessIds.length * SCREENS_TO_A_ROSTER);
  }

  /** Tells this server what it would have heard from the change stream, had there been a write. */
  async function announce(businessIds: string[]): Promise<number> {
    for (const id of businessIds) events.emit('played', id);
    return pauseAfter(businessIds);
  }

  // What a screen plays now is worth nothing after a crash, so it is stored only for other servers.
  function onChange(businessId: string, isNextItem = false): void {
    if (!isNextItem) withNews.add(businessId);
    (isNextItem && isAlone ? announcer : writer).request(businessId);
  }

  async function saveSightings(records: SightingRecord[]): Promise<void> {
    const writes = records.map(({ _id, businessId, report, lastSeenAt }) => {
      // A screen that left before it reported keeps its earlier report.
      const update = { $set: { businessId, ...(report && { report }) }, $max: { lastSeenAt } };
      return { updateOne: { filter: { _id }, update, upsert: true } };
    });
    for (const some of chunks(writes)) await sightings.bulkWrite(some);
  }

  /** Marks every screen of a server as offline since that server was last heard from. */
  async function retireServer(id: string, seenAt: Date): Promise<void> {
    const own = await rosters.find({ serverId: id }).lean();
    await saveSightings(
      own.flatMap(({ businessId, groups, writtenAt }) => {
        const lastSeenAt = writtenAt > seenAt ? writtenAt : seenAt;
        return groups.flatMap(({ report, screenIds }) =>
          screenIds.map((_id) => ({ _id, businessId, report, lastSeenAt })),
        );
      }),
    );
    // Emptied and not deleted, because that write tells the other servers whose screens these were.
    await rosters.updateMany({ serverId: id }, { groups: [], isNextItem: false });
    await servers.deleteOne({ _id: id });
  }

  async function write(businessIds: string[]): Promise<number> {
    if (businessIds.length === 0) return 0;
    const leaving = businessIds.flatMap(departuresOf);
    const told = new Set(businessIds.filter((id) => withNews.delete(id)));
    const writes = businessIds.map((businessId) => {
      const groups = groupReports(reportsHere(businessId));
      const _id = `${serverId} ${businessId}`;
      const isNextItem = !told.has(businessId);
      const replacement = { _id, serverId, businessId, writtenAt: new Date(), groups, isNextItem };
      return { replaceOne: { filter: { _id }, replacement, upsert: true } };
    });
    const pauseMs = pauseAfter(businessIds);

    try {
      // Sightings go first, so that a screen is never in neither place.
      await saveSightings(leaving);
      for (const some of chunks(writes)) await rosters.bulkWrite(some);
    } catch (error) {
      for (const id of told) withNews.add(id);
      throw error;
    }
    for (const saved of leaving) {
      const departures = local.get(saved.businessId)?.departures;
      // A later departure of the same screen is kept.
      if (departures?.get(saved._id) === saved) departures.delete(saved._id);
    }
    for (const id of businessIds)
      if (!reportsHere(id).size && !departuresOf(id).length) local.delete(id);
    return pauseMs;
  }

  async function reportsElsewhere(businessId: string): Promise<Reports> {
    const others = { $in: await servers.distinct('_id', ofOthers) };
    const found = await rosters.find({ businessId, serverId: others }).sort('writtenAt').lean();
    return new Map(found.flatMap((roster) => [...reportsIn(roster)]));
  }

  function writeAll(): void {
    for (const id of local.keys()) onChange(id);
  }

  function setAlone(isNowAlone: boolean): void {
    if (isAlone && !isNowAlone) writeAll();
    isAlone = isNowAlone;
  }

  async function saveHeartbeat(seenAt: Date): Promise<void> {
    const saved = await servers.updateOne({ _id: serverId }, { seenAt }, { upsert: true });
    // Another server gave this one up for dead, as it will after a long database outage.
    if (saved.upsertedCount > 0) writeAll();
  }

  return {
    events,
    attendance: createAttendance(local, onChange),
    hasPeers: async () => (await servers.exists(ofOthers)) !== null,
    reachableSince: () => reachableSince,
    businessesWithAbsences: () => sightings.distinct('businessId'),

    async read(businessId) {
      const elsewhere = await reportsElsewhere(businessId);
      const unsaved = departuresOf(businessId);
      const here = new Map(reportsHere(businessId));
      const stored = await sightings.find({ businessId }).lean();

      const found = new Map<string, ScreenPresence>();
      for (const { _id, lastSeenAt, report = null } of [...stored, ...unsaved]) {
        found.set(_id, { online: false, lastSeenAt, report });
      }
      for (const reports of [elsewhere, here]) {
        reports.forEach((report, screenId) => found.set(screenId, { online: true, report }));
      }
      return found;
    },

    async reportsOf(businessId, screenIds) {
      const elsewhere = isAlone ? undefined : await reportsElsewhere(businessId);
      const here = reportsHere(businessId);
      return new Map(
        screenIds.flatMap((id) => {
          const report = here.has(id) ? here.get(id) : elsewhere?.get(id);
          return report === undefined ? [] : [[id, report]];
        }),
      );
    },

    async heartbeat(seenAt = new Date()) {
      const all = await servers.find().lean();
      const own = all.find(({ _id }) => _id === serverId);
      const others = all.filter((each) => each !== own);
      setAlone(others.length === 0);

      const isRecent = own && Math.abs(+seenAt - +own.seenAt) < EMBEDDED_HEARTBEAT_MS;
      if (config.MONGODB_URI || !isAlone || !isRecent) await saveHeartbeat(seenAt);
      const gapMs = seenAt.getTime() - lastHeartbeat;
      if (gapMs > SERVER_SILENCE_MS) reachableSince = seenAt.getTime();
      if (gapMs > 2 * HEARTBEAT_MS) patientUntil = seenAt.getTime() + 2 * HEARTBEAT_MS;
      lastHeartbeat = seenAt.getTime();

      // What kept this server from the database may have kept the others too.
      if (seenAt.getTime() < patientUntil) return;
      const silent = others.filter((other) => +seenAt - +other.seenAt > SERVER_SILENCE_MS);
      for (const dead of silent) await retireServer(dead._id, dead.seenAt);
    },

    async retire() {
      writer.stop();
      announcer.stop();
      await write([...local.keys()]);
      await retireServer(serverId, new Date());
    },

    async eraseAll(businessId) {
      await Promise.all([rosters.deleteMany({ businessId }), sightings.deleteMany({ businessId })]);
    },
  };
}
