import type { CSSProperties } from 'react';
import { smallestSideOf } from '#client/drawing/qr-picture.tsx';
import type { CanvasSize } from '#client/drawing/shape.ts';
import { groundTextPx, SMALLEST_EM_PX } from '#client/drawing/themed-ground.tsx';
import { WHOLE, type Rectangle } from '#shared/core/rectangle.ts';

/** These are in the ems of the ground's text. */
const CAPTION_EM = 1.22;
const CAPTION_WIDTH_EM = 4;
const BEZEL_GAP_EM = 0.35;
/** The least of the room's length that the words keep. */
const WORDS_SHARE = 0.4;

interface CodeRequest {
  link: string;
  canvas: CanvasSize;
  /** What the words and the code share, in the canvas's pixels. */
  room: Rectangle;
  /** The code goes under the words, and not beside them. */
  isStacked: boolean;
  panels?: readonly Rectangle[];
  /** The notice's own words do not say what the code is for. */
  needsCaption: boolean;
}

export interface CodePlace {
  side: number;
  hasCaption: boolean;
  /** Off a wall, the theme places it. */
  style?: CSSProperties;
}

/** Where a notice's QR code goes: within one panel of a wall, and nowhere if it would not scan. */
export function placeCode(request: CodeRequest): CodePlace | undefined {
  const { link, canvas, room, isStacked, panels, needsCaption } = request;
  const em = groundTextPx(canvas);
  const wanted = wantedSide(canvas, room, isStacked);
  const hasCaption = wanted >= CAPTION_WIDTH_EM * em && (needsCaption || canvas.shape !== 'band');
  if (needsCaption && !hasCaption) return undefined;
  const caption = hasCaption ? CAPTION_EM * em : 0;
  const gap = panels ? BEZEL_GAP_EM * em : 0;
  const least = smallestSideOf(link) / canvas.zoom;

  const places = (panels ?? [WHOLE]).map((panel) => {
    const within = (start: number, length: number, [side, at]: Axis): [number, number] => [
      Math.max((start * canvas[side]) / 100 + gap - room[at], 0),
      Math.min(((start + length) * canvas[side]) / 100 - gap - room[at], room[side]),
    ];
    const [left, right] = within(panel.x, panel.width, ['width', 'x']);
    const [top, bottom] = within(panel.y, panel.height, ['height', 'y']);
    const leftByWords = isStacked
      ? bottom - caption - WORDS_SHARE * room.height
      : right - WORDS_SHARE * room.width;
    const side = Math.min(
      Math.max(wanted, least),
      leftByWords,
      right - left,
      bottom - top - caption,
    );
    const at = isStacked
      ? { x: (left + right - side) / 2, y: bottom - side - caption }
      : { x: right - side, y: (top + bottom - side - caption) / 2 };
    return { side, at };
  });
  // The last panel leaves the words the most room, unless little of it is in this box.
  const usable = places.filter(({ side }) => side >= least);
  const best = usable.filter(({ side }) => side >= wanted / 2).pop() ?? usable.pop();
  if (!best || !panels) return best && { side: best.side, hasCaption };

  // Margins keep the code in the flow, so that the words take what is left.
  const { side, at } = best;
  const margins = isStacked
    ? { marginLeft: at.x, height: room.height - at.y }
    : { marginTop: at.y, marginRight: room.width - at.x - side };
  const fontSize = Math.min(em, Math.max(side / CAPTION_WIDTH_EM, SMALLEST_EM_PX / canvas.zoom));
  return { side, hasCaption, style: { alignSelf: 'flex-start', fontSize, ...margins } };
}

type Axis = ['width', 'x'] | ['height', 'y'];

function wantedSide(canvas: CanvasSize, room: Rectangle, isStacked: boolean): number {
  const { shape, isSmall, width, height } = canvas;
  if (isSmall && isStacked) return Math.min(room.width * 0.8, room.height * 0.36);
  if (isSmall || shape === 'band') return Math.min(room.width * 0.4, room.height);
  return Math.min(width, height, 1080) * (shape === 'square' ? 0.33 : 4 / 9);
}
