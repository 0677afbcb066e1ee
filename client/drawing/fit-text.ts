import { useEffectEvent, useLayoutEffect, useRef, type RefObject } from 'react';
import { useLook } from './look.ts';

const SEARCH_STEPS = 7;
const SMALLEST_SCALE = 0.04;
const SMALLEST_UNBROKEN_TITLE_PX = 64;
const SMALLEST_DESCRIBED_SCALE = 0.66;
// Widths are reported in whole pixels, so a word can seem to fit and still be broken.
const WIDTH_MARGIN = 1.02;

/** A ref for the box. It is fitted before the paint in which `subject` or the look has changed. */
export function useFit(
  subject: unknown,
  fit: (box: HTMLElement) => void,
): RefObject<HTMLDivElement | null> {
  const box = useRef<HTMLDivElement>(null);
  const { t, secondT, brand } = useLook();
  const refit = useEffectEvent(() => box.current && fit(box.current));
  useLayoutEffect(() => {
    const onFont = (): void => void refit();
    refit();
    // Each script's font is fetched on first use, and has other measures than its stand-in.
    document.fonts.addEventListener('loadingdone', onFont);
    return () => document.fonts.removeEventListener('loadingdone', onFont);
  }, [subject, t, secondT, brand]);
  return box;
}

/** Shrinks text until all of it is in its box, which holds one plate with a title and a body. */
export function fitText(box: HTMLElement): void {
  const plate = box.firstChild as HTMLElement;
  const [title, body] = [plate.firstChild as HTMLElement, plate.lastChild as HTMLElement];
  const titleLimit = scaleForWholeWords(title);

  applyLargest(SMALLEST_SCALE, (scale) => {
    // The title has size to spare, so at first it gives way faster than the body.
    setScale(title, Math.min(titleLimit, scale * Math.max(scale, 0.6)));
    setScale(body, scale);
    return plate.offsetHeight <= box.clientHeight;
  });
}

/** Shrinks a board's page into its box. Descriptions go before the names become hard to read. */
export function fitBoard(box: HTMLElement): void {
  function fit(isBrief: boolean): number {
    box.dataset.brief = String(isBrief);
    return applyLargest(SMALLEST_SCALE, (scale) => {
      setScale(box, scale);
      return box.scrollHeight <= box.clientHeight;
    });
  }
  if (fit(false) < SMALLEST_DESCRIBED_SCALE) fit(true);
}

// A smaller title reads better than one broken in mid-word, up to a point.
function scaleForWholeWords(title: HTMLElement): number {
  setScale(title, 1);
  const smallest = SMALLEST_UNBROKEN_TITLE_PX / parseFloat(getComputedStyle(title).fontSize);
  title.style.overflowWrap = 'normal';
  const limit = applyLargest(smallest, (scale) => {
    setScale(title, scale * WIDTH_MARGIN);
    return title.scrollWidth <= title.clientWidth;
  });
  title.style.overflowWrap = '';
  return limit;
}

/** Bisects for the largest scale up to 1 that fits, and leaves it applied. */
function applyLargest(smallest: number, tryScale: (scale: number) => boolean): number {
  if (tryScale(1)) return 1;
  let fitting = smallest;
  let tooLarge = 1;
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
