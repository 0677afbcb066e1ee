import { withLifetime } from '#server/platform/runtime/lifetime.ts';
import { orderingPath } from '#shared/phone-orders/links.ts';
import { openBrowser } from '../browser.ts';
import type { OrderingShop } from './seed.ts';

const SLOW_4G = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};
const CPU_SLOWDOWN = 4;

// This runs in the page. It taps at the first chance, and notes the frame after the cart shows.
const ADD_AT_ONCE = `window.usableAt = new Promise((resolve) => {
  let hasTapped = false;
  new MutationObserver((_, observer) => {
    const add = !hasTapped && document.querySelector('li button[aria-label^="Add "]');
    if (add) {
      hasTapped = true;
      requestAnimationFrame(() => setTimeout(() => add.click()));
    }
    if (![...document.querySelectorAll('output')].some((it) => /1 item/.test(it.textContent))) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
  }).observe(document, { subtree: true, childList: true, characterData: true });
})`;

/** In a new browser with nothing cached: from opening the address until a product is in the cart. */
export function timeFirstVisit({ url, shopId }: OrderingShop): Promise<number> {
  return withLifetime(async (lifetime) => {
    const page = await openBrowser(390, 844, lifetime);
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Network.enable');
    await devtools.send('Network.emulateNetworkConditions', SLOW_4G);
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
    await page.addInitScript(ADD_AT_ONCE);
    await page.goto(url + orderingPath(shopId), { waitUntil: 'commit' });
    const gaveUp = `new Promise((resolve) => setTimeout(resolve, 30_000, Infinity))`;
    return page.evaluate<number>(`Promise.race([window.usableAt, ${gaveUp}])`);
  });
}
