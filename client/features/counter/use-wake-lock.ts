import { useEffect } from 'react';

/** Keeps the screen on while the component is mounted. Browsers offer that only over https. */
export function useWakeLock(): void {
  useEffect(() => {
    if (!('wakeLock' in navigator)) return undefined;
    let held: Promise<WakeLockSentinel | undefined> | undefined;

    // A hidden page loses its lock, and a low battery may refuse one.
    function hold(): void {
      if (!document.hidden) held = navigator.wakeLock.request('screen').catch(() => undefined);
    }

    hold();
    document.addEventListener('visibilitychange', hold);
    return () => {
      document.removeEventListener('visibilitychange', hold);
      void held?.then((lock) => lock?.release());
    };
  }, []);
}
