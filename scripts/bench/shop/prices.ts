import type { Lifetime } from '#server/platform/runtime/lifetime.ts';
import { StartupError } from '#server/platform/runtime/startup-error.ts';
import type { Product } from '#shared/catalogue/product.ts';
import { CATALOGUE_PATH } from '#shared/protocol/pages.ts';
import { openPhone } from '../browser.ts';
import type { Shop } from '../start-shop.ts';
import { timed } from '../statistics.ts';

// This runs in the page. The new price is shown at once, so "saved" is the server's reply.
const WATCH_SAVE = `void (window.saveMs = new Promise((resolve) => {
  let pressedAt;
  addEventListener('keydown', (event) => (pressedAt = event.timeStamp), { capture: true, once: true });
  new PerformanceObserver((list, observer) => {
    if (!list.getEntries().some(({ name }) => name.includes('/api/products/'))) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - pressedAt)));
  }).observe({ type: 'resource' });
}))`;

export async function timePatches({ call }: Shop, products: Product[]): Promise<number[]> {
  const times = [];
  for (const { id, priceCents } of products) {
    const changes = { priceCents: priceCents + 1 };
    times.push(await timed(() => call('PATCH', `/api/products/${id}`, changes)));
  }
  return times;
}

export async function timeTyping(
  shop: Shop,
  products: Product[],
  lifetime: Lifetime,
): Promise<number[]> {
  const page = await openPhone(shop, lifetime);
  await page.goto(shop.url + CATALOGUE_PATH);
  const times = [];
  for (const { name } of products) {
    // A search by role would lay out every row, and so change what is measured.
    await page.locator(`[aria-label="Price of ${name}"]`).fill('1.25');
    await page.evaluate(WATCH_SAVE);
    await page.keyboard.press('Enter');
    times.push(await page.evaluate<number>('window.saveMs'));
  }

  const stored = await shop.call<Product[]>('GET', '/api/products');
  if (stored.filter(({ priceCents }) => priceCents === 125).length !== products.length) {
    throw new StartupError('Some of the prices that were typed were not saved.');
  }
  return times;
}
