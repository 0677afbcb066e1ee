import type { Db } from 'mongodb';
import { STATUS_COLLECTION } from './automatic/status.ts';
import { RESTORE_COLLECTION } from './unfinished.ts';

/** What describes running processes and not the business. A backup holds every other collection. */
const TRANSIENT = new Set([
  RESTORE_COLLECTION,
  STATUS_COLLECTION,
  'leases',
  'probes',
  'probes.chunks',
  'probes.files',
  'rate_limits',
  'requests',
  'rosters',
  'servers',
]);

/** What a server with no accounts may have written, so it does not stand in a restore's way. */
const HOUSEKEEPING = new Set(['closures', 'meta', 'pairings', 'secrets', 'sessions']);

export async function lastingCollections(db: Db): Promise<string[]> {
  const found = await db.listCollections({}, { nameOnly: true }).toArray();
  return found
    .filter(({ name, type }) => type !== 'view' && !name.startsWith('system.'))
    .map(({ name }) => name)
    .filter((name) => !TRANSIENT.has(name))
    .toSorted();
}

/** The collections in which a restore would destroy something. */
export async function occupiedCollections(db: Db): Promise<string[]> {
  const occupied: string[] = [];
  // Another program's database may have collections of the same names.
  const isOurs = await db.collection<{ _id: string }>('meta').findOne({ _id: 'format' });
  for (const name of await lastingCollections(db)) {
    if (isOurs && HOUSEKEEPING.has(name)) continue;
    if (await db.collection(name).findOne()) occupied.push(name);
  }
  return occupied;
}

/** The GridFS buckets among some collections, each as the names of its two. */
export function bucketsAmong(names: string[]): { files: string; chunks: string }[] {
  return names
    .filter((name) => name.endsWith('.chunks'))
    .map((chunks) => ({ chunks, files: chunks.replace(/chunks$/, 'files') }))
    .filter(({ files }) => names.includes(files));
}
