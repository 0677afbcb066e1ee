import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import { IdleWarning } from './idle-warning.tsx';

const IDLE_MS = 60_000;
const SIGNS_OF_LIFE = ['pointerdown', 'click', 'keydown', 'wheel'];

interface IdleGuardProps {
  /** Whether there is an order to lose, and so a reason to ask if anyone is still there. */
  asksFirst: boolean;
  onGone: () => void;
}

/** Clears an abandoned order. */
export function IdleGuard({ asksFirst, onGone }: IdleGuardProps): ReactElement | null {
  const [idle, setIdle] = useState(false);
  const onIdle = useEffectEvent(() => (asksFirst ? setIdle(true) : onGone()));

  useEffect(() => {
    if (idle) return undefined;
    let timer: number | undefined;
    function wait(): void {
      clearTimeout(timer);
      timer = window.setTimeout(() => onIdle(), IDLE_MS);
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
