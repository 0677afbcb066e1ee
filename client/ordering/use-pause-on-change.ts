import { useLayoutEffect, useRef, type RefObject } from 'react';
import { pausePresses } from '#client/ui/guards/press-guard.ts';

/** For what can change by itself: at each new value, the element ignores a press on its way. */
export function usePauseOnChange(ref: RefObject<Element | null>, value?: string): void {
  const last = useRef(value);
  useLayoutEffect(() => {
    if (value !== undefined && value !== last.current) pausePresses(ref.current);
    last.current = value;
  }, [ref, value]);
}
