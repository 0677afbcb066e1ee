export type Lanes = <Result>(task: () => Promise<Result>) => Promise<Result>;

/** Runs tasks in the order given, a few at a time. */
export function createLanes(count: number): Lanes {
  const queue: (() => void)[] = [];
  let free = count;

  return async (task) => {
    if (free > 0) free -= 1;
    else await new Promise<void>((start) => queue.push(start));
    try {
      return await task();
    } finally {
      const startNext = queue.shift();
      if (startNext) startNext();
      else free += 1;
    }
  };
}
