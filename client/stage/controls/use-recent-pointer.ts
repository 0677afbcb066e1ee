import { useEffect, useState, type RefObject } from 'react';

const IDLE_MS = 3000;
const EVENTS = ['pointermove', 'pointerdown'];

/** Whether a mouse, pen or finger has been used on the element in the last few seconds. */
export function useRecentPointer(ref: RefObject<HTMLElement | null>): boolean {
  const [isRecent, setIsRecent] = useState(false);

  useEffect(() => {
    const element = ref.current;
    let timer: ReturnType<typeof setTimeout> | undefined;
    function onPointer(): void {
      setIsRecent(true);
      clearTimeout(timer);
      timer = setTimeout(() => setIsRecent(false), IDLE_MS);
    }
    for (const name of EVENTS) element?.addEventListener(name, onPointer);
    return () => {
      clearTimeout(timer);
      for (const name of EVENTS) element?.removeEventListener(name, onPointer);
    };
  }, [ref]);

  return isRecent;
}
