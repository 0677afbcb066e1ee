import { SERVICE_WORKER_FILE } from '#shared/protocol/pages.ts';

/** A worker's cache is named after its scope. */
const scope = (): string => location.origin + location.pathname;

/** Lets this address open with no server. Browsers allow that only on https and localhost. */
export async function allowOfflineStart(): Promise<void> {
  if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return;
  await navigator.serviceWorker.register(`/${SERVICE_WORKER_FILE}`, { scope: scope() });
}

/** Adds to the worker's copy of the page. On plain http, the browser's own cache has to do. */
export async function keepForOfflineStart(paths: string[]): Promise<void> {
  if (!('serviceWorker' in navigator)) return;
  const cache = await caches.open(scope());
  for (const path of paths) {
    if (!(await cache.match(path)))
      await cache.add(new Request(path, { credentials: 'same-origin' }));
  }
}

export async function forgetOfflineStart(): Promise<void> {
  if (!('serviceWorker' in navigator)) return;
  const registration = await navigator.serviceWorker.getRegistration();
  if (registration?.scope === scope()) await registration.unregister();
  await caches.delete(scope());
}
