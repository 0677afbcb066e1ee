/** From one instant up to another. */
export type Span = [from: number, until: number];

/** The same time, in order and with no overlaps. */
export function unite(spans: readonly Span[]): Span[] {
  const united: Span[] = [];
  for (const [from, until] of spans.toSorted((one, other) => one[0] - other[0])) {
    const last = united.at(-1);
    if (last && from <= last[1]) last[1] = Math.max(last[1], until);
    else if (from < until) united.push([from, until]);
  }
  return united;
}

export function clip(spans: readonly Span[], [earliest, latest]: Span): Span[] {
  return spans
    .map(([from, until]): Span => [Math.max(from, earliest), Math.min(until, latest)])
    .filter(([from, until]) => from < until);
}

export function lengthOf(spans: readonly Span[]): number {
  return spans.reduce((total, [from, until]) => total + until - from, 0);
}

/** All the time that is in none of the spans. */
export function gapsBetween(spans: readonly Span[]): Span[] {
  const united = unite(spans);
  const starts = [-Infinity, ...united.map(([, until]) => until)];
  return starts.map((from, index) => [from, united[index]?.[0] ?? Infinity]);
}
