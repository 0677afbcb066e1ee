import type { ReactElement } from 'react';
import { WHOLE, type Rectangle } from '#shared/core/rectangle.ts';
import type { WallShape } from '#shared/walls/geometry.ts';

const SQUARES_ACROSS = 6;

interface PatternLinesProps {
  shape: WallShape;
  /** The part of the wall to draw. */
  view?: Rectangle;
}

/** Slanting lines and circles across every seam, which step sideways there if a gap is wrong. */
export function PatternLines({ shape, view = WHOLE }: PatternLinesProps): ReactElement {
  const { widthMm, heightMm } = shape;
  const inMm = ({ x, y, width, height }: Rectangle): Rectangle => ({
    x: (x * widthMm) / 100,
    y: (y * heightMm) / 100,
    width: (width * widthMm) / 100,
    height: (height * heightMm) / 100,
  });
  const panels = shape.panels.map(inMm);
  const side = Math.min(...panels.map(({ width, height }) => Math.min(width, height)));
  // Half way from each panel to the next one along, and to the next one down.
  const seams: [x: number, y: number][] = [];
  for (const { x, y, width, height } of panels) {
    const beside = panels.find((other) => other.y === y && other.x > x);
    const below = panels.find((other) => other.x === x && other.y > y);
    for (const next of [beside, below])
      if (next) seams.push([(x + next.x + width) / 2, (y + next.y + height) / 2]);
  }

  const step = side / SQUARES_ACROSS;
  const lines = (length: number, draw: (at: number) => string): string =>
    Array.from({ length: Math.ceil(length / step) }, (_, index) => draw(index * step)).join('');
  const grid =
    lines(widthMm, (x) => `M${x} 0V${heightMm}`) + lines(heightMm, (y) => `M0 ${y}H${widthMm}`);
  const [radius, reach] = [side * 0.24, side * 0.3];
  const crosses = seams.map(
    ([x, y]) =>
      `M${x - reach} ${y - reach}L${x + reach} ${y + reach}M${x - reach} ${y + reach}L${x + reach} ${y - reach}`,
  );
  const { x, y, width, height } = inMm(view);

  return (
    <svg
      aria-hidden
      viewBox={`${x} ${y} ${width} ${height}`}
      preserveAspectRatio="none"
      fill="none"
      style={{ position: 'absolute', top: 0, left: 0, width: '100%', height: '100%' }}
    >
      <path d={`M0 0H${widthMm}V${heightMm}H0Z`} fill="#14202b" />
      <path d={grid} stroke="#3d5163" strokeWidth={side / 400} />
      <g strokeWidth={side / 120}>
        <path d={crosses.join('')} stroke="#ffd23f" />
        {seams.map(([cx, cy], index) => (
          <circle key={index} cx={cx} cy={cy} r={radius} stroke="#fff" />
        ))}
      </g>
      <rect width={widthMm} height={heightMm} stroke="#ffd23f" strokeWidth={side / 40} />
    </svg>
  );
}
