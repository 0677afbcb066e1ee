import { applyLargest } from '#client/drawing/fit-text.ts';
import type { CanvasSize } from '#client/drawing/shape.ts';

/** On a full-HD screen. The smallest print is 0.4 of this. */
const SMALLEST_EM_PX = 50;
const LARGEST_EM_PX = 150;
/** Whatever has a `data-rank` gives way in that order, but only to keep the rest this much larger. */
const COMFORT = 1.15;
// Widths are reported in whole pixels, so a word can seem to fit and still be broken.
const WIDTH_MARGIN = 1.02;
const RANKS = [1, 2, 3, 4, 5];
/** On a full-HD screen. */
const ROOMY_SIDE_PX = 700;

/** A box with no room for a list of prices, or for more than one picture. */
export const isCompact = ({ width, height, zoom }: CanvasSize): boolean =>
  Math.min(width, height) * zoom < ROOMY_SIDE_PX;

/** Sets the words as large as their box allows, with no word broken that need not be. */
export function fitOffer(box: HTMLElement, { zoom }: CanvasSize): void {
  const words = box.firstChild as HTMLElement;
  const all = (selector: string): HTMLElement[] => Array.from(box.querySelectorAll(selector));
  const smallest = SMALLEST_EM_PX / zoom;
  const fitsAt = (px: number): boolean => {
    words.style.fontSize = `${px}px`;
    return words.offsetHeight <= box.clientHeight && words.scrollWidth <= box.clientWidth;
  };

  for (const each of all('[data-rank]')) each.style.display = '';
  for (const rank of RANKS) {
    if (fitsAt(smallest * (rank > 2 ? 1 : COMFORT))) break;
    for (const each of all(`[data-rank='${rank}']`)) each.style.display = 'none';
  }
  const least = fitsAt(smallest) ? smallest : smallest / 4;
  const whole = all('[data-whole]').filter(isWhole);
  const px = applyLargest(
    least,
    (tried) => fitsAt(tried * WIDTH_MARGIN) && whole.every(isWhole),
    Math.max(LARGEST_EM_PX, smallest * 1.6),
  );
  fitsAt(px);
}

function isWhole(text: HTMLElement): boolean {
  text.style.overflowWrap = 'normal';
  // Tall letters reach a little past their line, which is not a line cut off.
  const isCut = text.scrollHeight > text.clientHeight * 1.15 || text.scrollWidth > text.clientWidth;
  text.style.overflowWrap = '';
  return !isCut;
}
