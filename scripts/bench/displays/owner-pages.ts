import { setTimeout as sleep } from 'node:timers/promises';
import { followTopic } from '#client/data/follow.ts';
import type { Lifetime } from '#server/platform/runtime/lifetime.ts';
import type { Survey } from '#shared/screens/survey.ts';
import type { Setting } from '../part.ts';
import { startVitrine } from './contenders.ts';
import { createCrowd } from './crowd.ts';
import { createFleet } from './fleet.ts';
import { ITEM_MS } from './held-feed.ts';
import { openOwnerSocket, watchReceipts } from './receipts.ts';
import { seed } from './seed.ts';

const ITEMS_PLAYED = 3;
const MOST_KILOBYTES_A_SECOND = 10;

/** What an owner's open pages are sent, from opening, while every screen reports each item. */
export async function measureOwnerPages(
  { folder, displays }: Setting,
  lifetime: Lifetime,
): Promise<string[]> {
  const seeded = await seed(folder, 1, displays);
  const vitrine = await startVitrine(folder, lifetime);
  const crowd = createCrowd(vitrine);
  lifetime.onEnd(async () => crowd.close());
  const fleet = createFleet(vitrine.url, seeded.businesses, lifetime);
  await crowd.connect(fleet.screens);
  await fleet.whenReady();

  const bytes = { Screens: 0, Dashboard: 0, Editor: 0 };
  function open(page: keyof typeof bytes): ReturnType<typeof openOwnerSocket> {
    const socket = openOwnerSocket(vitrine.url, seeded.cookie, lifetime);
    socket.io.engine.on('data', (data: string) => (bytes[page] += Buffer.byteLength(data)));
    return socket;
  }
  const itemsOnFirstCard = new Set<unknown>();
  followTopic(open('Screens'), 'survey', { page: 0 }, ({ page }: Survey) =>
    itemsOnFirstCard.add(page?.shops[0]?.screens[0]?.report?.itemId),
  );
  followTopic(open('Dashboard'), 'survey', {}, () => {});
  const awaitReceipts = watchReceipts(open('Editor'));

  const startedAt = performance.now();
  fleet.play();
  for (let round = 0; round < ITEMS_PLAYED; round += 1) {
    await vitrine.edit(seeded, `Edit ${round}`);
    await sleep(startedAt + (round + 1) * ITEM_MS - performance.now());
  }
  const seconds = (performance.now() - startedAt) / 1000;
  const rates = Object.entries(bytes).map(([page, sum]) => ({
    page,
    'kB/s': Number((sum / 1000 / seconds).toFixed(2)),
  }));
  await awaitReceipts(displays);

  console.log(
    `\nAn owner's pages with ${displays.toLocaleString('en')} screens, over ${seconds.toFixed(0)} s`,
  );
  console.table(rates);
  const misses = rates
    .filter((rate) => rate['kB/s'] >= MOST_KILOBYTES_A_SECOND)
    .map(({ page }) => `${page} is sent ${MOST_KILOBYTES_A_SECOND} kB/s or more.`);
  const isLive = itemsOnFirstCard.size >= ITEMS_PLAYED;
  return isLive ? misses : [...misses, 'Screens did not show each item that a screen played.'];
}
