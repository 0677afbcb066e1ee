/** The promise's result, or a rejection once it has taken too long. */
export function within<Result>(limitMs: number, promise: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(`No answer in ${limitMs} ms.`)), limitMs);
    void promise.then(resolve, reject).then(() => clearTimeout(timer));
  });
}

/** For work that the display can do without: it has no one to tell, and must play on. */
export function ignore(): undefined {
  return undefined;
}
