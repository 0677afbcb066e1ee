import type { Message } from './message.ts';
import { minorDigits, type Currency } from './money.ts';

/** A number that is written with all its decimal places, such as `7.00`. */
export interface Decimal {
  value: number;
  places: number;
}

/** A message is worded in the language of whoever downloads the file. */
export type CsvCell = string | number | Decimal | Message;

export function toMajorUnits(cents: number, currency: Currency): Decimal {
  const places = minorDigits(currency);
  return { value: cents / 10 ** places, places };
}
