import { useEffect, useState, type ReactElement } from 'react';
import { IdleWarning } from './idle-warning.tsx';

const IDLE_MS = 60_000;
const SIGNS_OF_LIFE = ['pointerdown', 'click', 'keydown', 'wheel'];

/** Clears an abandoned order, after asking whether anyone is still there. */
export function IdleGuard({ onGone }: { onGone: () => void }): ReactElement | null {
  const [idle, setIdle] = useState(false);

  useEffect(() => {
    if (idle) return undefined;
    let timer: number | undefined;
    function wait(): void {
      clearTimeout(timer);
      timer = window.setTimeout(() => setIdle(true), IDLE_MS);
    }
    wait();
    for (const name of SIGNS_OF_LIFE) addEventListener(name, wait, { passive: true });
    return () => {
      clearTimeout(timer);
      for (const name of SIGNS_OF_LIFE) removeEventListener(name, wait);
    };
  }, [idle]);

  return idle ? <IdleWarning onStay={() => setIdle(false)} onGone={onGone} /> : null;
}
