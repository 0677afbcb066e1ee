import type { UploadPace } from './limits.ts';
import type { Counted, PlayReport } from './report.ts';
import type { Span } from './spans.ts';

export type PlayedItem = Pick<PlayReport['items'][number], 'id' | 'title' | 'type'>;

/**
 * A stretch of one item on screen. `item` is its place in the batch's `items`, and `offsetMs` is
 * from the batch's start. `count` is 0 when it carries on a play that an earlier batch counted.
 * `zone` is a place in the batch's `zones`. Without it, the item had the whole screen.
 */
export type Play = [item: number, offsetMs: number, ms: number, count: 0 | 1, zone?: number];

/** A zone as it was at the time, since its layout may be edited or removed. */
export interface PlayedZone {
  /** The layout's name. */
  layout: string;
  /** Its place in the layout, from 1. */
  number: number;
  /** How much of the layout it is, in percent. */
  percent: number;
}

/** An unbroken stretch in which a player was running, and what it showed. */
export interface PlayBatch {
  id: string;
  /** Tells apart two tabs of one screen. A page that was opened earlier has an id that sorts first. */
  pageId?: string;
  /** The page was in a tab that could not be seen. */
  isHidden?: boolean;
  /** Epoch milliseconds, by the player's estimate of the server's clock. */
  start: number;
  ms: number;
  items: PlayedItem[];
  zones?: PlayedZone[];
  plays: Play[];
}

export type PlayReceipt = Counted & UploadPace;

export const endOf = ({ start, ms }: PlayBatch): number => start + ms;

/** The part of a batch that lies in a span, if any does. A play counts in the part where it began. */
export function sliceBatch(batch: PlayBatch, [from, until]: Span): PlayBatch | undefined {
  const [start, end] = [Math.max(batch.start, from), Math.min(endOf(batch), until)];
  if (start > end) return undefined;
  const plays = batch.plays.flatMap(([item, offsetMs, ms, count, ...zone]): Play[] => {
    const began = batch.start + offsetMs;
    const hasBegunHere = from <= began && began < until;
    const shownMs = Math.min(began + ms, end) - Math.max(began, start);
    if (!hasBegunHere && shownMs <= 0) return [];
    return [[item, Math.max(began - start, 0), shownMs, hasBegunHere ? count : 0, ...zone]];
  });
  return { ...batch, start, ms: end - start, plays };
}
