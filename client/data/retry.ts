export interface Retry {
  /** Runs the task after a pause, in place of any run that was planned. */
  later: (longestMs?: number) => void;
  cancel: () => void;
  /** Cancels, and makes the next pause the shortest again. */
  reset: () => void;
}

/** Doubles with each failure. Chance keeps screens that failed together from returning together. */
export function pauseAfter(failures: number, firstMs: number, longestMs: number): number {
  return Math.min(firstMs * 2 ** failures, longestMs) * (0.5 + Math.random() / 2);
}

export function createRetry(task: () => unknown, firstMs: number, longestMs = firstMs): Retry {
  let failures = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const cancel = (): void => clearTimeout(timer);

  return {
    cancel,
    later(limitMs = longestMs) {
      cancel();
      timer = setTimeout(() => task(), pauseAfter(failures, firstMs, limitMs));
      failures += 1;
    },
    reset() {
      cancel();
      failures = 0;
    },
  };
}

/** The promise's result, or a rejection once it has taken too long. */
export function within<Result>(limitMs: number, promise: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(`No answer in ${limitMs} ms.`)), limitMs);
    void promise.then(resolve, reject).then(() => clearTimeout(timer));
  });
}
