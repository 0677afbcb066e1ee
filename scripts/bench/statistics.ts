/** By nearest rank, so that it is always a value that was measured. */
export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? NaN;
}

export const median = (values: number[]): number => percentile(values, 0.5);

export async function timed(task: () => Promise<unknown>): Promise<number> {
  const startedAt = performance.now();
  await task();
  return performance.now() - startedAt;
}

export function summarise(values: number[]): Record<'count' | 'p50' | 'p95' | 'max', number> {
  const rank = (share: number): number => Math.round(percentile(values, share));
  return { count: values.length, p50: rank(0.5), p95: rank(0.95), max: rank(1) };
}
