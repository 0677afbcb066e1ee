const RETRY_MS = 30_000;
/** A hidden page loses its lock, and Safari grants the first one only during a gesture. */
const CHANCES = ['visibilitychange', 'touchend', 'click', 'keydown'];

/** Not on plain http, nor in older browsers. */
export const canKeepAwake = (): boolean => 'wakeLock' in navigator;

/**
 * Keeps the screen on, where the browser can, and takes the lock back whenever it is lost. Returns
 * a function that lets the screen sleep again.
 */
export function keepAwake(): () => void {
  if (!canKeepAwake()) return () => {};
  let held: Promise<WakeLockSentinel | void> | undefined;
  const lose = (): void => (held = undefined);

  function acquire(): void {
    if (held || document.hidden) return;
    held = navigator.wakeLock.request('screen').then((lock) => {
      lock.addEventListener('release', lose);
      return lock;
    }, lose);
  }

  for (const name of CHANCES) document.addEventListener(name, acquire, true);
  const retrying = setInterval(acquire, RETRY_MS);
  acquire();
  return () => {
    for (const name of CHANCES) document.removeEventListener(name, acquire, true);
    clearInterval(retrying);
    void held?.then((lock) => lock?.release());
  };
}
