import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Db } from 'mongodb';
import type { Socket } from 'socket.io-client';
import { ALERT_CHECK_MS } from '#server/fleet/alerts/service.ts';
import { CHECKPOINT_SECONDS } from '#server/platform/db/embedded/mongod.ts';
import type { Lifetime } from '#server/platform/runtime/lifetime.ts';
import { StartupError } from '#server/platform/runtime/startup-error.ts';
import type { Feed } from '#shared/feed/feed.ts';
import { DAY_MS } from '#shared/schedule/zone.ts';
import type { ScreenReport } from '#shared/screens/report.ts';
import type { Part } from './part.ts';
import { batchFrom, connectScreen, ITEM_MS, playThrough, upload } from './plays/stand-in.ts';
import { openDatabase, startShop, type Shop } from './start-shop.ts';

const SCREENS = 3;
const ITEMS = 5;
const PERIOD_MS = CHECKPOINT_SECONDS * 1000;
const LIMIT_MB = 700;

/** Reports each item as it appears. */
async function report(socket: Socket, feed: Feed, untilMs: number): Promise<void> {
  for (let turn = 0; Date.now() < untilMs; turn += 1) {
    socket.emit('report', {
      feed: { id: feed.id, revision: feed.revision },
      downloads: { held: 0, total: 0, isStreaming: false },
      showing: 'item',
      itemId: feed.items[turn % ITEMS]?.id ?? null,
      takeovers: [],
      width: 1920,
      height: 1080,
      build: 'bench',
      lastError: null,
    } satisfies ScreenReport);
    await sleep(ITEM_MS);
  }
}

/** Uploads what has been played since the last time, at the pace that the server asks for. */
async function uploadPlays(socket: Socket, feed: Feed, untilMs: number): Promise<void> {
  const items = feed.items.map(({ id, content: { title, type } }) => ({ id, title, type }));
  const whole = playThrough([items], [Date.now(), untilMs]);
  await sleep(ITEM_MS);
  for (let from = whole.start, now = Date.now(); now < untilMs; [from, now] = [now, Date.now()]) {
    const { nextUploadMs } = await upload(socket, batchFrom(whole, [from, now]));
    await sleep(Math.min(nextUploadMs, untilMs - now));
  }
}

/** A paired screen with a feed of its own. The result plays it until the given time. */
async function addScreen(
  shop: Shop,
  name: string,
  lifetime: Lifetime,
): Promise<(untilMs: number) => Promise<unknown>> {
  const { call } = shop;
  let feed = await call<Feed>('POST', '/api/feeds', { name });
  while (feed.items.length < ITEMS) {
    const content = { type: 'notice', title: `Notice ${feed.items.length}`, body: 'Open today.' };
    feed = await call<Feed>('POST', `/api/feeds/${feed.id}/items`, { content });
  }
  const { socket } = await connectScreen(shop, { name, feedId: feed.id }, lifetime);
  return (untilMs) =>
    Promise.all([report(socket, feed, untilMs), uploadPlays(socket, feed, untilMs)]);
}

/** Linux's count of what a process has sent to the disk, in whole pages. */
async function bytesWrittenBy(pid: number): Promise<number> {
  return Number(/^write_bytes: (\d+)/m.exec(await readFile(`/proc/${pid}/io`, 'utf8'))?.[1]);
}

/** The records written in one period, by collection. */
async function countWrites(db: Db): Promise<Record<string, number>> {
  const counts: Record<string, number> = {};
  const changes = db.watch().on('change', (change) => {
    if ('documentKey' in change) counts[change.ns.coll] = (counts[change.ns.coll] ?? 0) + 1;
  });
  await sleep(PERIOD_MS);
  await changes.close();
  return counts;
}

/** Over one whole period, which holds one checkpoint wherever it begins. */
async function measureDailyMb(pid: number): Promise<number> {
  const before = await bytesWrittenBy(pid);
  await sleep(PERIOD_MS);
  const bytes = (await bytesWrittenBy(pid)) - before;
  if (!bytes) throw new StartupError('No writes were counted. Set TMPDIR to a folder on a disk.');
  return Math.round((bytes * DAY_MS) / PERIOD_MS / 1e6);
}

export const measureWear: Part = async ({ folder }, lifetime) => {
  if (process.platform !== 'linux') {
    console.log('\nDisk wear is measured only on Linux.');
    return [];
  }
  console.log(`\nWhat the embedded database writes to disk while ${SCREENS} screens play`);
  const shop = await startShop(folder, lifetime, { DATA_DIR: folder });
  const mongodPid = Number(await readFile(join(folder, 'mongodb/mongod.lock'), 'utf8'));
  const screens = [];
  while (screens.length < SCREENS) {
    screens.push(await addScreen(shop, `Screen ${screens.length + 1}`, lifetime));
  }

  // Alerts have work to do only where some screen has been offline.
  const { socket: spare } = await connectScreen(shop, { name: 'Spare' }, lifetime);
  await spare.emitWithAck('read-clock', {});
  spare.close();

  // The first checkpoint writes out the setting up, and the spare screen's alert comes after it.
  const settlingMs = PERIOD_MS + 2 * ALERT_CHECK_MS;
  const untilMs = Date.now() + settlingMs + PERIOD_MS;
  const db = await openDatabase(folder, lifetime);
  const [[dailyMb, writes]] = await Promise.all([
    sleep(settlingMs).then(() => Promise.all([measureDailyMb(mongodPid), countWrites(db)])),
    // Out of step, so that no two of them share a write.
    ...screens.map((play, place) => sleep((place * ITEM_MS) / SCREENS).then(() => play(untilMs))),
  ]);
  console.log(`Records written in ${CHECKPOINT_SECONDS} s:`, writes);
  console.table([{ 'MB a day': dailyMb, limit: LIMIT_MB }]);
  return dailyMb > LIMIT_MB ? [`The embedded database writes ${dailyMb} MB a day.`] : [];
};
