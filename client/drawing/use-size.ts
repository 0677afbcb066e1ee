import { useContext, useLayoutEffect, useState, type RefObject } from 'react';
import { RatioContext } from './area.tsx';

export interface Size {
  width: number;
  height: number;
}

/** An element's layout size, which is zero until it has been measured. */
export function useSize(ref: RefObject<HTMLElement | null>): Size {
  const [width, setWidth] = useState(0);
  const [height, setHeight] = useState(0);

  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return undefined;
    const measure = (): void => {
      setWidth(element.offsetWidth);
      setHeight(element.offsetHeight);
    };
    measure();

    // Old televisions have no observer, but there the player fills the window.
    if (typeof ResizeObserver === 'undefined') {
      window.addEventListener('resize', measure);
      return () => window.removeEventListener('resize', measure);
    }
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    return () => observer.disconnect();
  }, [ref]);

  // Panels of different resolutions round differently, and must still break their lines alike.
  const exact = width / useContext(RatioContext);
  return { width, height: Math.abs(exact / height - 1) < 0.01 ? exact : height };
}
