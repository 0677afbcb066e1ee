import { ignore } from './within.ts';

const RETRY_MS = 30_000;

/** Keeps the screen on, where the browser can. It takes the lock back whenever it is lost. */
export function keepAwake(): void {
  if (!('wakeLock' in navigator)) return;
  let isHeld = false;

  async function acquire(): Promise<void> {
    if (isHeld || document.hidden) return;
    isHeld = true;
    const lock = await navigator.wakeLock.request('screen').catch(ignore);
    if (lock) await new Promise((resolve) => lock.addEventListener('release', resolve));
    isHeld = false;
  }

  document.addEventListener('visibilitychange', () => void acquire());
  setInterval(() => void acquire(), RETRY_MS);
  void acquire();
}
