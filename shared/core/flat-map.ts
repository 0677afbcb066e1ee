/** For what displays load, since Chromium 63 has no `flatMap` of its own. */
export function flatMap<From, To>(
  list: readonly From[],
  map: (each: From, at: number) => readonly To[],
): To[] {
  return ([] as To[]).concat(...list.map(map));
}
