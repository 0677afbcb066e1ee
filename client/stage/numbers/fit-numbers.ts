import type { Size } from '#client/drawing/use-size.ts';

/** In ems: a heavy tabular figure, and the room around a number. */
const DIGIT_WIDTH = 0.68;
const SIDE_ROOM = 0.6;
const ROW_HEIGHT = 1.35;

export interface Cell extends Size {
  fontSize: number;
}

/** The cell that shows every number in the box at the greatest size, up to `largest`. */
export function fitNumbers(numbers: readonly number[], box: Size, largest: number): Cell {
  const digits = Math.max(2, ...numbers.map((number) => String(number).length));
  const ems = digits * DIGIT_WIDTH + SIDE_ROOM;
  let best = { columns: 1, fontSize: 0 };
  for (let columns = 1; columns <= numbers.length; columns += 1) {
    const rows = Math.ceil(numbers.length / columns);
    const fontSize = Math.min(largest, box.width / columns / ems, box.height / rows / ROW_HEIGHT);
    if (fontSize >= best.fontSize) best = { columns, fontSize };
  }
  const { columns, fontSize } = best;
  return {
    fontSize,
    width: Math.floor(box.width / columns),
    height: Math.floor(fontSize * ROW_HEIGHT),
  };
}
