import { parsePrice } from '#shared/catalogue/read-price.ts';
import type { Currency } from '#shared/core/money.ts';
import { Refusal } from '#shared/core/refusal.ts';

/** What was typed, or a thrown `Refusal` with the words that the server would use. */
export function checkedPrice(typed: string, currency: Currency): number {
  const { cents, error } = parsePrice(typed, currency);
  if (cents === undefined) throw new Refusal('invalid-input', error);
  return cents;
}
