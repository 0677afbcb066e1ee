// A piece's weight as it is typed: in grams, or in pounds with decimals.
import { t } from '#client/ui/language/t.ts';
import { convertedWeight } from '#shared/catalogue/piece-weight.ts';
import type { Unit } from '#shared/catalogue/product.ts';
import { numberInWords } from '#shared/core/figures.ts';
import { msg } from '#shared/core/message.ts';
import { Refusal } from '#shared/core/refusal.ts';

export interface PieceDraft {
  unit: Unit;
  pieceWeight: string;
}

export function pieceText(unit: Unit, weight?: number): string {
  if (!weight) return '';
  return numberInWords(t, unit === 'lb' ? weight / 100 : weight, { useGrouping: false });
}

export function readPiece({ unit, pieceWeight }: PieceDraft): number | undefined {
  if (unit === 'each') return undefined;
  const pattern = unit === 'lb' ? /^(\d*[.,]\d\d?|\d+) ?(?:lbs?)?$/i : /^(\d+) ?g?$/i;
  const figure = pattern.exec(pieceWeight.trim())?.[1]?.replace(',', '.');
  return figure ? Math.round(Number(figure) * (unit === 'lb' ? 100 : 1)) : undefined;
}

/** The same weight, as it would be typed under another unit. */
export function pieceUnder(draft: PieceDraft, unit: Unit): string {
  if (unit === draft.unit) return draft.pieceWeight;
  const weight = readPiece(draft);
  return weight && unit !== 'each'
    ? pieceText(unit, convertedWeight(weight, draft.unit, unit))
    : '';
}

export function checkedPiece(draft: PieceDraft): number | null {
  if (draft.unit === 'each' || !draft.pieceWeight.trim()) return null;
  const weight = readPiece(draft);
  if (weight !== undefined) return weight;
  const example = pieceText(draft.unit, draft.unit === 'lb' ? 75 : 300);
  throw new Refusal(
    'invalid-input',
    msg('Write the weight of a piece like {example}.', { example }),
  );
}
