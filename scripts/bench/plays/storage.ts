import { randomInt } from 'node:crypto';
import type { Db } from 'mongodb';
import type { Socket } from 'socket.io-client';
import type { Lifetime } from '#server/platform/runtime/lifetime.ts';
import { newId } from '#server/platform/runtime/random.ts';
import { StartupError } from '#server/platform/runtime/startup-error.ts';
import { DEFAULT_MAX_ITEMS, HIGHEST_MAX_ITEMS } from '#shared/feed/limits.ts';
import { MAX_ZONES } from '#shared/layouts/limits.ts';
import { endOf, type PlayBatch, type PlayedItem } from '#shared/reports/plays/batch.ts';
import type { PlayReport } from '#shared/reports/plays/report.ts';
import { DAY_MS, startOfDay } from '#shared/schedule/zone.ts';
import type { Shop } from '../start-shop.ts';
import { batchFrom, connectScreen, playThrough, upload } from './stand-in.ts';

const SCREENS = 8;
const LIMIT_KB = 150;
/** The limit is for a screen that changes item every 10 s, which one with zones does in each. */
const CASES = [
  { zones: 1, items: DEFAULT_MAX_ITEMS, limit: LIMIT_KB },
  { zones: 1, items: HIGHEST_MAX_ITEMS, limit: LIMIT_KB },
  { zones: 3, items: DEFAULT_MAX_ITEMS },
  { zones: MAX_ZONES, items: DEFAULT_MAX_ITEMS },
];
const WORDS =
  'fresh smoked local spring weekend half price bread ham cheese coffee pie soup offer'.split(' ');

function anyItem(): PlayedItem {
  const title = Array.from({ length: 4 }, () => WORDS[randomInt(WORDS.length)]).join(' ');
  return { id: newId(), title, type: 'announcement' };
}

async function uploadAtPace(socket: Socket, whole: PlayBatch): Promise<void> {
  for (let from = whole.start, waitMs = 5000; from < endOf(whole);) {
    const until = from + waitMs + randomInt(100);
    waitMs = (await upload(socket, batchFrom(whole, [from, until]))).nextUploadMs;
    from = until;
  }
}

/** In bytes, without the room inside the files that MongoDB will use again. */
async function sizesOf(db: Db): Promise<Record<'records' | 'indexes' | 'recordsOnDisk', number>> {
  // A full validation first writes the collection and its indexes to their files.
  for (const validate of ['play_batches', 'play_days', 'play_extents']) {
    await db.command({ validate, full: true });
  }
  const stats = (await db.command({ dbStats: 1, freeStorage: 1 })) as Record<string, number>;
  const read = (name: string): number => Number(stats[name]);
  return {
    records: read('dataSize'),
    indexes: read('indexSize') - read('indexFreeStorageSize'),
    recordsOnDisk: read('storageSize') - read('freeStorageSize'),
  };
}

/** Uploads yesterday for some screens, as they would have, and sees how much the database grew. */
export async function measureStorage(shop: Shop, db: Db, lifetime: Lifetime): Promise<string[]> {
  console.log('\nWhat one screen’s day of plays adds to the database, in kB');
  const today = startOfDay(Date.now());
  const rows = [];
  for (const { zones, items, limit } of CASES) {
    const screens = [];
    while (screens.length < SCREENS) {
      const loops = Array.from({ length: zones }, () => Array.from({ length: items }, anyItem));
      const screen = await connectScreen(shop, { name: 'Window' }, lifetime);
      screens.push({ ...screen, whole: playThrough(loops, [today - DAY_MS, today]) });
    }
    const before = await sizesOf(db);
    await Promise.all(screens.map(({ socket, whole }) => uploadAtPace(socket, whole)));
    const after = await sizesOf(db);
    for (const { id, whole } of screens) {
      const { totals } = await shop.call<PlayReport>('GET', `/api/plays?days=3&screenId=${id}`);
      if (totals.plays !== whole.plays.length) throw new StartupError('Plays were miscounted.');
    }

    const kb = (name: keyof typeof after): number =>
      Math.round((after[name] - before[name]) / SCREENS / 1000);
    const [records, indexes] = [kb('records'), kb('indexes')];
    const totals = { total: records + indexes, 'on disk': kb('recordsOnDisk') + indexes };
    rows.push({ zones, items, records, indexes, ...totals, ...(limit && { limit }) });
  }
  console.table(rows);
  return rows
    .filter(({ total, limit = Infinity }) => total > limit)
    .map(({ items, total }) => `A screen's day of ${items} items takes ${total} kB.`);
}
