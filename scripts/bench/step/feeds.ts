import { setTimeout as sleep } from 'node:timers/promises';
import type { Feed } from '#shared/feed/feed.ts';
import { MINUTE_MS } from '#shared/schedule/zone.ts';
import { layCable } from './cable.ts';
import { prepareItems } from './items.ts';
import { endRun, type Run, type Setting } from './setting.ts';
import { openScreen, type WatchedScreen } from './watched-screen.ts';

const RUN_SECONDS = 80;

/** One feed changes slide only 20 times in the run, too few for a p95. */
const FEEDS = 6;
/** Spreads the feeds' transitions over one slide's time, since their pages share one machine. */
const STAGGER_MS = 4000 / FEEDS;

/** A run for each feed, all at once. Only the first has videos, which take far more processor time. */
export async function playFeeds(setting: Setting): Promise<Run[]> {
  const plays: (() => Promise<Run>)[] = [];
  for (let place = 0; place < FEEDS; place += 1) plays.push(await prepareFeed(setting, place));
  return Promise.all(plays.map((play, place) => sleep(place * STAGGER_MS).then(play)));
}

/** Three screens with wrong clocks. One joins late, one loses its network, and the feed is edited. */
async function prepareFeed(
  { shop, browser, folder, lifetime }: Setting,
  place: number,
): Promise<() => Promise<Run>> {
  const cable = await layCable(shop.url, lifetime);
  const { id: feedId } = await shop.call<Feed>('POST', '/api/feeds', { name: `Feed ${place}` });

  async function addScreen(url: string, wrongByMinutes: number): Promise<WatchedScreen> {
    const screen = { name: `Feed ${place}, wrong by ${wrongByMinutes}`, feedId };
    const { token } = await shop.call<{ token: string }>('POST', '/api/screens', screen);
    return openScreen(browser, `${url}/screen#${token}`, wrongByMinutes * MINUTE_MS);
  }

  // The feed is empty until its run, so that no reading is taken while the other pages open.
  const screens = [await addScreen(shop.url, 7), await addScreen(cable.url, -4)];
  const start = await prepareItems(shop, folder, feedId, place === 0);

  return async () => {
    const pathOf = await start();
    const startedAt = Date.now();
    const until = (second: number): Promise<void> => sleep(startedAt + second * 1000 - Date.now());
    const script: [second: number, act: () => unknown][] = [
      [10 + place, async () => screens.push(await addScreen(shop.url, 13))],
      [18, () => shop.call('PATCH', pathOf('Bread'), { content: { title: 'Rye bread' } })],
      [23, () => shop.call('POST', `${pathOf('Bread')}/move`, {})],
      [28, () => shop.call('PATCH', pathOf('Buns'), { content: { durationSeconds: 4 } })],
      [32, cable.unplug],
      [52, cable.plugIn],
      [66, () => shop.call('PATCH', pathOf('Buns'), { content: { durationSeconds: 3 } })],
      [70, () => shop.call('DELETE', pathOf('Cake'))],
    ];
    // A page that is slow to open must not push an edit into the outage.
    await Promise.all(script.map(([second, act]) => until(second).then(act)));
    await until(RUN_SECONDS);
    return endRun(screens);
  };
}
