import { fitText, scaleForWholeWords } from '#client/drawing/fit-text.ts';
import { allowHyphens } from './hyphenate.ts';

/** On a full-HD screen. Words that would be smaller than this are left out of a zone. */
const SMALLEST_PX = 15;
const SMALLEST_SECOND_PX = 22;
const SMALLEST_UNBROKEN_PX = 26;
/** A title whose longest word would have to be smaller than this is hyphenated instead. */
const SMALLEST_UNHYPHENATED_PX = 40;
/** The same on a wall's canvas, since a wall is read from further away. */
const UNHYPHENATED_ON_WALL_PX = 56;
/** Within one panel, a message is little larger than on a screen, which leaves room for its title. */
const BODY_ON_PANEL = 1.15;
/** What is left out, in turn: nothing, the second language, and then the message as well. */
const OMISSIONS = ['', 'second', 'second body'];

const pxOf = (element: Element): number => parseFloat(getComputedStyle(element).fontSize);

/** The size of the smallest words that a slide's box shows. */
export function smallestPxIn(box: HTMLElement): number {
  const texts = Array.from(box.querySelectorAll('[dir]'));
  return Math.min(...texts.filter((text) => text.clientHeight > 0).map(pxOf));
}

/** Fits a slide's words as `fitText` does, but in a zone shows less before it shows too small. */
export function fitWords(box: HTMLElement, zoom: number, isOnPanel = false): void {
  const parts = Array.from(box.firstElementChild?.children ?? []) as HTMLElement[];
  const [title, body] = parts;
  if (!title || !body) return;

  for (const omitted of OMISSIONS) {
    box.dataset['omits'] = omitted;
    for (const part of parts) part.style.removeProperty('--second');
    if (zoom >= 1 && !isOnPanel) return fitText(box);

    const limits = limitsFor(title, body, zoom);
    if (isOnPanel) limits[1] = Math.min(limits[1], BODY_ON_PANEL / zoom);
    fitText(box, limits);
    const smallSeconds = Array.from(box.querySelectorAll('[lang]')).filter(
      (second) => pxOf(second) * zoom < SMALLEST_SECOND_PX,
    );
    for (const { parentElement: part } of smallSeconds) {
      part?.style.setProperty(
        '--second',
        `${Math.min(SMALLEST_SECOND_PX / zoom / pxOf(part), 1)}em`,
      );
    }
    if (smallSeconds.length > 0) fitText(box, limits);
    if (smallestPxIn(box) * zoom >= SMALLEST_PX) return;
  }
}

/** The largest scales that keep words whole in a narrow box, and the title the larger of the two. */
export function limitsFor(title: HTMLElement, body: HTMLElement, zoom: number): [number, number] {
  const wholePx = zoom > 1 ? UNHYPHENATED_ON_WALL_PX : SMALLEST_UNHYPHENATED_PX / zoom;
  const [titleScale, titlePx] = limitOf(title, wholePx, zoom);
  const [bodyScale, bodyPx] = limitOf(body, SMALLEST_UNBROKEN_PX / zoom, zoom);
  return [titleScale, Math.min(bodyScale, (0.9 * titleScale * titlePx) / bodyPx)];
}

function limitOf(
  text: HTMLElement,
  wholePx: number,
  zoom: number,
): [scale: number, fullPx: number] {
  text.style.setProperty('--fit', '1');
  text.style.hyphens = 'none';
  const fullPx = pxOf(text);
  const whole = scaleForWholeWords(text, wholePx);
  if (whole > wholePx / fullPx) return [whole, fullPx];

  const isHyphenated = allowHyphens(text);
  const leastPx = SMALLEST_UNBROKEN_PX / zoom;
  const scale = scaleForWholeWords(text, leastPx);
  // A word that is broken anyway need not be so small, nor so large that it falls to pieces.
  if (scale <= leastPx / fullPx) return [Math.min((leastPx * 1.4) / fullPx, 1), fullPx];
  return [isHyphenated ? Math.min(scale, (wholePx * 1.35) / fullPx) : scale, fullPx];
}
