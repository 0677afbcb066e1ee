import type { Size } from '#client/drawing/use-size.ts';
import { WHOLE, type Rectangle } from '#shared/core/rectangle.ts';

/** Of a screen's shorter side. */
const SHARE = 0.09;

/** The strip's height, in percent of its box. On a wall it grows, but stays in the last row. */
export function stripHeightIn({ width, height }: Size, panels: readonly Rectangle[] = []): number {
  const [panel = WHOLE] = panels;
  const rows = new Set(panels.map(({ y }) => y)).size || 1;
  const columns = panels.length / rows || 1;
  const side = Math.min((panel.width * width) / height, panel.height);
  return SHARE * side * Math.sqrt(Math.min(rows, columns));
}

export interface Span {
  left: number;
  width: number;
}

/**
 * The widest part of `room` that no bezel crosses, measured from the room's own left. Of equal
 * parts it takes the one nearest the middle.
 */
export function clearPartOf(room: Span, stripWidth: number, panels: readonly Rectangle[]): Span {
  const offCentre = ({ left, width }: Span): number => Math.abs(left + (width - room.width) / 2);
  const parts = panels.map(({ x, width }) => {
    const left = Math.max((x * stripWidth) / 100 - room.left, 0);
    const right = Math.min(((x + width) * stripWidth) / 100 - room.left, room.width);
    return { left, width: right - left };
  });
  // The margins keep rounding from making two panels choose differently.
  const widest = Math.max(...parts.map(({ width }) => width));
  return parts
    .filter(({ width }) => width > widest - 8)
    .reduce((best, part) => (offCentre(part) < offCentre(best) - 8 ? part : best));
}
