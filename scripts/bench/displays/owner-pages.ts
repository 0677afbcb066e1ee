import { setTimeout as sleep } from 'node:timers/promises';
import { followTopic } from '#client/data/follow.ts';
import type { Lifetime } from '#server/platform/runtime/lifetime.ts';
import type { Feed } from '#shared/feed/feed.ts';
import type { Survey } from '#shared/screens/survey.ts';
import type { Setting } from '../part.ts';
import { startVitrine } from './contenders.ts';
import { createCrowd } from './crowd.ts';
import { openOwnerSocket, watchReceipts } from './receipts.ts';
import { seed } from './seed.ts';

const SCREENS = 10_000;
const ITEM_MS = 10_000;
const ITEMS_PLAYED = 3;
const STEPS_AN_ITEM = 100;
const MOST_KILOBYTES_A_SECOND = 10;

/** What an owner's open pages are sent, from opening, while every screen reports each item. */
export async function measureOwnerPages(
  { folder }: Setting,
  lifetime: Lifetime,
): Promise<string[]> {
  const seeded = await seed(folder, 1, SCREENS);
  const [{ name: business, screenTokens }] = seeded.businesses;
  const vitrine = await startVitrine(folder, lifetime);
  const crowd = createCrowd(vitrine);
  lifetime.onEnd(async () => crowd.close());
  await crowd.connect(screenTokens.map((screenToken) => ({ business, screenToken })));
  const { items } = JSON.parse(crowd.firstFeed()) as Feed;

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
  const played = items.slice(0, ITEMS_PLAYED);
  for (const [round, { id }] of played.entries()) {
    await vitrine.edit(seeded, `Edit ${round}`);
    // Out of step, so that there is never a quiet moment.
    for (let step = 0; step < STEPS_AN_ITEM; step += 1) {
      for (let screen = step; screen < SCREENS; screen += STEPS_AN_ITEM) crowd.show(screen, id);
      await sleep(startedAt + (round + (step + 1) / STEPS_AN_ITEM) * ITEM_MS - performance.now());
    }
  }
  const seconds = (performance.now() - startedAt) / 1000;
  const rates = Object.entries(bytes).map(([page, sum]) => ({
    page,
    'kB/s': Number((sum / 1000 / seconds).toFixed(2)),
  }));
  await awaitReceipts(SCREENS);

  console.log(
    `\nAn owner's pages with ${SCREENS.toLocaleString('en')} screens, over ${seconds.toFixed(0)} s`,
  );
  console.table(rates);
  const misses = rates
    .filter((rate) => rate['kB/s'] >= MOST_KILOBYTES_A_SECOND)
    .map(({ page }) => `${page} is sent ${MOST_KILOBYTES_A_SECOND} kB/s or more.`);
  const isLive = played.every(({ id }) => itemsOnFirstCard.has(id));
  return isLive ? misses : [...misses, 'Screens did not show each item that a screen played.'];
}
