import type { Message } from './message.ts';

/** A number that is written with all its decimal places, such as `7.00`. */
export interface Decimal {
  value: number;
  places: number;
}

/** A message is worded in the language of whoever downloads the file. */
export type CsvCell = string | number | Decimal | Message;
