import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { io, type Socket } from 'socket.io-client';
import { CHECKPOINT_SECONDS } from '#server/platform/db/embedded/mongod.ts';
import type { Lifetime } from '#server/platform/runtime/lifetime.ts';
import { StartupError } from '#server/platform/runtime/startup-error.ts';
import { DEFAULT_DURATION_SECONDS } from '#shared/content/limits.ts';
import type { Feed } from '#shared/feed/feed.ts';
import type { Reply } from '#shared/protocol/events.ts';
import { sliceBatch, type PlayBatch, type PlayReceipt } from '#shared/reports/plays/batch.ts';
import { DAY_MS } from '#shared/schedule/zone.ts';
import type { ScreenReport } from '#shared/screens/report.ts';
import type { Part } from './part.ts';
import { startShop, type Shop } from './start-shop.ts';

const SCREENS = 3;
const ITEMS = 5;
const ITEM_MS = DEFAULT_DURATION_SECONDS * 1000;
const PERIOD_MS = CHECKPOINT_SECONDS * 1000;
const ANSWER_MS = 30_000;
const LIMIT_MB = 1000;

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
  const start = Date.now();
  const length = Math.ceil((untilMs - start) / ITEM_MS);
  const whole: PlayBatch = {
    id: 'whole',
    start,
    ms: length * ITEM_MS,
    items: feed.items.map(({ id, content: { title, type } }) => ({ id, title, type })),
    plays: Array.from({ length }, (_, turn) => [turn % ITEMS, turn * ITEM_MS, ITEM_MS, 1]),
  };
  await sleep(ITEM_MS);
  for (let from = start, now = Date.now(); now < untilMs; [from, now] = [now, Date.now()]) {
    const batch = { ...sliceBatch(whole, [from, now]), id: `batch-${from}` };
    const reply = (await socket
      .timeout(ANSWER_MS)
      .emitWithAck('log-plays', batch)) as Reply<PlayReceipt>;
    if ('error' in reply) throw new StartupError(`Plays were refused: ${reply.error.message}`);
    await sleep(reply.result.nextUploadMs);
  }
}

/** A paired screen with a feed of its own. The result plays it until the given time. */
async function addScreen(
  { url, call }: Shop,
  name: string,
  lifetime: Lifetime,
): Promise<(untilMs: number) => Promise<unknown>> {
  let feed = await call<Feed>('POST', '/api/feeds', { name });
  while (feed.items.length < ITEMS) {
    const content = { type: 'notice', title: `Notice ${feed.items.length}`, body: 'Open today.' };
    feed = await call<Feed>('POST', `/api/feeds/${feed.id}/items`, { content });
  }
  const { token } = await call<{ token: string }>('POST', '/api/screens', {
    name,
    feedId: feed.id,
  });
  const socket = io(url, {
    auth: { screenToken: token },
    transports: ['websocket'],
    forceNew: true,
  });
  lifetime.onEnd(async () => socket.close());
  return (untilMs) =>
    Promise.all([report(socket, feed, untilMs), uploadPlays(socket, feed, untilMs)]);
}

/** Linux's count of what a process has sent to the disk, in whole pages. */
async function bytesWrittenBy(pid: number): Promise<number> {
  return Number(/^write_bytes: (\d+)/m.exec(await readFile(`/proc/${pid}/io`, 'utf8'))?.[1]);
}

/** Over one whole period, which holds one checkpoint wherever it begins. */
async function measureDailyMb(pid: number): Promise<number> {
  // The first checkpoint writes out the setting up.
  await sleep(PERIOD_MS + ITEM_MS);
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

  const untilMs = Date.now() + 2 * PERIOD_MS + ITEM_MS;
  const [dailyMb] = await Promise.all([
    measureDailyMb(mongodPid),
    // Out of step, so that no two of them share a write.
    ...screens.map((play, place) => sleep((place * ITEM_MS) / SCREENS).then(() => play(untilMs))),
  ]);
  console.table([{ 'MB a day': dailyMb, limit: LIMIT_MB }]);
  return dailyMb > LIMIT_MB ? [`The embedded database writes ${dailyMb} MB a day.`] : [];
};
