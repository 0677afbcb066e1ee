import type { AnyBulkWriteOperation } from 'mongodb';
import type { ScreenReport } from '#shared/screens/report.ts';
import type { PresenceCollections, RosterRecord, SightingRecord } from './model.ts';

export type Reports = Map<string, ScreenReport | null>;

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

export function rosterWrite(
  serverId: string,
  businessId: string,
  reports: Reports,
): AnyBulkWriteOperation<RosterRecord> {
  const replacement = {
    serverId,
    businessId,
    writtenAt: new Date(),
    groups: groupReports(reports),
  };
  return {
    replaceOne: { filter: { _id: `${serverId} ${businessId}` }, replacement, upsert: true },
  };
}

export function reportsIn({ groups }: RosterRecord): Reports {
  return new Map(
    groups.flatMap(({ report, screenIds }) => screenIds.map((id) => [id, report] as const)),
  );
}

export function sightingOf(
  businessId: string,
  screenId: string,
  report: ScreenReport | null,
  lastSeenAt: Date,
): SightingRecord {
  return { _id: screenId, businessId, lastSeenAt, ...(report && { report }) };
}

export async function saveSightings(
  { sightings }: PresenceCollections,
  records: SightingRecord[],
): Promise<void> {
  if (records.length === 0) return;
  await sightings.bulkWrite(
    records.map(({ _id, lastSeenAt, ...rest }) => ({
      updateOne: { filter: { _id }, update: { $set: rest, $max: { lastSeenAt } }, upsert: true },
    })),
    { ordered: false },
  );
}

/** Marks every screen of a server as offline since that server was last heard from. */
export async function retireServer(
  collections: PresenceCollections,
  serverId: string,
  seenAt: Date,
): Promise<void> {
  const { servers, rosters } = collections;
  const own = await rosters.find({ serverId }).toArray();
  await saveSightings(
    collections,
    own.flatMap((roster) =>
      [...reportsIn(roster)].map(([id, report]) =>
        sightingOf(roster.businessId, id, report, seenAt),
      ),
    ),
  );
  // Emptied and not deleted, because that write is what tells the other servers whose screens these were.
  await rosters.updateMany({ serverId }, { $set: { groups: [] } });
  await servers.deleteOne({ _id: serverId });
}
