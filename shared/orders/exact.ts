// Whole-number arithmetic that stays exact past 2^53, for screens that have no BigInt.

export const sum = (numbers: readonly number[]): number =>
  numbers.reduce((total, each) => total + each, 0);

/** `amount × part ÷ whole`, as a quotient and a remainder. */
export function share(amount: number, part: number, whole: number): [number, number] {
  let [quotient, rest] = [0, amount * part];
  if (!Number.isSafeInteger(rest)) {
    const [half, halfRest] = share(amount, Math.floor(part / 2), whole);
    [quotient, rest] = [2 * half, 2 * halfRest + (part % 2) * amount];
  }
  return [quotient + (rest - (rest % whole)) / whole, rest % whole];
}

/** The same to the nearest whole number, halves going up. */
export function roundedShare(amount: number, part: number, whole: number): number {
  const [quotient, rest] = share(amount, part, whole);
  return 2 * rest >= whole ? quotient + 1 : quotient;
}
