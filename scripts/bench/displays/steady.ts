import { setTimeout as sleep } from 'node:timers/promises';
import { followTopic } from '#client/data/follow.ts';
import type { Lifetime } from '#server/platform/runtime/lifetime.ts';
import type { Media } from '#shared/media/media.ts';
import type { Survey } from '#shared/screens/survey.ts';
import { ownerAt } from '../owner.ts';
import { makePhoto } from '../photo.ts';
import { timed } from '../statistics.ts';
import { startVitrine } from './contenders.ts';
import { createCrowd } from './crowd.ts';
import { createFleet } from './fleet.ts';
import { ITEM_MS } from './held-feed.ts';
import { ownProcessorMs, processorMs } from './processor-time.ts';
import { openOwnerSocket, watchReceipts } from './receipts.ts';
import type { Seeded } from './seed.ts';

/** Two of Engine.IO's pings to each screen, and five items. */
const MEASURED_MS = 50_000;
const PICTURE_GIVE_UP_MS = 180_000;

type Usage = Record<'server' | 'database' | 'client', number>;

/**
 * A fleet plays while its owner watches, and then fetches a new picture. Returns the load of the
 * server and the database while it played, in percent of one core.
 */
export async function measureSteady(
  folder: string,
  seeded: Seeded,
  lifetime: Lifetime,
): Promise<number> {
  const { businesses, cookie, itemPath } = seeded;
  const [{ name, screenTokens }] = businesses;
  const photo = await makePhoto({ width: 640, height: 360 });
  const { url, pid, databasePid, speaks } = await startVitrine(folder, lifetime);
  const crowd = createCrowd({ url, speaks });
  lifetime.onEnd(async () => crowd.close());
  const fleet = createFleet(url, businesses, lifetime);
  await crowd.connect(fleet.screens);
  await fleet.whenReady();
  fleet.play();

  const itemsOnFirstCard = new Set<unknown>();
  followTopic(openOwnerSocket(url, cookie, lifetime), 'survey', { page: 0 }, ({ page }: Survey) =>
    itemsOnFirstCard.add(page?.shops[0]?.screens[0]?.report?.itemId),
  );
  const awaitReceipts = watchReceipts(openOwnerSocket(url, cookie, lifetime));
  await awaitReceipts(screenTokens.length);
  await sleep(ITEM_MS);

  const read = async (): Promise<Usage & { at: number }> => ({
    at: performance.now(),
    server: await processorMs(pid),
    database: await processorMs(databasePid),
    client: ownProcessorMs(),
  });
  itemsOnFirstCard.clear();
  const before = await read();
  await sleep(MEASURED_MS);
  const after = await read();
  const loadOf = (who: keyof Usage): number =>
    (100 * (after[who] - before[who])) / (after.at - before.at);
  const both = loadOf('server') + loadOf('database');
  console.table({
    '% of a core': {
      server: loadOf('server').toFixed(1),
      database: loadOf('database').toFixed(1),
      both: both.toFixed(1),
      client: loadOf('client').toFixed(1),
    },
  });
  if (itemsOnFirstCard.size < MEASURED_MS / ITEM_MS - 1)
    throw new Error('Screens did not show each item that a screen played.');

  const owner = ownerAt(url, name, cookie);
  const form = new FormData();
  form.set('file', new Blob([photo]));
  const media = await owner.call<Media>('POST', '/api/media', form);
  console.log('Each screen now fetches a new picture.');
  const heard = crowd.hear(media.url, screenTokens.length);
  const ms = await timed(async () => {
    const content = { backgroundImage: media.url };
    await Promise.all([owner.call('PATCH', itemPath, { content }), heard]);
    await awaitReceipts(screenTokens.length, PICTURE_GIVE_UP_MS);
  }).finally(() => {
    // A failed download or a dropped screen says more than the missing receipt that follows.
    for (const { requireNoFault } of [crowd, fleet]) requireNoFault();
  });

  const stored = await (await fetch(url + media.url)).arrayBuffer();
  const [kilobytes, seconds] = [(stored.byteLength / 1000).toFixed(0), (ms / 1000).toFixed(1)];
  console.log(`The owner saw a new picture of ${kilobytes} kB on all of them after ${seconds} s.`);
  return both;
}
