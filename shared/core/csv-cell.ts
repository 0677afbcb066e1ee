/** A number that is written with all its decimal places, such as `7.00`. */
export interface Decimal {
  value: number;
  places: number;
}

export type CsvCell = string | number | Decimal;
