import { useEffectEvent, useLayoutEffect, useRef, type RefObject } from 'react';
import { onFontsLoaded } from './fonts.ts';
import { useLook } from './look.ts';
import { useSize } from './use-size.ts';

const SEARCH_STEPS = 7;
export const SMALLEST_SCALE = 0.04;
const UNBROKEN_TITLE_PX = 52;
/** The least share of the body's scale that a title keeps, so that it stays the larger. */
const TITLE_SHARE = 0.6;
/** A body that has room gives way to a small title only so far. */
const SMALLEST_YIELDING_SCALE = 0.6;
// Widths are reported in whole pixels, so a word can seem to fit and still be broken.
const WIDTH_MARGIN = 1.02;

/** A ref for the box. It is fitted whenever `subject`, the look or its own size has changed. */
export function useFit(
  subject: unknown,
  fit: (box: HTMLElement) => void,
): RefObject<HTMLDivElement | null> {
  const box = useRef<HTMLDivElement>(null);
  const { t, secondT, brand } = useLook();
  const { width, height } = useSize(box);
  const refit = useEffectEvent(() => box.current && fit(box.current));
  useLayoutEffect(() => {
    if (width === 0) return undefined;
    refit();
    return onFontsLoaded(() => refit());
  }, [subject, t, secondT, brand, width, height]);
  return box;
}

/**
 * Shrinks text until all of it is in its box, which holds one plate with a title and a body.
 * `limits` are their largest scales.
 */
export function fitText(box: HTMLElement, limits?: [title: number, body: number]): void {
  const plate = box.firstChild as HTMLElement;
  const [title, body] = [plate.firstChild as HTMLElement, plate.lastChild as HTMLElement];
  const titleLimit = limits?.[0] ?? scaleForWholeWords(title, UNBROKEN_TITLE_PX);
  const bodyLimit = limits?.[1] ?? Math.max(SMALLEST_YIELDING_SCALE, titleLimit / TITLE_SHARE);

  applyLargest(SMALLEST_SCALE, (scale) => {
    // The title has size to spare, so at first it gives way faster than the body.
    setScale(title, Math.min(titleLimit, scale * Math.max(scale, TITLE_SHARE)));
    setScale(body, Math.min(scale, bodyLimit));
    return plate.offsetHeight <= box.clientHeight;
  });
}

// A smaller title reads better than one broken in mid-word, up to a point.
export function scaleForWholeWords(title: HTMLElement, smallestPx: number): number {
  setScale(title, 1);
  const smallest = smallestPx / parseFloat(getComputedStyle(title).fontSize);
  title.style.overflowWrap = 'normal';
  const limit = applyLargest(smallest, (scale) => {
    setScale(title, scale * WIDTH_MARGIN);
    return title.scrollWidth <= title.clientWidth;
  });
  title.style.overflowWrap = '';
  return limit;
}

/** Bisects for the largest scale that fits, and leaves it applied. */
export function applyLargest(
  smallest: number,
  tryScale: (scale: number) => boolean,
  largest = 1,
): number {
  if (tryScale(largest)) return largest;
  let fitting = smallest;
  let tooLarge = largest;
  for (let step = 0; step < SEARCH_STEPS; step += 1) {
    const middle = (fitting + tooLarge) / 2;
    if (tryScale(middle)) fitting = middle;
    else tooLarge = middle;
  }
  tryScale(fitting);
  return fitting;
}

function setScale(element: HTMLElement, scale: number): void {
  element.style.setProperty('--fit', String(scale));
}
