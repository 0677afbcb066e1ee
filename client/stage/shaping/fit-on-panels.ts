import { applyLargest, SMALLEST_SCALE } from '#client/drawing/fit-text.ts';
import type { CanvasSize } from '#client/drawing/shape.ts';
import type { Rectangle } from '#shared/core/rectangle.ts';
import { fitWords, limitsFor, smallestPxIn } from './fit-words.ts';

/** On a full-HD screen. Letters this large lose little to a bezel, and may span the wall. */
const SPANNING_PX = 200;
/** On a full-HD screen. Words that would be smaller within one panel span the wall instead. */
const SMALLEST_PX = 34;
/** On a full-HD screen, between words and a bezel. */
const MARGIN_PX = 70;

/** Fits a slide's words, and on a wall keeps them from behind the bezels while they stay large. */
export function fitOnPanels(
  box: HTMLElement,
  canvas: CanvasSize,
  panels: readonly Rectangle[] = [],
): void {
  const { width, height, zoom } = canvas;
  const surface = box.closest<HTMLElement>('[data-shape]');
  if (!surface) return;
  const span = (): void => {
    delete surface.dataset['onPanel'];
    for (const part of [box, ...partsOf(box)]) part.removeAttribute('style');
    fitWords(box, zoom);
  };
  span();
  if (panels.length < 2 || canvas.isSmall || smallestPxIn(box) * zoom >= SPANNING_PX) return;

  const inPixels = panels.map((panel) => ({
    x: (panel.x * width) / 100,
    y: (panel.y * height) / 100,
    width: (panel.width * width) / 100,
    height: (panel.height * height) / 100,
  }));
  const omits = box.dataset['omits'];
  // An announcement's plate lies over a picture, while a notice's words share a row with its code.
  const place = getComputedStyle(box).position === 'absolute' ? placePlate : placeInRoom;
  place(box, surface, inPixels, zoom);
  if (smallestPxIn(box) * zoom < SMALLEST_PX || box.dataset['omits'] !== omits) span();
}

/** The theme asks for a side with `--side`, from 0 to 1, and its style sheet does the rest. */
function placePlate(box: HTMLElement, surface: HTMLElement, all: Rectangle[], zoom: number): void {
  const panels = roomyOf(all, 0.72);
  const lowest = Math.max(...panels.map(({ y }) => y));
  const row = panels.filter(({ y }) => y === lowest);
  const side = Number(getComputedStyle(box).getPropertyValue('--side'));
  mark(surface, row[Math.floor((row.length - 1) * side)]);
  fitWords(box, zoom, true);
}

/** The words take the middle panel. With no middle, the title has one and the message another. */
function placeInRoom(box: HTMLElement, surface: HTMLElement, all: Rectangle[], zoom: number): void {
  const [title, body] = partsOf(box);
  const room = boundsOf(box, surface);
  const cells = all.map((panel) => cellOf(panel, room, MARGIN_PX / zoom));
  const [first, second] = pairOf(roomyOf(cells, 0.35));
  if (!title || !body || !first || !second) return;
  mark(surface, { ...first, x: room.x + first.x, y: room.y + first.y });

  if (first === second || !body.textContent) {
    // Unlike margins, borders leave the box its size, and so the code its place.
    const right = room.width - first.x - first.width;
    const bottom = room.height - first.y - first.height;
    box.style.boxSizing = 'border-box';
    box.style.border = 'solid transparent';
    box.style.borderWidth = [first.y, right, bottom, first.x].map((px) => `${px}px`).join(' ');
    fitWords(box, zoom, true);
    return;
  }
  box.style.position = 'relative';
  box.dataset['omits'] = '';
  surface.dataset['onPanel'] = 'apart';
  const apart = [[title, first] as const, [body, second] as const];
  for (const [text, { x, width }] of apart)
    Object.assign(text.style, { left: `${x}px`, width: `${width}px` });
  const limits = limitsFor(title, body, zoom);
  apart.forEach(([text, { y, height }], index) => {
    const fitsAt = (scale: number): boolean => {
      text.style.setProperty('--fit', String(scale));
      return text.offsetHeight <= height;
    };
    applyLargest(SMALLEST_SCALE, fitsAt, limits[index]);
    text.style.top = `${y + (height - text.offsetHeight) / 2}px`;
  });
}

/** For the title and the message. Two by two, they lie across, unless a code has that corner. */
function pairOf(cells: Rectangle[]): (Rectangle | undefined)[] {
  const [first, , below, across, ...more] = cells;
  if (first && across && more.length === 0 && first.x !== across.x && first.y !== across.y)
    return [first, across.width < 0.7 * first.width ? below : across];
  const middle = (cells.length - 1) / 2;
  return [cells[Math.floor(middle)], cells[Math.ceil(middle)]];
}

const partsOf = (box: HTMLElement): HTMLElement[] =>
  Array.from(box.firstElementChild?.children ?? []) as HTMLElement[];

/** Leaves out slivers. What a logo or the strip has left of a panel is still of use. */
function roomyOf(all: Rectangle[], leastHeight: number): Rectangle[] {
  const widest = Math.max(...all.map(({ width }) => width));
  const tallest = Math.max(...all.map(({ height }) => height));
  return all.filter(({ width, height }) => width > 0.62 * widest && height > leastHeight * tallest);
}

/** Tells the style sheets where the words are. */
function mark(surface: HTMLElement, panel?: Rectangle): void {
  if (!panel) return;
  surface.dataset['onPanel'] = '';
  const lengths = { ...panel, em: Math.min(panel.width, panel.height) / 10.8 };
  for (const [name, px] of Object.entries(lengths))
    surface.style.setProperty(`--panel-${name}`, `${px}px`);
}

/** From the layout, which is the same on every panel whatever its resolution and rotation. */
function boundsOf(box: HTMLElement, surface: HTMLElement): Rectangle {
  const bounds = { x: 0, y: 0, width: box.offsetWidth, height: box.offsetHeight };
  let at: Element | null = box;
  for (; at instanceof HTMLElement && at !== surface; at = at.offsetParent) {
    bounds.x += at.offsetLeft;
    bounds.y += at.offsetTop;
  }
  return bounds;
}

/** The part of the room that is well within a panel, measured from the room's corner. */
function cellOf(panel: Rectangle, room: Rectangle, margin: number): Rectangle {
  const x = Math.max(panel.x + margin - room.x, 0);
  const y = Math.max(panel.y + margin - room.y, 0);
  const right = Math.min(panel.x + panel.width - margin - room.x, room.width);
  const bottom = Math.min(panel.y + panel.height - margin - room.y, room.height);
  return { x, y, width: Math.max(right - x, 0), height: Math.max(bottom - y, 0) };
}
