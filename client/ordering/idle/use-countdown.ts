import { useEffect, useEffectEvent, useState } from 'react';

/** The seconds left since the component appeared. */
export function useCountdown(seconds: number, onEnd: () => void): number {
  const [left, setLeft] = useState(seconds);
  const end = useEffectEvent(onEnd);
  useEffect(() => {
    const ticks = setInterval(() => setLeft((before) => before - 1), 1000);
    const timer = setTimeout(() => end(), seconds * 1000);
    return () => {
      clearInterval(ticks);
      clearTimeout(timer);
      // A kiosk that is hidden by a takeover starts its count again.
      setLeft(seconds);
    };
  }, [seconds]);
  return left;
}
