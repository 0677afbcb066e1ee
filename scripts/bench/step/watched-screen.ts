import type { Browser } from '@playwright/test';
import type { Log } from './spreads.ts';

export const VIEWPORT = { width: 480, height: 270 };
const TICK_MS = 250;

export interface WatchedScreen {
  readLog: () => Promise<Log>;
}

/** Runs in the page. Only the date is made wrong, which leaves `performance` as the true clock. */
const watch = (wrongByMs: number): string => `{
  const trueDate = Date.now;
  Date.now = () => trueDate() + ${wrongByMs};
  const trueTime = () => performance.timeOrigin + performance.now();
  const { changes, positions } = (window.log = { changes: [], positions: [] });

  new MutationObserver(() => {
    const itemId = document.querySelector('[data-on-air]')?.dataset.onAir;
    if (itemId && itemId !== changes.at(-1)?.itemId) changes.push({ at: trueTime(), itemId });
  }).observe(document, { subtree: true, childList: true, attributeFilter: ['data-on-air'] });

  setInterval(() => {
    const tick = Math.floor(trueTime() / ${TICK_MS}) * ${TICK_MS};
    const video = document.querySelector('[data-on-air] video');
    if (!video || video.ended || tick === positions.at(-1)?.tick) return;
    const position = video.currentTime * 1000;
    positions.push({ tick, itemId: changes.at(-1).itemId, startedAt: trueTime() - position });
  }, ${TICK_MS / 5});
}`;

/** A browser of its own, as far as storage goes, whose date is wrong. */
export async function openScreen(
  browser: Browser,
  link: string,
  wrongByMs: number,
): Promise<WatchedScreen> {
  const page = await browser.newPage({ viewport: VIEWPORT });
  await page.addInitScript(watch(wrongByMs));
  await page.goto(link);
  await page.locator('[data-on-air]').or(page.getByText('No Content Available')).waitFor();
  return { readLog: () => page.evaluate<Log>('window.log') };
}
