import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { get, type IncomingMessage } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { withLifetime } from '#server/platform/runtime/lifetime.ts';
import { MEGABYTE } from '#shared/media/rules.ts';
import { startBuilt } from '../tasks/start-built.ts';
import { makeVideo, MAX_GROWTH_MB, upload } from './measure-uploads.ts';
import { signUp } from './owner.ts';
import type { Part } from './part.ts';
import { startShop } from './start-shop.ts';
import { summarise, timed } from './statistics.ts';
import { peakGrowth } from './watch-memory.ts';

const DOWNLOADS = 200;
const VIDEO_MB = 90;
const DURATION_MS = 20_000;
// Each download takes about 1 Mbit/s.
const SIP_BYTES = 64 * 1024;
const SIP_EVERY_MS = 500;
const REQUEST_PAUSE_MS = 50;
const MAX_P95_MS = 100;

async function downloadSlowly(url: string, until: number): Promise<void> {
  const [response] = (await once(get(url, { agent: false }), 'response')) as [IncomingMessage];
  if (response.statusCode !== 200) throw new Error(`A download got ${response.statusCode}.`);
  for await (const piece of response as AsyncIterable<Buffer>) {
    if (performance.now() > until) return;
    await sleep((SIP_EVERY_MS * piece.length) / SIP_BYTES);
  }
}

/** Many screens on slow lines fetch one video, while an editor reads a feed and a picture. */
export const measureDownloads: Part = async ({ folder }, lifetime) => {
  const file = await makeVideo(folder, VIDEO_MB);
  const { video, picture } = await withLifetime(async (setUp) => {
    const shop = await startShop(folder, setUp);
    const photo = new Blob([await readFile('e2e/fixtures/plain.jpg')]);
    return { video: await upload(shop, file), picture: await upload(shop, photo) };
  });
  // A new process, since memory that the upload left behind would hide the downloads' share.
  const { pid, printed } = await startBuilt(folder, lifetime);
  const url = printed('Open');
  const other = await signUp(url, 'Other');

  async function timeRequests(until: number): Promise<number[]> {
    const delaysMs = [];
    while (performance.now() < until) {
      for (const path of ['/api/feeds', picture.url]) {
        delaysMs.push(await timed(() => other.download(path)));
      }
      await sleep(REQUEST_PAUSE_MS);
    }
    return delaysMs;
  }

  const quiet = summarise(await timeRequests(performance.now() + DURATION_MS / 10));
  let busy = quiet;
  const growthMb = await peakGrowth(pid, async () => {
    const until = performance.now() + DURATION_MS;
    const downloads = Array.from({ length: DOWNLOADS }, () =>
      downloadSlowly(url + video.url, until),
    );
    const [delaysMs] = await Promise.all([timeRequests(until), ...downloads]);
    busy = summarise(delaysMs);
  });

  console.log(`\n${DOWNLOADS} slow downloads of ${Math.round(file.size / MEGABYTE)} MB`);
  console.log(`Peak memory growth of the server: ${Math.round(growthMb.server)} MB`);
  console.table({ 'Other requests before, ms': quiet, 'Other requests meanwhile, ms': busy });
  return [
    growthMb.server >= MAX_GROWTH_MB && `Downloads must add less than ${MAX_GROWTH_MB} MB.`,
    busy.p95 > MAX_P95_MS && `During downloads, requests may take ${MAX_P95_MS} ms at p95.`,
  ].filter((miss) => miss !== false);
};
