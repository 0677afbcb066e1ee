import { applyLargest } from '#client/drawing/fit-text.ts';
import type { Plan } from './plan.ts';

const SMALLEST_PX = 2;
const SMALLEST_DESCRIBED_PX = 40;
/** Any larger, and the names would outdo the title. */
const LARGEST_PX = 90;
/** Allows for rounding, and is less than one more line. */
const LINE_MARGIN = 1.1;
/** A column takes more air than it would alone, to end level with another. */
const MOST_AIR = 1.6;

const all = (within: Element, selector: string): HTMLElement[] =>
  Array.from(within.querySelectorAll<HTMLElement>(selector));

const pageIn = (box: HTMLElement): HTMLElement => box.firstChild as HTMLElement;

/** Fills each sheet's box with its columns. Names are the same size on all of them. */
export function fitBoard(root: HTMLElement, plan: Plan): void {
  const boxes = all(root, '[data-brief]');
  const columns = all(root, '[data-brief] > * > *');
  const setAir = (airs: number[]): void =>
    columns.forEach(({ style }, at) => style.setProperty('--air', String(airs[at] || 0)));
  setAir([]);
  sizeText(root, boxes, plan);

  // Rows move apart, and further in the shorter columns, until all end level.
  const tight = columns.map(({ offsetHeight }) => offsetHeight);
  setAir(columns.map(() => 1));
  setAir(
    columns.map((column, at) => {
      const least = tight[at] || 0;
      const room = (column.closest('[data-brief]') as HTMLElement).clientHeight - 1;
      const air = (room - least) / (column.offsetHeight - least || 1);
      return Math.min(Math.max(air, 0), columns[1] ? MOST_AIR : 1);
    }),
  );

  // A sold-out mark makes do with the room that the dots and the price had, so that nothing moves.
  for (const mark of all(root, 'mark')) {
    const { offsetWidth, offsetHeight } = mark.parentNode as HTMLElement;
    const scale = Math.min(
      (0.95 * offsetWidth) / mark.offsetWidth,
      offsetHeight / mark.offsetHeight,
      1,
    );
    mark.style.transform = `scale(${scale})`;
  }
}

function sizeText(root: HTMLElement, boxes: HTMLElement[], { snugPx, sheets }: Plan): void {
  // Sizes stand side by side, and cannot be broken as names can.
  const sizes = all(root, 'header');
  function fits(px: number): boolean {
    root.style.setProperty('--size', `${px}px`);
    return (
      boxes.every((box) => pageIn(box).offsetHeight <= box.clientHeight) &&
      sizes.every((row) => row.scrollWidth <= row.clientWidth + 1)
    );
  }
  const setBrief = (isBrief: boolean): void =>
    boxes.forEach(({ dataset }) => (dataset.brief = String(isBrief)));

  // Descriptions go before the names become hard to read.
  setBrief(false);
  setBrief(!fits(Math.min(snugPx, SMALLEST_DESCRIBED_PX)));
  if (!fits(snugPx)) {
    applyLargest(SMALLEST_PX, fits, snugPx);
    return;
  }
  const names = all(root, 'li > div:first-of-type');
  const limits = names.map(({ clientHeight }) => (LINE_MARGIN * clientHeight) / snugPx);
  const isUnbroken = (px: number): boolean =>
    names.every(({ clientHeight }, at) => clientHeight <= (limits[at] || 0) * px);
  const largest = Math.max(snugPx, ...sheets.map(({ zoom }) => zoom * LARGEST_PX));
  applyLargest(snugPx, (px) => fits(px) && isUnbroken(px), largest);
}
