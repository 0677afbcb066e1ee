import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium, type Browser } from '@playwright/test';
import type { Lifetime } from '#server/platform/runtime/lifetime.ts';
import { findChromium } from '../../tasks/find-chromium.ts';
import { startShop, type Shop } from '../start-shop.ts';
import type { Log } from './spreads.ts';
import type { WatchedScreen } from './watched-screen.ts';

export interface Setting {
  shop: Shop;
  browser: Browser;
  folder: string;
  lifetime: Lifetime;
}

/** What the pages of one feed saw. */
export interface Run {
  logs: Log[];
  endedAt: number;
}

export async function startSetting(lifetime: Lifetime): Promise<Setting> {
  const folder = await mkdtemp(join(tmpdir(), 'vitrine-bench-'));
  lifetime.onEnd(() => rm(folder, { recursive: true }));
  const shop = await startShop(folder, lifetime);
  const browser = await chromium.launch({ executablePath: findChromium() });
  lifetime.onEnd(() => browser.close());
  return { shop, browser, folder, lifetime };
}

export async function endRun(screens: WatchedScreen[]): Promise<Run> {
  // The logs are read a little later, so that every page has had time to make the last change.
  const endedAt = Date.now();
  await sleep(1000);
  return { logs: (await Promise.all(screens.map((screen) => screen.close()))).flat(), endedAt };
}
