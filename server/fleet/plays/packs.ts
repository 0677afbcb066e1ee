// A pack is one DEFLATE stream with a line of JSON for each batch. A screen's batches name the same
// items again and again, which in one stream costs a few bytes each time.
import { constants, deflateRawSync, inflateRawSync } from 'node:zlib';
import { Binary } from 'mongodb';
import { endOf, type Play, type PlayBatch } from '#shared/reports/plays/batch.ts';
import { PACK_PERIOD_MS, RETENTION_DAYS } from '#shared/reports/plays/limits.ts';
import { DAY_MS } from '#shared/schedule/zone.ts';
import type { BatchRecord, PackRecord } from './model.ts';

/** Longer than a batch is accepted, in case the database's clock is ahead of a server's. */
const KEPT_MS = (RETENTION_DAYS + 1) * DAY_MS;
/** Each upload unpacks and rewrites its pack, so these bound its work. */
const MOST_IN_A_PACK = { batches: 200, bytes: 32_000, unpackedBytes: 300_000 };
/** Leaves the stream open at a whole byte, so that more can be joined on. */
const UNFINISHED = { finishFlush: constants.Z_SYNC_FLUSH };

type Owner = Pick<PackRecord, 'businessId' | 'screenId'>;

const periodOf = ({ start }: PlayBatch): number => start - (start % PACK_PERIOD_MS);

/** The id of the pack that takes a screen's batches of that period. */
export const openPackId = (screenId: string, batch: PlayBatch): string =>
  `${screenId} ${periodOf(batch)}`;

/** A play is stored with the gap since its zone's last, which is mostly 0, in place of its offset. */
function convertOffsets(plays: Play[], to: 'gaps' | 'offsets'): Play[] {
  const reached = new Map<number | undefined, number>();
  return plays.map((play) => {
    const [, given, ms, , zone] = play;
    const before = reached.get(zone) ?? 0;
    const offsetMs = to === 'gaps' ? given : before + given;
    reached.set(zone, offsetMs + ms);
    return play.with(1, to === 'gaps' ? offsetMs - before : offsetMs) as Play;
  });
}

const textOf = ({ packed }: PackRecord): Buffer => inflateRawSync(packed.value(), UNFINISHED);

function emptyPack({ businessId, screenId }: Owner, batch: PlayBatch, serial: number): PackRecord {
  const start = periodOf(batch);
  return {
    _id: openPackId(screenId, batch),
    businessId,
    screenId,
    start,
    ms: 0,
    serial,
    batchIds: [],
    packed: new Binary(Buffer.alloc(0)),
    expiresAt: new Date(start + KEPT_MS),
  };
}

function append(pack: PackRecord, batch: PlayBatch): { pack: PackRecord; fits: boolean } {
  const { id, ...logged } = batch;
  const json = JSON.stringify({ ...logged, plays: convertOffsets(batch.plays, 'gaps') });
  const line = Buffer.from(`${json}\n`);
  const dictionary = textOf(pack);
  const more = deflateRawSync(line, { ...UNFINISHED, dictionary });
  const packed = new Binary(Buffer.concat([pack.packed.value(), more]));
  const ms = Math.max(pack.ms, endOf(batch) - pack.start);
  return {
    pack: { ...pack, ms, packed, batchIds: [...pack.batchIds, id] },
    fits:
      pack.batchIds.length < MOST_IN_A_PACK.batches &&
      packed.length() <= MOST_IN_A_PACK.bytes &&
      dictionary.length + line.length <= MOST_IN_A_PACK.unpackedBytes,
  };
}

/** The packs to store: the open one with the batch, and the last if that had no room for it. */
export function packsWith(owner: Owner, batch: PlayBatch, open?: PackRecord): PackRecord[] {
  const { pack, fits } = append(open ?? emptyPack(owner, batch, 1), batch);
  if (fits || !open) return [pack];
  const next = append(emptyPack(owner, batch, open.serial + 1), batch).pack;
  return [next, { ...open, _id: `${open._id} ${open.serial}` }];
}

export function batchesIn(record: BatchRecord): PlayBatch[] {
  if (!('packed' in record)) {
    const { _id, screenId, ...logged } = record;
    return [{ ...logged, id: _id.slice(screenId.length + 1) }];
  }
  const lines = textOf(record).toString().split('\n');
  return record.batchIds.map((id, place) => {
    const logged = JSON.parse(lines[place] ?? '') as Omit<PlayBatch, 'id'>;
    return { ...logged, id, plays: convertOffsets(logged.plays, 'offsets') };
  });
}

/** Takes one screen's records in order of their starts, and gives their batches in order of theirs. */
export async function* batchesInOrder(
  records: AsyncIterable<BatchRecord>,
): AsyncGenerator<PlayBatch> {
  const held: { batch: PlayBatch; serial: number }[] = [];
  for await (const record of records) {
    // No batch starts before its record does.
    const later = held.findIndex(({ batch }) => batch.start >= record.start);
    for (const { batch } of held.splice(0, later < 0 ? held.length : later)) yield batch;
    const serial = 'packed' in record ? record.serial : 0;
    held.push(...batchesIn(record).map((batch) => ({ batch, serial })));
    held.sort((one, other) => one.batch.start - other.batch.start || one.serial - other.serial);
  }
  for (const { batch } of held) yield batch;
}
