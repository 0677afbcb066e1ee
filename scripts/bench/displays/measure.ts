import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { startEmbeddedDatabase } from '#server/platform/db/embedded/embedded-database.ts';
import { findMongod } from '#server/platform/db/embedded/find-mongod.ts';
import type { Lifetime } from '#server/platform/runtime/lifetime.ts';
import { createLog } from '#server/platform/runtime/log.ts';
import type { Setting } from '../part.ts';
import { race } from './race.ts';
import { seed } from './seed.ts';
import { missedLimits, tableOf, type Measure } from './verdict.ts';

interface Size {
  businesses: number;
  displays: number;
  judged: Measure[];
}

const SIZES: Size[] = [
  { businesses: 1, displays: 1, judged: [] },
  { businesses: 1, displays: 1000, judged: [] },
  { businesses: 1, displays: 10_000, judged: ['editMs', 'connectMs', 'kilobytesEach'] },
  // The limits on time are for one feed. Here an edit is all write, and there are 1,000 feeds to read.
  { businesses: 1000, displays: 10, judged: ['kilobytesEach'] },
];

/** Vitrine against two yardsticks, at each size. Returns the limits that it missed. */
export async function measureDisplays(
  { folder, rounds }: Setting,
  lifetime: Lifetime,
): Promise<string[]> {
  const mongod = await findMongod(process.env.MONGOD_PATH || undefined);
  const database = await startEmbeddedDatabase(folder, mongod, createLog('error'));
  lifetime.onEnd(database.stop);

  const misses = [];
  for (const { businesses: count, displays, judged } of SIZES) {
    const size = `${count.toLocaleString('en')} x ${displays.toLocaleString('en')}`;
    console.log(`\nBusinesses x displays: ${size}`);
    const own = join(folder, `${count}x${displays}`);
    await mkdir(own);
    const seeded = await seed(own, count, displays);

    const course = { ...seeded, folder: own, databaseUri: database.uri, displays };
    const { results, feedBytes } = await race(course, rounds);
    console.log(`A feed of ${feedBytes} bytes. In brackets, the ratio to stock Socket.IO.`);
    // Memory grows in steps too large to divide among a few displays.
    console.table(tableOf(results, count * displays >= 1000));
    misses.push(...missedLimits(results, judged).map((miss) => `${size}, ${miss}`));
  }
  return misses;
}
