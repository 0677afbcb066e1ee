import { useLayoutEffect } from 'react';

/** Runs `refit` before each paint in which it is a new function, and whenever a font arrives. */
export function useFit(refit: () => void): void {
  useLayoutEffect(() => {
    refit();
    // Each script's font is fetched on first use, and has other measures than its stand-in.
    document.fonts.addEventListener('loadingdone', refit);
    return () => document.fonts.removeEventListener('loadingdone', refit);
  }, [refit]);
}
