import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import type { Lifetime } from '#server/platform/runtime/lifetime.ts';
import { MINUTE_MS } from '#shared/schedule/zone.ts';
import { findChromium } from '../../tasks/find-chromium.ts';
import { startShop } from '../start-shop.ts';
import { layCable } from './cable.ts';
import { fillFeed } from './fill-feed.ts';
import type { Log } from './spreads.ts';
import { openScreen, type WatchedScreen } from './watched-screen.ts';

const RUN_SECONDS = 80;

/** Three screens with wrong clocks. One joins late, one loses its network, and the feed is edited. */
export async function playScenario(
  lifetime: Lifetime,
): Promise<{ logs: Log[]; endedAt: number; browserVersion: string }> {
  const folder = await mkdtemp(join(tmpdir(), 'vitrine-bench-'));
  lifetime.onEnd(() => rm(folder, { recursive: true }));
  const shop = await startShop(folder, lifetime);
  const cable = await layCable(shop.url, lifetime);
  const browser = await chromium.launch({ executablePath: findChromium() });
  lifetime.onEnd(() => browser.close());
  const pathOf = await fillFeed(shop, folder);

  async function addScreen(url: string, wrongByMinutes: number): Promise<WatchedScreen> {
    const name = `Wrong by ${wrongByMinutes}`;
    const { token } = await shop.call<{ token: string }>('POST', '/api/screens', { name });
    return openScreen(browser, `${url}/screen#${token}`, wrongByMinutes * MINUTE_MS);
  }

  const screens = [await addScreen(shop.url, 7), await addScreen(cable.url, -4)];
  const startedAt = Date.now();
  const until = (second: number): Promise<void> => sleep(startedAt + second * 1000 - Date.now());
  const script: [second: number, act: () => unknown][] = [
    [10, async () => screens.push(await addScreen(shop.url, 13))],
    [18, () => shop.call('PATCH', pathOf('Bread'), { content: { title: 'Rye bread' } })],
    [23, () => shop.call('POST', `${pathOf('Bread')}/move`, {})],
    [28, () => shop.call('PATCH', pathOf('Buns'), { content: { durationSeconds: 4 } })],
    [32, cable.unplug],
    [52, cable.plugIn],
    [66, () => shop.call('PATCH', pathOf('Buns'), { content: { durationSeconds: 3 } })],
    [70, () => shop.call('DELETE', pathOf('Cake'))],
  ];
  for (const [second, act] of script) await until(second).then(act);
  await until(RUN_SECONDS);

  // The logs are read a little later, so that every page has had time to make the last change.
  const endedAt = Date.now();
  await sleep(1000);
  const logs = await Promise.all(screens.map((screen) => screen.readLog()));
  return { logs, endedAt, browserVersion: browser.version() };
}
