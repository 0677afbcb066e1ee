/** In percent of the box that it is in. */
export interface Rectangle {
  x: number;
  y: number;
  width: number;
  height: number;
}

export const WHOLE: Rectangle = { x: 0, y: 0, width: 100, height: 100 };

/** As much of each rectangle as lies in the box, in percent of the box. */
export function seenFrom(box: Rectangle, rectangles: readonly Rectangle[]): Rectangle[] {
  const place = (at: number, start: number, length: number): number =>
    Math.min(Math.max(((at - start) / length) * 100, 0), 100);
  return rectangles
    .map((each) => {
      const x = place(each.x, box.x, box.width);
      const y = place(each.y, box.y, box.height);
      const width = place(each.x + each.width, box.x, box.width) - x;
      return { x, y, width, height: place(each.y + each.height, box.y, box.height) - y };
    })
    .filter(({ width, height }) => width > 0 && height > 0);
}
