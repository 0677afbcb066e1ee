export const LAST_DATE = '2999-12-30';

/** A date field passes through years such as 0002 as it is typed, and may allow six digits. */
export function isUsableDate(date: string): boolean {
  return /^[12]\d{3}-\d\d-\d\d$/.test(date) && date <= LAST_DATE;
}
