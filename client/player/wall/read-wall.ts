// As lenient as the setup's guard, and for the same reasons.
import type { GridPlace, TestPattern } from '#shared/screens/panel.ts';
import { MAX_PANELS } from '#shared/walls/limits.ts';
import { isFields, isText } from '../guards.ts';

const isAmount = (value: unknown): value is number => typeof value === 'number' && value >= 0;

export function readPlace(value: unknown): GridPlace | undefined {
  if (!isFields(value)) return undefined;
  const { columns, rows, index, inches, columnGapMm, rowGapMm } = value;
  if (!isAmount(columns) || !isAmount(rows) || !isAmount(index) || !isAmount(inches))
    return undefined;
  if (!isAmount(columnGapMm) || !isAmount(rowGapMm)) return undefined;
  const isSound = inches > 0 && index < columns * rows && columns * rows <= MAX_PANELS;
  return isSound ? { columns, rows, index, inches, columnGapMm, rowGapMm } : undefined;
}

export function readPattern(value: unknown): Omit<TestPattern, 'id'> | undefined {
  if (!isFields(value) || !isAmount(value.number) || !isText(value.endsAt)) return undefined;
  const { number, endsAt, trial } = value;
  if (!isFields(trial) || !isAmount(trial.rotation)) return { number, endsAt };
  return { number, endsAt, trial: { rotation: trial.rotation, place: readPlace(trial.place) } };
}
