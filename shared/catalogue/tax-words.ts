import { numberInWords } from '../core/figures.ts';
import type { Translate } from '../core/message.ts';
import type { Tax } from './tax.ts';

/** "8.875%", with every decimal that a rate may have. */
export const rateInWords = (t: Translate, percent: number): string =>
  numberInWords(t, percent / 100, { style: 'percent', maximumFractionDigits: 4 });

/** "19% and 7%, included in prices". */
export function taxInWords(
  t: Translate,
  { isAdded, standardPercent, reducedPercent }: Tax,
): string {
  const standard = rateInWords(t, standardPercent);
  const rates =
    reducedPercent === undefined
      ? standard
      : t('{standard} and {reduced}', { standard, reduced: rateInWords(t, reducedPercent) });
  return t(isAdded ? '{rates}, added to prices' : '{rates}, included in prices', { rates });
}
