import { applyLargest } from '#client/drawing/fit-text.ts';
import type { CanvasSize } from '#client/drawing/shape.ts';
import { allowHyphens } from './hyphenate.ts';

/** On a full-HD screen. */
const SMALLEST_HEADING_PX = 27;
/** Of the frame's height, unless the heading is beside the entries. */
const HEAD_SHARE = 0.36;

/** Shrinks a source's heading until it leaves the entries their room, with its words whole if it can. */
export function fitHead(head: HTMLElement, { zoom }: CanvasSize): void {
  const heading = head.firstChild as HTMLElement;
  const frame = head.parentElement as HTMLElement;
  const height = frame.clientHeight * (frame.dataset['flow'] === 'row' ? 1 : HEAD_SHARE);
  heading.style.fontSize = '';
  const fullPx = parseFloat(getComputedStyle(heading).fontSize);
  const smallest = Math.min(Math.max(SMALLEST_HEADING_PX / zoom / fullPx, 0.45 * zoom), 1);
  const fitsAt = (scale: number): boolean => {
    const px = scale * fullPx;
    heading.style.fontSize = `${px}px`;
    // The second title gives way more slowly, to stay readable.
    const secondPx = Math.max(0.56 * px, (0.8 * SMALLEST_HEADING_PX) / zoom);
    heading.style.setProperty('--second', `${secondPx}px`);
    return head.offsetHeight <= height && heading.scrollWidth <= heading.clientWidth;
  };
  heading.dataset['omitsSecond'] = 'false';
  heading.style.overflowWrap = 'break-word';
  heading.dataset['omitsSecond'] = String(!fitsAt(smallest));
  heading.style.overflowWrap = 'normal';
  heading.style.hyphens = 'none';
  if (!fitsAt(smallest)) allowHyphens(heading);
  if (!fitsAt(smallest)) heading.style.overflowWrap = 'break-word';
  applyLargest(fitsAt(smallest) ? smallest : smallest * 0.8, fitsAt);
}
