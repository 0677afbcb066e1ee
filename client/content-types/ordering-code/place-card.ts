import { smallestSideOf } from '#client/drawing/qr-picture.tsx';
import type { Size } from '#client/drawing/use-size.ts';

/** On a full-HD screen. */
const LARGEST_SIDE_PX = 280;
const ROOMY_SIDE_PX = 240;
/** A wall's panels measure a box a pixel apart, which should not change the outcome. */
const STEP_PX = 10;
/** A room that is less wide than this for its height has no width to spare. */
const SIDE_BY_SIDE_RATIO = 1.15;
/** Of the room's length: what the code would like, and the most that the card may take. */
const USUAL_SHARE = 0.2;
const MOST_SHARE = 0.29;
/** These are in sides of the code. */
const GAP = 0.24;
const WORDS = { width: 1.05, height: 0.6 };
const FRAME = 0.06;
const ROOMY_SIDES = 2.4;

export type Edge = 'right' | 'bottom';

/** The slide keeps one end of its room, and the card has the other. Lengths are the room's. */
export interface CardPlace {
  edge: Edge;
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
  const [width, height] = [room.width * zoom, room.height * zoom];
  const edge = width > SIDE_BY_SIDE_RATIO * height ? 'right' : 'bottom';
  const [length, across] = edge === 'right' ? [width, height] : [height, width];
  const most = across / (1 + FRAME + (edge === 'bottom' ? WORDS.width : 0));
  const least = Math.ceil(smallestSideOf(link));

  function placeAt(side: number): CardPlace | undefined {
    if (side > most) return undefined;
    const isUpright = edge === 'right' && across >= side * (1 + WORDS.height);
    const depth = side * (GAP + 1 + (edge === 'right' && !isUpright ? WORDS.width : 0));
    if (depth > MOST_SHARE * length)
      return side > least ? placeAt(Math.max(side - STEP_PX, least)) : undefined;
    const isRoomy = side >= ROOMY_SIDE_PX && across >= ROOMY_SIDES * side;
    return { edge, isUpright, isRoomy, side: side / zoom, depth: depth / zoom };
  }

  const wanted = Math.min(USUAL_SHARE * length, most, LARGEST_SIDE_PX);
  return placeAt(Math.max(Math.floor(wanted / STEP_PX) * STEP_PX, least));
}
