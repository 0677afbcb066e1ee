import { fitText, scaleForWholeWords, UNBROKEN_TITLE_PX } from './fit-text.ts';

/** On a full-HD screen. Words that would be smaller than this are left out of a zone. */
const SMALLEST_PX = 20;
const SMALLEST_SECOND_PX = 22;
const SMALLEST_UNBROKEN_PX = 26;
/** What is left out, in turn: nothing, the second language, and then the message as well. */
const OMISSIONS = ['', 'second', 'second body'];

const pxOf = (element: Element): number => parseFloat(getComputedStyle(element).fontSize);

/** Fits a slide's words as `fitText` does, but in a zone shows less before it shows too small. */
export function fitWords(box: HTMLElement, zoom: number): void {
  const parts = Array.from(box.firstElementChild?.children ?? []) as HTMLElement[];
  const [title, body] = parts;
  if (!title || !body) return;
  const isReadable = (text: Element): boolean =>
    text.clientHeight === 0 || pxOf(text) * zoom >= SMALLEST_PX;

  for (const omitted of OMISSIONS) {
    box.dataset['omits'] = omitted;
    for (const part of parts) part.style.removeProperty('--second');
    if (zoom >= 1) return fitText(box);

    const limits = limitsFor(title, body, zoom);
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
    if ([...parts, ...smallSeconds].every(isReadable)) return;
  }
}

/** The largest scales that keep words whole in a narrow box, and the title the larger of the two. */
function limitsFor(title: HTMLElement, body: HTMLElement, zoom: number): [number, number] {
  const leastPx = Math.max(UNBROKEN_TITLE_PX * zoom, SMALLEST_UNBROKEN_PX / zoom);
  const limitOf = (text: HTMLElement, smallestPx: number): [scale: number, fullPx: number] => {
    text.style.setProperty('--fit', '1');
    const fullPx = pxOf(text);
    const scale = scaleForWholeWords(text, smallestPx);
    // A word that must be broken anyway need not be so small.
    const isBroken = scale <= smallestPx / fullPx;
    return [isBroken ? Math.min((smallestPx * 1.4) / fullPx, 1) : scale, fullPx];
  };
  const [titleScale, titlePx] = limitOf(title, leastPx);
  const [bodyScale, bodyPx] = limitOf(body, leastPx * 0.9);
  return [titleScale, Math.min(bodyScale, (0.9 * titleScale * titlePx) / bodyPx)];
}
