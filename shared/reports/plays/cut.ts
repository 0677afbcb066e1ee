import type { Play, PlayBatch } from './batch.ts';
import type { Span } from './spans.ts';

/** The part of a batch that lies in a span, if any does. A play counts in the part where it began. */
export function cut(batch: PlayBatch, [from, until]: Span): PlayBatch | undefined {
  const [start, end] = [Math.max(batch.start, from), Math.min(batch.start + batch.ms, until)];
  if (start > end) return undefined;
  const plays = batch.plays.flatMap(([item, offsetMs, ms, count]): Play[] => {
    const began = batch.start + offsetMs;
    const hasBegunHere = from <= began && began < until;
    const shownMs = Math.min(began + ms, end) - Math.max(began, start);
    if (!hasBegunHere && shownMs <= 0) return [];
    return [[item, Math.max(began - start, 0), shownMs, hasBegunHere ? count : 0]];
  });
  return { ...batch, start, ms: end - start, plays };
}
