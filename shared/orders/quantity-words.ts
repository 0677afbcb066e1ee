import type { Unit } from '../catalogue/product.ts';
import { numberInWords, weightInWords } from '../core/figures.ts';
import type { Translate } from '../core/message.ts';

/** "600 g", "1.5 kg" or "1.25 lb", from a quantity of something that is priced by this unit. */
export function weightIn(t: Translate, unit: Unit, quantity: number): string {
  return unit === 'lb' ? `${numberInWords(t, quantity / 100)} lb` : weightInWords(t, quantity);
}
