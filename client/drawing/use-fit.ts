import { useEffectEvent, useLayoutEffect } from 'react';

/** Runs `fit` before the paint in which `subject` has changed, and whenever a font arrives. */
export function useFit(subject: unknown, fit: () => void): void {
  const refit = useEffectEvent(fit);
  useLayoutEffect(() => {
    const onFont = (): void => refit();
    refit();
    // Each script's font is fetched on first use, and has other measures than its stand-in.
    document.fonts.addEventListener('loadingdone', onFont);
    return () => document.fonts.removeEventListener('loadingdone', onFont);
  }, [subject]);
}
