import type { Collection, Db } from 'mongodb';
import type { ScreenReport } from '#shared/screens/report.ts';

export const ROSTERS_COLLECTION = 'rosters';

/** A server process, for as long as it keeps saying that it is alive. */
export interface ServerRecord {
  _id: string;
  seenAt: Date;
}

/** One business's screens that are connected to one server: a single write, however many they are. */
export interface RosterRecord {
  _id: string;
  serverId: string;
  businessId: string;
  writtenAt: Date;
  /** Screens that play in step say the same, so each report is stored once. */
  groups: { report: ScreenReport | null; screenIds: string[] }[];
}

/** How a screen was when it last went offline. */
export interface SightingRecord {
  _id: string;
  businessId: string;
  lastSeenAt: Date;
  report?: ScreenReport;
}

export interface PresenceCollections {
  servers: Collection<ServerRecord>;
  rosters: Collection<RosterRecord>;
  sightings: Collection<SightingRecord>;
}

// The driver's own collections: these are written in bulk, and Mongoose would cast every entry.
export async function openPresenceCollections(db: Db): Promise<PresenceCollections> {
  const rosters = db.collection<RosterRecord>(ROSTERS_COLLECTION);
  const sightings = db.collection<SightingRecord>('sightings');
  await Promise.all([
    rosters.createIndex({ businessId: 1 }),
    // Emptied rosters, which each restart leaves behind, clear themselves away.
    rosters.createIndex(
      { writtenAt: 1 },
      { expireAfterSeconds: 60 * 60, partialFilterExpression: { groups: [] } },
    ),
    sightings.createIndex({ businessId: 1 }),
  ]);
  return { servers: db.collection('servers'), rosters, sightings };
}
