import { chromium, type Page } from '@playwright/test';
import type { Lifetime } from '#server/platform/runtime/lifetime.ts';
import { findChromium } from '../tasks/find-chromium.ts';
import type { Shop } from './start-shop.ts';

export async function openBrowser(
  width: number,
  height: number,
  lifetime: Lifetime,
): Promise<Page> {
  const browser = await chromium.launch({ executablePath: findChromium() });
  lifetime.onEnd(() => browser.close());
  return browser.newPage({ viewport: { width, height } });
}

/** A browser of a phone's size, signed in as the owner. */
export async function openPhone({ url, cookie }: Shop, lifetime: Lifetime): Promise<Page> {
  const page = await openBrowser(390, 844, lifetime);
  const [name = '', value = ''] = cookie.split('=');
  await page.context().addCookies([{ name, value, url }]);
  return page;
}
