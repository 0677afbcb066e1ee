import { isDeepStrictEqual } from 'node:util';

/** The languages whose texts differ. */
export const retranslated = (
  old: Record<string, object> = {},
  now: Record<string, object> = {},
): string[] =>
  Object.keys({ ...old, ...now }).filter(
    (language) => !isDeepStrictEqual(old[language], now[language]),
  );

export function isReordered(before: string[], after: string[]): boolean {
  const [was, is] = [new Set(before), new Set(after)];
  return !isDeepStrictEqual(
    before.filter((each) => is.has(each)),
    after.filter((each) => was.has(each)),
  );
}
