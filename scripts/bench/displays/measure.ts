import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { startEmbeddedDatabase } from '#server/platform/db/embedded/embedded-database.ts';
import { findMongod } from '#server/platform/db/embedded/find-mongod.ts';
import { withLifetime } from '#server/platform/runtime/lifetime.ts';
import { createLog } from '#server/platform/runtime/log.ts';
import type { Part } from '../part.ts';
import { race } from './race.ts';
import { seed } from './seed.ts';
import { measureSteady } from './steady.ts';
import { missedLimits, processorTableOf, tableOf, type Limit } from './verdict.ts';

/** The size for which the limits are set. */
export const FULL_FLEET = 10_000;
const SCREENS_TO_A_BUSINESS = 10;
const HIGHEST_LOAD_PERCENT = 25;

const ONE_FEED_LIMITS: Limit[] = [
  ['anonymous', 'editMs', 1.2],
  ['anonymous', 'connectMs', 1.5],
  ['anonymous', 'kilobytesEach', 1.25],
  ['paired', 'editMs', 1.25, 'ws'],
  ['paired', 'connectMs', 2],
  ['paired', 'kilobytesEach', 1],
];

// The limits on time are for one feed. Here an edit is all write, and there are 1,000 feeds to read.
const MANY_FEEDS_LIMITS: Limit[] = [
  ['anonymous', 'kilobytesEach', 1.25],
  ['paired', 'kilobytesEach', 1.25],
];

/** Vitrine against two yardsticks. */
function raceWith(businessesFor: (displays: number) => number, limits: Limit[]): Part {
  return async ({ folder, rounds, displays }, lifetime) => {
    const mongod = await findMongod(process.env.MONGOD_PATH || undefined);
    const database = await startEmbeddedDatabase(folder, mongod, createLog('error'));
    lifetime.onEnd(database.stop);

    const count = businessesFor(displays);
    const each = Math.ceil(displays / count);
    const size = `${count.toLocaleString('en')} x ${each.toLocaleString('en')}`;
    console.log(`\nBusinesses x displays: ${size}`);
    const own = join(folder, 'vitrine');
    await mkdir(own);
    const course = { ...(await seed(own, count, each)), folder: own, databaseUri: database.uri };
    const { results, feedBytes } = await race(course, rounds);

    console.log(`A feed of ${feedBytes} bytes. In brackets, the ratio to stock Socket.IO.`);
    // Memory grows in steps too large to divide among a few displays.
    console.table(tableOf(results, displays >= 1000));
    console.log('Processor time, in ms');
    console.table(processorTableOf(results));
    if (displays < FULL_FLEET) return [];
    return missedLimits(results, limits).map((miss) => `${size}, ${miss}`);
  };
}

export const measureDisplays = raceWith(() => 1, ONE_FEED_LIMITS);

export const measureBusinesses = raceWith(
  (displays) => Math.ceil(displays / SCREENS_TO_A_BUSINESS),
  MANY_FEEDS_LIMITS,
);

export const measurePlaying: Part = async ({ folder, displays }) => {
  console.log(`\n${displays.toLocaleString('en')} screens play, with Screens and the editor open`);
  const seeded = await seed(folder, 1, displays);
  const both = await withLifetime((lifetime) => measureSteady(folder, seeded, lifetime));
  if (displays < FULL_FLEET || both <= HIGHEST_LOAD_PERCENT) return [];
  return [
    `Playing screens take ${both.toFixed(1)}% of a core, and may take ${HIGHEST_LOAD_PERCENT}%.`,
  ];
};
