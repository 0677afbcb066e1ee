import { businessChangesIn, type BusinessChanges } from '#server/platform/db/business-changes.ts';
import type { Changes } from '#server/platform/db/change-stream.ts';
import { createJointCoalescer } from '#server/platform/db/coalesce.ts';
import type { Database } from '#server/platform/db/database.ts';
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
  events: BusinessChanges;
  attendance: Attendance;
  /** By screen, across all servers. One that has never connected is absent. */
  read: (businessId: string) => Promise<Map<string, ScreenPresence>>;
  /** The businesses in which some screen has ever gone offline. */
  businessesWithAbsences: () => Promise<string[]>;
  /** Says that this server is alive, and retires those that have stopped saying so. */
  heartbeat: (now?: Date) => Promise<void>;
  /** Since when screens have been able to connect to this server without a break. */
  reachableSince: () => number;
  retire: () => Promise<void>;
  eraseAll: (businessId: string) => Promise<void>;
}

interface Dependencies {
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
export function createPresence({ database, changes, log }: Dependencies): Presence {
  const { servers, rosters, sightings } = presenceModels(database.connection);
  const serverId = newId();
  const writer = createJointCoalescer(write, log);
  const local = new Map<string, LocalScreens>();
  const reportsOf = (id: string): Reports => local.get(id)?.reports ?? new Map();
  const departuresOf = (id: string): SightingRecord[] => [
    ...(local.get(id)?.departures.values() ?? []),
  ];
  let [reachableSince, lastHeartbeat, patientUntil] = [Date.now(), Date.now(), 0];

  async function saveSightings(records: SightingRecord[]): Promise<void> {
    const writes = records.map(({ _id, businessId, report, lastSeenAt }) => {
      // A screen that left before it reported keeps its earlier report.
      const update = { $set: { businessId, ...(report && { report }) }, $max: { lastSeenAt } };
      return { updateOne: { filter: { _id }, update, upsert: true } };
    });
    for (const some of chunks(writes)) await sightings.bulkWrite(some);
  }

  /** Marks every screen of a server as offline since that server was last heard from. */
  async function retireServer(id: string, lastSeenAt: Date): Promise<void> {
    const own = await rosters.find({ serverId: id }).lean();
    await saveSightings(
      own.flatMap(({ businessId, groups }) =>
        groups.flatMap(({ report, screenIds }) =>
          screenIds.map((_id) => ({ _id, businessId, report, lastSeenAt })),
        ),
      ),
    );
    // Emptied and not deleted, because that write tells the other servers whose screens these were.
    await rosters.updateMany({ serverId: id }, { groups: [] });
    await servers.deleteOne({ _id: id });
  }

  async function write(businessIds: string[]): Promise<number> {
    if (businessIds.length === 0) return 0;
    const leaving = businessIds.flatMap(departuresOf);
    const writes = businessIds.map((businessId) => {
      const groups = groupReports(reportsOf(businessId));
      const _id = `${serverId} ${businessId}`;
      const replacement = { _id, serverId, businessId, writtenAt: new Date(), groups };
      return { replaceOne: { filter: { _id }, replacement, upsert: true } };
    });
    const screenCount = businessIds.reduce((count, id) => count + reportsOf(id).size, 0);

    // Sightings go first, so that a screen is never in neither place.
    await saveSightings(leaving);
    for (const some of chunks(writes)) await rosters.bulkWrite(some);
    for (const saved of leaving) {
      const departures = local.get(saved.businessId)?.departures;
      // A later departure of the same screen is kept.
      if (departures?.get(saved._id) === saved) departures.delete(saved._id);
    }
    for (const id of businessIds)
      if (!reportsOf(id).size && !departuresOf(id).length) local.delete(id);
    return batchingPauseMs(screenCount + businessIds.length * SCREENS_TO_A_ROSTER);
  }

  return {
    events: businessChangesIn(changes, ROSTERS_COLLECTION),
    attendance: createAttendance(local, writer.request),
    reachableSince: () => reachableSince,
    businessesWithAbsences: () => sightings.distinct('businessId'),

    async read(businessId) {
      const others = await servers.distinct('_id', { _id: { $ne: serverId } });
      const elsewhere = await rosters
        .find({ businessId, serverId: { $in: others } })
        .sort('writtenAt')
        .lean();
      const unsaved = departuresOf(businessId);
      const here = new Map(reportsOf(businessId));
      const stored = await sightings.find({ businessId }).lean();

      const found = new Map<string, ScreenPresence>();
      for (const { _id, lastSeenAt, report = null } of [...stored, ...unsaved]) {
        found.set(_id, { online: false, lastSeenAt, report });
      }
      for (const reports of [...elsewhere.map(reportsIn), here]) {
        reports.forEach((report, screenId) => found.set(screenId, { online: true, report }));
      }
      return found;
    },

    async heartbeat(seenAt = new Date()) {
      const { upsertedCount } = await servers.updateOne(
        { _id: serverId },
        { $set: { seenAt } },
        { upsert: true },
      );
      const gapMs = seenAt.getTime() - lastHeartbeat;
      if (gapMs > SERVER_SILENCE_MS) reachableSince = seenAt.getTime();
      if (gapMs > 2 * HEARTBEAT_MS) patientUntil = seenAt.getTime() + 2 * HEARTBEAT_MS;
      lastHeartbeat = seenAt.getTime();
      // Another server gave this one up for dead, as it will after a long database outage.
      if (upsertedCount > 0) for (const id of local.keys()) writer.request(id);

      // What kept this server from the database may have kept the others too.
      if (seenAt.getTime() < patientUntil) return;
      const silent = { seenAt: { $lt: new Date(seenAt.getTime() - SERVER_SILENCE_MS) } };
      for (const dead of await servers.find(silent).lean()) {
        await retireServer(dead._id, dead.seenAt);
      }
    },

    async retire() {
      writer.stop();
      await write([...local.keys()]);
      await retireServer(serverId, new Date());
    },

    async eraseAll(businessId) {
      await Promise.all([rosters.deleteMany({ businessId }), sightings.deleteMany({ businessId })]);
    },
  };
}
