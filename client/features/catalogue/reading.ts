import { parsePrice } from '#shared/catalogue/read-price.ts';
import { msg } from '#shared/core/message.ts';
import type { Currency } from '#shared/core/money.ts';
import { Refusal } from '#shared/core/refusal.ts';

/** What was typed, or a thrown `Refusal` with the words that the server would use. */
export function checkedPrice(typed: string, currency: Currency): number {
  const { cents, error } = parsePrice(typed, currency);
  if (cents === undefined) throw new Refusal('invalid-input', error);
  return cents;
}

/** The same for one of a form's many choices, which the refusal names. A blank gives null. */
export function checkedSurcharge(
  name: string,
  typed: string | undefined,
  currency: Currency,
): number | null {
  if (!typed?.trim()) return null;
  const { cents, error } = parsePrice(typed.replace(/^\s*\+/, ''), currency);
  if (cents !== undefined) return cents;
  throw new Refusal('invalid-input', msg('{label}: {value}', { label: name, value: error }));
}
