import type { Browser } from '@playwright/test';
import type { Log } from './spreads.ts';

export const VIEWPORT = { width: 480, height: 270 };
const TICK_MS = 250;
const LINE_TICK_MS = 1000;
const LOOK_AHEAD_MS = 250;

export interface WatchedScreen {
  restart: () => Promise<unknown>;
  /** A log for each time that the page was loaded. */
  close: () => Promise<Log[]>;
}

/** Runs in the page. Only the date is made wrong, which leaves `performance` as the true clock. */
const watch = (wrongByMs: number, leftOnWall: number): string => `{
  const trueDate = Date.now;
  Date.now = () => trueDate() + ${wrongByMs};
  const trueTime = () => performance.timeOrigin + performance.now();
  const { changes, positions, lines } = (window.log = { changes: [], positions: [], lines: [] });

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

  // Notes where the line was in the last frame before a tick, which is what an eye sees at the tick.
  function watchLine() {
    const tick = Math.ceil((trueTime() + ${LOOK_AHEAD_MS}) / ${LINE_TICK_MS}) * ${LINE_TICK_MS};
    let drawn;
    function onFrame(at) {
      const line = document.querySelector('[data-strip-line=moving]');
      if (line && performance.timeOrigin + at <= tick) {
        const lap = line.firstChild.getBoundingClientRect().width;
        const { duration } = line.getAnimations()[0].effect.getTiming();
        drawn = { tick, x: ${leftOnWall} + line.getBoundingClientRect().left, lap, lapMs: duration };
        return requestAnimationFrame(onFrame);
      }
      if (drawn) lines.push(drawn);
      setTimeout(watchLine, ${LOOK_AHEAD_MS});
    }
    setTimeout(() => requestAnimationFrame(onFrame), tick - ${LOOK_AHEAD_MS} - trueTime());
  }
  watchLine();
}`;

/** A browser of its own, as far as storage goes, whose date is wrong. */
export async function openScreen(
  browser: Browser,
  link: string,
  wrongByMs: number,
  leftOnWall?: number,
): Promise<WatchedScreen> {
  const page = await browser.newPage({ viewport: VIEWPORT });
  await page.addInitScript(watch(wrongByMs, leftOnWall ?? 0));
  await page.goto(link);
  // With an empty feed, a screen says so, and a wall's panel shows the business's name.
  const empty = page.getByText(leftOnWall === undefined ? 'No Content Available' : /^Bench/);
  await page.locator('[data-on-air]').or(empty).first().waitFor();

  const logs: Log[] = [];
  async function keepLog(): Promise<void> {
    logs.push(
      await page.evaluate<Log>(
        '({ ...log, closedAt: performance.timeOrigin + performance.now() })',
      ),
    );
  }
  return {
    restart: () => keepLog().then(() => page.reload()),
    async close() {
      await keepLog();
      await page.close();
      return logs;
    },
  };
}
