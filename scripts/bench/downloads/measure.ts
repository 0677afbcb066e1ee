import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { get, type IncomingMessage } from 'node:http';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { MongoClient } from 'mongodb';
import { CHUNK_BYTES } from '#server/platform/db/blobs.ts';
import { readSavedUri } from '#server/platform/db/embedded/credentials.ts';
import { withLifetime } from '#server/platform/runtime/lifetime.ts';
import { MEGABYTE } from '#shared/media/rules.ts';
import { startBuilt } from '../../tasks/start-built.ts';
import { makeVideo, MAX_GROWTH_MB, upload } from '../measure-uploads.ts';
import { ownerAt, signUp } from '../owner.ts';
import type { Part } from '../part.ts';
import { startShop } from '../start-shop.ts';
import { summarise, timed } from '../statistics.ts';
import { peakGrowth } from '../watch-memory.ts';
import { rollOut } from './screens.ts';

const VIDEO_MB = 90;
const SLOW_DOWNLOADS = 200;
const SLOW_FOR_MS = 20_000;
// Each slow download takes about 1 Mbit/s.
const SIP_BYTES = 64 * 1024;
const SIP_EVERY_MS = 500;
const SCREENS = 500;
const QUIET_MS = 2000;
const REQUEST_PAUSE_MS = 50;

const MAX_P95_MS = 100;
const MAX_TIMES_READ = 1.1;
const MAX_AT_ONCE = 50;

async function downloadSlowly(url: URL, until: number): Promise<void> {
  const [response] = (await once(get(url, { agent: false }), 'response')) as [IncomingMessage];
  if (response.statusCode !== 200) throw new Error(`A download got ${response.statusCode}.`);
  for await (const piece of response as AsyncIterable<Buffer>) {
    if (performance.now() > until) return;
    await sleep((SIP_EVERY_MS * piece.length) / SIP_BYTES);
  }
}

/** By MongoDB's own count, since it started. The server asks for one chunk in each query. */
async function chunkBytesRead(folder: string): Promise<number> {
  const client = new MongoClient(String(await readSavedUri(join(folder, 'data'))));
  try {
    const stats = await client
      .db()
      .collection('blobs.chunks')
      .aggregate<{ latencyStats: { reads: { ops: number } } }>([
        { $collStats: { latencyStats: {} } },
      ])
      .next();
    return (stats?.latencyStats.reads.ops ?? NaN) * CHUNK_BYTES;
  } finally {
    await client.close();
  }
}

/** Many screens fetch one video, while another business reads its feeds and a picture. */
export const measureDownloads: Part = async ({ folder }) => {
  const file = await makeVideo(folder, VIDEO_MB);
  const { video, picture, other } = await withLifetime(async (setUp) => {
    const shop = await startShop(folder, setUp);
    const owner = { ...shop, ...(await signUp(shop.url, 'Other')) };
    const photo = new Blob([await readFile('e2e/fixtures/plain.jpg')]);
    return { video: await upload(shop, file), picture: await upload(owner, photo), other: owner };
  });

  /** In a new process, since memory that earlier work left behind would hide the scene's share. */
  function measure(title: string, scene: (video: URL) => Promise<unknown>): Promise<string[]> {
    return withLifetime(async (lifetime) => {
      const { pid, printed } = await startBuilt(folder, lifetime);
      const url = printed('Open');
      const { download } = ownerAt(url, other.businessName, other.cookie);

      async function timeRequestsDuring(work: Promise<unknown>): Promise<number[]> {
        const delaysMs = [];
        const ended = work.then(() => true);
        do {
          for (const path of ['/api/feeds', picture.url])
            delaysMs.push(await timed(() => download(path)));
        } while (!(await Promise.race([ended, sleep(REQUEST_PAUSE_MS, false)])));
        return delaysMs;
      }

      console.log(`\n${title}`);
      const quiet = summarise(await timeRequestsDuring(sleep(QUIET_MS)));
      let busy = quiet;
      const readBefore = await chunkBytesRead(folder);
      const growthMb = await peakGrowth(pid, async () => {
        busy = summarise(await timeRequestsDuring(scene(new URL(video.url, url))));
      });
      const timesRead = ((await chunkBytesRead(folder)) - readBefore) / file.size;

      console.log(`Read from the database: ${timesRead.toFixed(2)} times the file's size`);
      console.log(`Peak memory growth of the server: ${Math.round(growthMb.server)} MB`);
      console.table({ 'Other requests before, ms': quiet, 'Other requests meanwhile, ms': busy });
      return [
        !(timesRead <= MAX_TIMES_READ) && `the file may be read ${MAX_TIMES_READ} times.`,
        growthMb.server >= MAX_GROWTH_MB && `memory must grow by less than ${MAX_GROWTH_MB} MB.`,
        busy.p95 > MAX_P95_MS && `other requests may take ${MAX_P95_MS} ms at p95.`,
      ].flatMap((miss) => (miss ? `${title}: ${miss}` : []));
    });
  }

  const size = `${Math.round(file.size / MEGABYTE)} MB`;
  const misses = await measure(`${SLOW_DOWNLOADS} slow downloads of ${size}`, (url) => {
    const until = performance.now() + SLOW_FOR_MS;
    return Promise.all(Array.from({ length: SLOW_DOWNLOADS }, () => downloadSlowly(url, until)));
  });
  const rolloutMisses = await measure(
    `A new video of ${size} for ${SCREENS} screens`,
    async (url) => {
      const { peak, waits, seconds } = await rollOut(url, file.size, SCREENS);
      const { p50, max } = summarise(seconds);
      console.log(`Downloads at once, at most: ${peak}. Told to ask again: ${waits} times`);
      console.log(`Half of the screens had it after ${p50} s, and all after ${max} s`);
      if (peak > MAX_AT_ONCE) misses.push(`At most ${MAX_AT_ONCE} screens may download at once.`);
    },
  );
  return [...misses, ...rolloutMisses];
};
