import { smallestSideOf } from '#client/drawing/qr-picture.tsx';
import type { Size } from '#client/drawing/use-size.ts';

/** On a full-HD screen. */
const LARGEST_SIDE_PX = 280;
/** Of the room's length: what the code would like, and the most that the card may take. */
const USUAL_SHARE = 0.2;
const MOST_SHARE = 0.29;
/** These are in sides of the code. */
const GAP = 0.24;
const WORDS = { width: 1.05, height: 0.6 };
const FRAME = 0.06;

/** The slide keeps one end of its room, and the card has the other. Lengths are the room's. */
export interface CardPlace {
  edge: 'right' | 'bottom';
  side: number;
  /** All that it takes of the room's length, with the gap before it. */
  depth: number;
  /** The words go under the code, and not beside it. */
  isUpright: boolean;
  /** There is room for a second line of words. */
  isRoomy: boolean;
}

/** Nothing where a code that scans would leave too little. One of the room's pixels covers `zoom`. */
export function placeCard(link: string, room: Size, zoom: number): CardPlace | undefined {
  const edge = room.width > room.height ? 'right' : 'bottom';
  const length = Math.max(room.width, room.height) * zoom;
  const across = Math.min(room.width, room.height) * zoom;
  const most = across / (1 + FRAME + (edge === 'bottom' ? WORDS.width : 0));
  // In tens, since a wall's panels measure a box a pixel apart.
  const wanted = Math.floor(Math.min(USUAL_SHARE * length, most, LARGEST_SIDE_PX) / 10) * 10;
  const side = Math.max(wanted, Math.ceil(smallestSideOf(link)));
  const isUpright = edge === 'right' && across >= side * (1 + WORDS.height);
  const depth = side * (GAP + 1 + (edge === 'right' && !isUpright ? WORDS.width : 0));
  if (side > most || depth > MOST_SHARE * length) return undefined;
  return {
    edge,
    isUpright,
    isRoomy: side >= 240 && across >= 2.4 * side,
    side: side / zoom,
    depth: depth / zoom,
  };
}
