/** Long work that yields between its steps, so that whoever runs it can do other things too. */
export type Steps<Result> = Generator<void, Result, void>;

/** For a caller that has nothing else to do meanwhile. */
export function allAtOnce<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

export function* mapInSteps<Item, Result>(
  items: readonly Item[],
  step: (item: Item, place: number) => Result,
): Steps<Result[]> {
  const results: Result[] = [];
  for (const item of items) {
    results.push(step(item, results.length));
    yield;
  }
  return results;
}

/** Lists each item under its key, or under each of its keys. */
export function* indexInSteps<Item>(
  items: readonly Item[],
  keysOf: (item: Item) => string | string[],
): Steps<Map<string, Item[]>> {
  const index = new Map<string, Item[]>();
  for (const item of items) {
    for (const key of [keysOf(item)].flat()) {
      if (!index.has(key)) index.set(key, []);
      index.get(key)?.push(item);
    }
    yield;
  }
  return index;
}
