import { Schema, type Connection, type Model } from 'mongoose';
import type { ScreenReport } from '#shared/screens/report.ts';

export const ROSTERS_COLLECTION = 'rosters';

/** A server process, for as long as it keeps saying that it is alive. */
interface ServerRecord {
  _id: string;
  seenAt: Date;
}

/** One business's screens that are connected to one server: a single write, however many they are. */
export interface RosterRecord {
  _id: string;
  serverId: string;
  businessId: string;
  writtenAt: Date;
  /** It differs from the one before only in the items that are playing. */
  isNextItem?: boolean;
  /** Screens that play in step say the same, so each report is stored once. */
  groups: { report: ScreenReport | null; screenIds: string[] }[];
}

/** How a screen was when it last went offline. */
export interface SightingRecord {
  _id: string;
  businessId: string;
  lastSeenAt: Date;
  report?: ScreenReport | null;
}

export interface PresenceModels {
  servers: Model<ServerRecord>;
  rosters: Model<RosterRecord>;
  sightings: Model<SightingRecord>;
}

export function presenceModels(connection: Connection): PresenceModels {
  // Reports are checked where they enter, and casting thousands of them again would be slow.
  const { Mixed } = Schema.Types;
  const options = { versionKey: false } as const;
  const ofBusiness = { _id: String, businessId: { type: String, index: true } };

  const server = new Schema<ServerRecord>({ _id: String, seenAt: Date }, options);
  const roster = new Schema<RosterRecord>(
    { ...ofBusiness, serverId: String, writtenAt: Date, isNextItem: Boolean, groups: Mixed },
    options,
  );
  // Emptied rosters, which each restart leaves behind, clear themselves away.
  roster.index(
    { writtenAt: 1 },
    { expireAfterSeconds: 60 * 60, partialFilterExpression: { groups: [] } },
  );
  const sighting = new Schema<SightingRecord>(
    { ...ofBusiness, lastSeenAt: Date, report: Mixed },
    options,
  );

  return {
    servers: connection.model('Server', server, 'servers'),
    rosters: connection.model('Roster', roster, ROSTERS_COLLECTION),
    sightings: connection.model('Sighting', sighting, 'sightings'),
  };
}
