import { businessChangesIn, type BusinessChanges } from '#server/platform/db/business-changes.ts';
import type { Changes } from '#server/platform/db/change-stream.ts';
import { createJointCoalescer } from '#server/platform/db/coalesce.ts';
import type { Database } from '#server/platform/db/database.ts';
import type { Log } from '#server/platform/runtime/log.ts';
import { newId } from '#server/platform/runtime/random.ts';
import type { ScreenReport } from '#shared/screens/report.ts';
import { createLocalScreens, type Attendance } from './local-screens.ts';
import { openPresenceCollections, ROSTERS_COLLECTION } from './model.ts';
import { reportsIn, retireServer, rosterWrite, saveSightings } from './rosters.ts';

export const HEARTBEAT_MS = 5000;
const SERVER_SILENCE_MS = 4 * HEARTBEAT_MS;
/** Writing a roster at all costs about as much as this many screens in it. */
const SCREENS_TO_A_ROSTER = 10;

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

/** Who is online and what they show. It lives in memory, and reaches the database in batches. */
export async function createPresence({ database, changes, log }: Dependencies): Promise<Presence> {
  const collections = await openPresenceCollections(database.db);
  const { servers, rosters, sightings } = collections;
  const serverId = newId();
  const writer = createJointCoalescer(write, log);
  const local = createLocalScreens(writer.request);
  let [reachableSince, lastHeartbeat, patientUntil] = [Date.now(), Date.now(), 0];

  async function write(businessIds: string[]): Promise<number> {
    if (businessIds.length === 0) return 0;
    const leaving = businessIds.flatMap((id) => [...local.departuresOf(id).values()]);
    const writes = businessIds.map((id) => rosterWrite(serverId, id, local.reportsOf(id)));
    const screenCount = businessIds.reduce((count, id) => count + local.reportsOf(id).size, 0);

    // Sightings go first, so that a screen is never in neither place.
    await saveSightings(collections, leaving);
    await rosters.bulkWrite(writes, { ordered: false });
    leaving.forEach(local.forgetDeparture);
    businessIds.forEach(local.tidy);
    return batchingPauseMs(screenCount + businessIds.length * SCREENS_TO_A_ROSTER);
  }

  return {
    events: businessChangesIn(changes, ROSTERS_COLLECTION),
    attendance: local.attendance,
    reachableSince: () => reachableSince,
    businessesWithAbsences: () => sightings.distinct('businessId'),

    async read(businessId) {
      const others = await servers.distinct('_id', { _id: { $ne: serverId } });
      const elsewhere = await rosters
        .find({ businessId, serverId: { $in: others } })
        .sort('writtenAt')
        .toArray();
      const unsaved = [...local.departuresOf(businessId).values()];
      const here = new Map(local.reportsOf(businessId));
      const stored = await sightings.find({ businessId }).toArray();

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
      if (upsertedCount > 0) local.businessIds().forEach(writer.request);

      // What kept this server from the database may have kept the others too.
      if (seenAt.getTime() < patientUntil) return;
      const silent = { seenAt: { $lt: new Date(seenAt.getTime() - SERVER_SILENCE_MS) } };
      for (const dead of await servers.find(silent).toArray()) {
        await retireServer(collections, dead._id, dead.seenAt);
      }
    },

    async retire() {
      writer.stop();
      await write(local.businessIds());
      await retireServer(collections, serverId, new Date());
    },

    async eraseAll(businessId) {
      await Promise.all([rosters.deleteMany({ businessId }), sightings.deleteMany({ businessId })]);
    },
  };
}
