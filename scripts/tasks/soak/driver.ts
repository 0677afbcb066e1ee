import type { Page } from '@playwright/test';
import { MIN_DURATION_SECONDS } from '#shared/content/limits.ts';
import { TRANSITION_MS } from '#shared/feed/limits.ts';

export const PAGE_MS = MIN_DURATION_SECONDS * 1000;
const SLOT_MS = PAGE_MS + TRANSITION_MS;
const STUCK_MS = 30_000;
const STUCK_STEPS = 500;

/**
 * Runs in the page before its own scripts. Time then moves only by `skip`. Playwright's clock would
 * cost several round trips for each change, and keeps a log that would count as the page's growth.
 */
export const STOPPED_CLOCK = `{
  const timers = new Map();
  const origin = Date.now();
  let now = 0;
  let lastId = 0;
  const add = (run, delay, period) => {
    timers.set(++lastId, { run, due: now + (delay || 0), period });
    return lastId;
  };
  window.realTimers = { set: setTimeout.bind(window), clear: clearTimeout.bind(window) };
  window.setTimeout = (run, delay) => add(run, delay);
  window.setInterval = (run, period) => add(run, period, period);
  window.clearTimeout = window.clearInterval = (id) => timers.delete(id);
  performance.now = () => now;
  Date.now = () => origin + now;
  window.skip = (ms) => {
    now += ms;
    for (const [id, timer] of [...timers]) {
      if (timer.due > now || !timers.has(id)) continue;
      if (timer.period) timer.due = now + timer.period;
      else timers.delete(id);
      timer.run();
    }
  };
}`;

/** Runs in the page. Sees each item on air and each of its pictures, and takes each video to its real end. */
export const FEED_DRIVER = `{
  const onAir = () => document.querySelector('[data-on-air]:not([data-phase=opening])');
  const nextMutation = () => new Promise((resolve, reject) => {
    const timer = realTimers.set(() => reject(new Error('The player is stuck at ' + document.body.innerHTML)), ${STUCK_MS});
    const observer = new MutationObserver(() => {
      realTimers.clear(timer);
      resolve(observer.disconnect());
    });
    observer.observe(document.body, { subtree: true, childList: true, attributes: true });
  });
  window.playItems = async (count) => {
    while (!onAir()) await nextMutation();
    for (let change = 0; change < count; change += 1) {
      const lastId = onAir().dataset.onAir;
      const video = onAir().querySelector('video');
      if (video && !video.paused) {
        video.currentTime = video.duration;
        await new Promise((resolve) => video.addEventListener('ended', resolve, { once: true }));
        await new Promise((resolve) => realTimers.set(resolve));
      }
      const picture = () => onAir().querySelector('[data-picture=shown], [data-picture=entering]')?.src;
      const pages = pagesById[lastId] ?? 1;
      for (let page = 0; page < pages; page += 1) {
        const lastPicture = picture();
        skip(page === 0 ? ${SLOT_MS} : ${PAGE_MS});
        while (page < pages - 1 && lastPicture && picture() === lastPicture) await nextMutation();
      }
      while (onAir().dataset.onAir === lastId) await nextMutation();
    }
    return onAir().textContent;
  };
}`;

/**
 * The same for a layout, whose zones keep to the server's clock and change at their own times. So it
 * moves on by a slot, lets the new pictures come, and counts the zones that have changed.
 */
export const ZONES_DRIVER = `{
  const pause = (ms) => new Promise((resolve) => realTimers.set(resolve, ms));
  window.onAir = () => [...document.querySelectorAll('[data-zone]')].map((zone) => zone.querySelector('[data-on-air]')?.dataset.onAir);
  const stepsUnchanged = [0, 0, 0];
  window.playStep = async () => {
    skip(${SLOT_MS});
    await pause();
    // A file that has yet to come is given up when its slot ends.
    for (let wait = 0; wait < 40 && document.querySelector('[data-phase=waiting], [data-phase=opening]'); wait += 1) await pause(5);
    return document.body.textContent;
  };
  window.playItems = async (count) => {
    for (let waited = 0; !document.querySelector('[data-strip]') || !onAir().every(Boolean); waited += 20) {
      if (waited > ${STUCK_MS}) throw new Error('The layout is not whole. The screen says: ' + document.body.innerText);
      await pause(20);
    }
    for (let changes = 0; changes < count; ) {
      const before = onAir();
      await playStep();
      const after = onAir();
      stepsUnchanged.forEach((steps, zone) => {
        const isChanged = after[zone] !== undefined && after[zone] !== before[zone];
        changes += isChanged;
        stepsUnchanged[zone] = isChanged ? 0 : steps + 1;
        if (steps > ${STUCK_STEPS}) throw new Error('Zone ' + (zone + 1) + ' is stuck. The screen says: ' + document.body.innerText);
      });
    }
  };
}`;

/** With the zones' driver: moves on by one slot, and gives all the words on the screen. */
export const playStep = (page: Page): Promise<string> => page.evaluate<string>('playStep()');

/** With the zones' driver: the id of the item in each zone. */
export const itemsOnAir = (page: Page): Promise<string[]> => page.evaluate<string[]>('onAir()');

/** Plays through that many item changes, and gives the words that are then on air. */
export function playItems(page: Page, count: number): Promise<string> {
  return page.evaluate<string>(`playItems(${count})`);
}
