import type { Orientation } from '../layouts/layout.ts';
import type { Screen } from './screen.ts';

type Hung = Pick<Screen, 'report' | 'rotation'>;

/** How many screens hang each way. */
export type Orientations = Record<Orientation, number>;

/** As a customer sees it. A screen reports its size before the picture is turned. */
export function orientationOf({ report, rotation }: Hung): Orientation {
  const isTall = report !== null && report.height > report.width;
  return isTall === (rotation % 180 === 0) ? 'portrait' : 'landscape';
}

/** One that has never reported its size is not counted. */
export function countOrientations(screens: Hung[]): Orientations {
  const counts = { landscape: 0, portrait: 0 };
  for (const screen of screens) if (screen.report) counts[orientationOf(screen)] += 1;
  return counts;
}
