import type { Measure } from './wording.ts';

export const GRID_LINES = 4;

const SECOND_STEPS = [1, 5, 15, 30, 60, 120, 300, 600, 900, 1800];
const HOUR_MS = 3_600_000;

function roundCount(least: number): number {
  const power = 10 ** Math.floor(Math.log10(Math.max(least, 1)));
  return power * ([1, 2, 3, 4, 5, 6, 8].find((factor) => factor * power >= least) ?? 10);
}

/** A round distance between grid lines, with which the top one is at or above `highest`. */
export function gridStep(measure: Measure, highest: number): number {
  const least = highest / GRID_LINES;
  if (measure === 'plays') return roundCount(least);
  const seconds = SECOND_STEPS.find((step) => step * 1000 >= least);
  return seconds ? seconds * 1000 : roundCount(least / HOUR_MS) * HOUR_MS;
}
