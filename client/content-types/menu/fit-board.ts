import { applyLargest, SMALLEST_SCALE } from '#client/drawing/fit-text.ts';

const SMALLEST_DESCRIBED_SCALE = 0.66;
/** Down to here, smaller names read better than one that takes a second line. */
const SMALLEST_UNBROKEN_SCALE = 0.8;
/** Any larger, and the names would outdo the title. */
const LARGEST_SCALE = 1.5;
/** Allows for rounding, and is less than one more line. */
const LINE_MARGIN = 1.1;

/** Fills a box with a board's page, which is its one child and holds the columns. */
export function fitBoard(box: HTMLElement): void {
  const page = box.firstChild as HTMLElement;
  const columns = Array.from(page.children) as HTMLElement[];
  for (const element of [box, ...columns]) element.style.removeProperty('--air');
  sizeText(box, page);

  // Rows move apart, all alike at first, and then in the shorter column until the two end level.
  const spread = (element: HTMLElement, least: number, height: number): number =>
    applyLargest(least, (air) => {
      element.style.setProperty('--air', String(air));
      return page.offsetHeight <= height;
    });
  const air = spread(box, 0, box.clientHeight);
  const height = page.offsetHeight;
  for (const column of columns) spread(column, air, height);
}

function sizeText(box: HTMLElement, page: HTMLElement): void {
  function fits(scale: number): boolean {
    box.style.setProperty('--fit', String(scale));
    return page.offsetHeight <= box.clientHeight;
  }

  box.dataset.brief = 'false';
  if (fits(SMALLEST_UNBROKEN_SCALE)) {
    const lines = Array.from(page.querySelectorAll('li > :first-child'));
    const limits = lines.map((line) => (LINE_MARGIN * line.clientHeight) / SMALLEST_UNBROKEN_SCALE);
    const isUnbroken = (scale: number): boolean =>
      lines.every((line, at) => line.clientHeight <= (limits[at] ?? 0) * scale);
    applyLargest(SMALLEST_UNBROKEN_SCALE, (size) => fits(size) && isUnbroken(size), LARGEST_SCALE);
    return;
  }
  // Descriptions go before the names become hard to read.
  box.dataset.brief = String(!fits(SMALLEST_DESCRIBED_SCALE));
  applyLargest(SMALLEST_SCALE, fits);
}
