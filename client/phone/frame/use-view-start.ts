import { useLayoutEffect, useRef } from 'react';
import type { View } from '../navigation.ts';

/** A view starts at its top and takes the focus. The menu returns to where it was left. */
export function useViewStart(view: View): void {
  const menuTop = useRef(0);
  const shown = useRef(view);

  useLayoutEffect(() => {
    if (shown.current !== view) {
      shown.current = view;
      scrollTo(0, view === 'menu' ? menuTop.current : 0);
      document.querySelector('main')?.focus({ preventScroll: true });
    }
    if (view !== 'menu') return undefined;
    const note = (): void => void (menuTop.current = scrollY);
    addEventListener('scroll', note);
    return () => removeEventListener('scroll', note);
  }, [view]);
}
