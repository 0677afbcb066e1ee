import { SERVICE_WORKER_FILE } from '#shared/protocol/pages.ts';

/** A worker's cache is named after its scope. */
const scope = (): string => location.origin + location.pathname;

/** Lets this address open with no server. Browsers allow that only on https and localhost. */
export async function allowOfflineStart(): Promise<void> {
  if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return;
  await navigator.serviceWorker.register(`/${SERVICE_WORKER_FILE}`, { scope: scope() });
}

export async function forgetOfflineStart(): Promise<void> {
  if (!('serviceWorker' in navigator)) return;
  const registration = await navigator.serviceWorker.getRegistration();
  if (registration?.scope === scope()) await registration.unregister();
  await caches.delete(scope());
}
