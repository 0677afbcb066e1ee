/** Long work that yields between its steps, so that whoever runs it can do other things too. */
export type Steps<Result> = Generator<void, Result, void>;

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
