import { numberInWords } from '#shared/core/figures.ts';
import type { Tax } from '#shared/catalogue/tax.ts';
import type { Translate } from '#shared/core/message.ts';
import { parse } from '#shared/core/parse.ts';
import { taxSchema } from '#shared/screens/shop.ts';

/** A shop's tax as it is typed. */
export interface TaxDraft {
  kind: 'none' | 'included' | 'added';
  standardPercent: string;
  reducedPercent: string;
}

export function taxDraftOf(t: Translate, tax?: Tax | null): TaxDraft {
  const typed = (percent?: number): string =>
    percent === undefined ? '' : numberInWords(t, percent, { maximumFractionDigits: 4 });
  const kind = tax?.isAdded ? 'added' : 'included';
  return {
    kind: tax ? kind : 'none',
    standardPercent: typed(tax?.standardPercent),
    reducedPercent: typed(tax?.reducedPercent),
  };
}

/** No rate reaches a thousand, so a comma and a point both mark the decimals. */
function readPercent(text: string): number {
  const digits = /^\s*(\d+[.,]?\d*|[.,]\d+)\s*%?\s*$/.exec(text)?.[1];
  return Number(digits?.replace(',', '.'));
}

/** Not yet checked: what is no number is `NaN`. */
export const ratesOf = ({ kind, standardPercent, reducedPercent }: TaxDraft): Tax => ({
  isAdded: kind === 'added',
  standardPercent: readPercent(standardPercent),
  ...(reducedPercent.trim() && { reducedPercent: readPercent(reducedPercent) }),
});

/** Throws the `Refusal` that the server would give. */
export const taxOf = (draft: TaxDraft): Tax | null =>
  draft.kind === 'none' ? null : parse(taxSchema, ratesOf(draft));
