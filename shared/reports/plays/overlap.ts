// Where a screen is open in several pages, one of them is counted at each instant, with all of its
// zones: one that is in sight before one that is hidden, and then the one opened first.
import { endOf, sliceBatch, type PlayBatch } from './batch.ts';
import { gapsBetween, type Span } from './spans.ts';

const pageOf = ({ pageId, id }: PlayBatch): string => pageId ?? id;

function hides(one: PlayBatch, other: PlayBatch): boolean {
  const overlaps = one.start < endOf(other) && other.start < endOf(one);
  // A page's own batches overlap only because its clock was corrected.
  if (!overlaps || one.plays.length === 0 || pageOf(one) === pageOf(other)) return false;
  return !one.isHidden === !other.isHidden ? pageOf(one) < pageOf(other) : !one.isHidden;
}

/** The parts of a batch that count, given the screen's other batches of that time. */
export function countedParts(batch: PlayBatch, others: PlayBatch[]): PlayBatch[] {
  const hidden = others.filter((other) => hides(other, batch));
  if (hidden.length === 0) return [batch];
  const gaps = gapsBetween(hidden.map((other): Span => [other.start, endOf(other)]));
  return gaps.flatMap((gap) => sliceBatch(batch, gap) ?? []);
}

/** The parts of the others that counted until this batch came, and now do not. */
export function displacedParts(batch: PlayBatch, others: PlayBatch[]): PlayBatch[] {
  return others
    .filter((other) => hides(batch, other))
    .flatMap((other) => countedParts(other, others))
    .flatMap((part) => sliceBatch(part, [batch.start, endOf(batch)]) ?? []);
}
