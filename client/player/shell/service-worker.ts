// Opens one display's page when the server does not. The server is always asked first, so a copy
// never outlives its build, and only that page and its assets are ever answered from here.
import { within } from '#client/data/retry.ts';
import { pageAt } from '#shared/protocol/pages.ts';
import { ignore } from '../guards.ts';
import { assetsIn, fetchPage, loadAssets } from './page-files.ts';

const SERVER_TIMEOUT_MS = 4000;

// TypeScript cannot have the worker's own types beside those of the DOM.
interface WorkerEvent {
  request: Request;
  waitUntil: (work: Promise<unknown>) => void;
  respondWith: (response: Promise<Response>) => void;
}
declare const self: {
  registration: { scope: string };
  skipWaiting: () => Promise<void>;
  addEventListener: (type: 'install' | 'fetch', listener: (event: WorkerEvent) => void) => void;
};

const { scope } = self.registration;

async function fetchAsset(path: string): Promise<Response> {
  const copy = await caches.match(path).catch(ignore);
  return copy ?? fetch(path, { credentials: 'same-origin' });
}

/** The page is saved after its assets and before the old ones go, so the copy is always whole. */
async function save(page: Response): Promise<void> {
  const html = await page.clone().text();
  if (!page.ok || assetsIn(html).length === 0) throw new Error('That is not the display’s page.');
  const cache = await caches.open(scope);
  const assets = await loadAssets(html, async (path) => {
    const copy = await cache.match(path);
    if (copy) return copy;
    const response = await fetchAsset(path);
    if (response.ok) await cache.put(path, response.clone());
    return response;
  });
  await cache.put(scope, page);
  for (const { url } of await cache.keys()) {
    const path = new URL(url).pathname;
    // The page adds the slides and words that it uses, which stay while they are of this build,
    // and its brand's typeface, which only its scripts name.
    const isAdded = html.includes(path.replace('/assets/', '')) || path.endsWith('.woff2');
    if (url !== scope && !assets.includes(path) && !isAdded) await cache.delete(url);
  }
}

async function openPage(event: WorkerEvent): Promise<Response> {
  const asking = fetchPage(event.request.url);
  const answer = await within(SERVER_TIMEOUT_MS, asking).catch(ignore);
  if (answer?.ok) event.waitUntil(save(answer.clone()).catch(ignore));
  if (answer?.ok || answer?.type === 'opaqueredirect') return answer;
  return (await caches.match(scope).catch(ignore)) ?? asking;
}

self.addEventListener('install', (event) => {
  event.waitUntil(Promise.all([fetchPage(scope).then(save), self.skipWaiting()]));
});

self.addEventListener('fetch', (event) => {
  const { origin, pathname } = new URL(event.request.url);
  if (event.request.method !== 'GET' || origin !== location.origin) return;
  if (pathname.startsWith('/assets/')) event.respondWith(fetchAsset(pathname));
  // A scope is only a prefix: /shop/feed also covers /shop/feedback.
  else if (event.request.mode === 'navigate' && pageAt(pathname).kind !== 'app') {
    event.respondWith(openPage(event));
  }
});
