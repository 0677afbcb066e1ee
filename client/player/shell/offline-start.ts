import { SERVICE_WORKER_FILE } from '#shared/protocol/pages.ts';

/** A worker's cache is named after its scope. */
const scope = (): string => location.origin + location.pathname;

/** Found in the copy since the last connection. Every edit asks for the same files again. */
const kept = new Set<string>();

/** Lets this address open with no server. Browsers allow that only on https and localhost. */
export async function allowOfflineStart(): Promise<void> {
  kept.clear();
  if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return;
  await navigator.serviceWorker.register(`/${SERVICE_WORKER_FILE}`, { scope: scope() });
}

/** Adds to the worker's copy of the page. On plain http, the browser's own cache has to do. */
export async function keepForOfflineStart(paths: string[]): Promise<void> {
  if (!('serviceWorker' in navigator)) return;
  for (const path of paths.filter((each) => !kept.has(each))) {
    const cache = await caches.open(scope());
    if (!(await cache.match(path)))
      await cache.add(new Request(path, { credentials: 'same-origin' }));
    kept.add(path);
  }
}

export async function forgetOfflineStart(): Promise<void> {
  if (!('serviceWorker' in navigator)) return;
  kept.clear();
  const registration = await navigator.serviceWorker.getRegistration();
  if (registration?.scope === scope()) await registration.unregister();
  await caches.delete(scope());
}
