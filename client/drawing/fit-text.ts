export interface TextElements {
  /** The room that the theme gives to the text. */
  box: HTMLElement;
  /** Everything that must fit in it. */
  plate: HTMLElement;
  title: HTMLElement;
  body: HTMLElement;
}

const SEARCH_STEPS = 7;
const SMALLEST_SCALE = 0.04;
const SMALLEST_UNBROKEN_TITLE_PX = 64;
const SMALLEST_DESCRIBED_SCALE = 0.66;
// Widths are reported in whole pixels, so a word can seem to fit and still be broken.
const WIDTH_MARGIN = 1.02;

/** Shrinks a slide's text from the theme's sizes until all of it is in its box. */
export function fitText({ box, plate, title, body }: TextElements): void {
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
