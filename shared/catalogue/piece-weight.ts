import { msg } from '../core/message.ts';
import { Refusal } from '../core/refusal.ts';
import { quantityRange } from './limits.ts';
import type { Product, Unit } from './product.ts';

const GRAMS_IN_POUND = 453.59237;

/** In one of what the unit's quantities count. */
const gramsIn = (unit: Unit): number => (unit === 'lb' ? GRAMS_IN_POUND / 100 : 1);

/** A piece weighs the same under another unit: 300 g becomes 0.66 lb, and never 3 lb. */
export function convertedWeight(weight: number, from: Unit, to: Unit): number {
  const { min, max } = quantityRange(to);
  return Math.min(max, Math.max(min, Math.round((weight * gramsIn(from)) / gramsIn(to))));
}

/** What a product's piece weighs once it is sold by `unit`. A `sent` weight is in that unit. */
export function pieceWeightOf(
  old: Pick<Product, 'unit' | 'pieceWeight'>,
  unit: Unit,
  sent?: number | null,
): number | undefined {
  if (sent === null) return undefined;
  if (sent === undefined) {
    if (unit === 'each' || !old.pieceWeight) return undefined;
    return convertedWeight(old.pieceWeight, old.unit, unit);
  }
  if (unit === 'each') {
    const reason = msg('Only a product that is priced by weight can have a weight for one piece.');
    throw new Refusal('invalid-input', reason);
  }
  const { min, max } = quantityRange(unit);
  if (sent >= min && sent <= max) return sent;
  throw new Refusal(
    'invalid-input',
    unit === 'lb'
      ? msg('A piece must weigh from {min, number} to {max, number} lb.', {
          min: min / 100,
          max: max / 100,
        })
      : msg('A piece must weigh from {min, number} to {max, number} g.', { min, max }),
  );
}
