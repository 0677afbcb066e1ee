import { isOpen, nextOpeningEdge, type Hours } from '../../screens/opening-hours.ts';
import { MAX_UPLOAD_MS } from './limits.ts';
import { clip, lengthOf, type Span } from './spans.ts';

/** A screen that has been silent for less than this may only be waiting for its turn. */
export const OVERDUE_MS = MAX_UPLOAD_MS * 1.5;

export interface Lifetime {
  pairedAt: number;
  /** From the start of its first batch to the end of its latest. */
  logged?: Span;
  isRemoved: boolean;
  /** Not known of every screen that has been removed. */
  removedAt?: number;
}

export function isOverdue({ logged, isRemoved }: Lifetime, now: number): boolean {
  return logged !== undefined && !isRemoved && now - logged[1] > OVERDUE_MS;
}

/** The time in which a screen is expected to have run. */
export function answerableSpan(lifetime: Lifetime, now: number): Span {
  const { pairedAt, logged, isRemoved, removedAt } = lifetime;
  // A secret link may be made days before a TV opens it.
  if (!logged) return [now, now];
  // Removing a screen that had gone silent does not undo its time off.
  const end = isRemoved ? (removedAt ?? logged[1]) : now;
  return [Math.max(pairedAt, logged[0]), end - logged[1] > OVERDUE_MS ? end : logged[1]];
}

export function openSpans(hours: Hours, [from, until]: Span): Span[] {
  const spans: Span[] = [];
  for (let at = from; at < until;) {
    const edge = Math.min(nextOpeningEdge(hours, at), until);
    if (isOpen(hours, at)) spans.push([at, edge]);
    at = edge;
  }
  return spans;
}

export function overlapMs(runs: readonly Span[], expected: readonly Span[]): number {
  return lengthOf(expected.flatMap((span) => clip(runs, span)));
}
