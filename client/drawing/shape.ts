import type { Size } from './use-size.ts';

/** A band is very wide, a column very narrow, and a tile small both ways. */
export type Shape = 'band' | 'wide' | 'square' | 'tall' | 'column' | 'tile';

/** What a slide is laid out on. */
export interface CanvasSize extends Size {
  shape: Shape;
  /** How many pixels of a full-HD screen one of its own covers. */
  zoom: number;
  /** On the screen it is too narrow or too low for ornament. */
  isSmall: boolean;
}

const SCREEN_AREA = 1920 * 1080;
const SMALL_SIDE_PX = 500;

/**
 * The canvas for a box of this ratio and this share of a screen. A wall enlarges a screen's canvas.
 * A zone is read from as far away as a screen, so its canvas has less room and shrinks less.
 */
export function canvasFor(ratio: number, share: number): CanvasSize {
  const room = Math.min(Math.sqrt(share), 1);
  const zoom = Math.sqrt(share / room);
  const width = Math.round(Math.sqrt(SCREEN_AREA * room * ratio));
  const height = Math.round(width / ratio);
  const isSmall = Math.min(width, height) * zoom < SMALL_SIDE_PX;
  return { width, height, zoom, isSmall, shape: shapeOf(ratio, isSmall) };
}

// No common zone lies on a limit, where rounding could make two screens disagree.
function shapeOf(ratio: number, isSmall: boolean): Shape {
  if (ratio > (isSmall ? 2.1 : 2.6)) return 'band';
  if (ratio < (isSmall ? 0.69 : 0.48)) return 'column';
  if (isSmall) return 'tile';
  if (ratio > 1.3) return 'wide';
  return ratio > 0.77 ? 'square' : 'tall';
}
