import type { Content } from '../../content/content.ts';

export interface PlayedItem {
  id: string;
  title: string;
  type: Content['type'];
}

/**
 * A stretch of one item on screen. `item` is its place in the batch's `items`, and `offsetMs` is
 * from the batch's start. `count` is 0 when it carries on a play that an earlier batch counted.
 */
export type Play = [item: number, offsetMs: number, ms: number, count: 0 | 1];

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
  plays: Play[];
}

/** The batch has been counted, now or before. */
export interface Counted {
  /** How many of its plays could not be true, if any. */
  skippedPlays?: number;
}

export interface PlayReceipt extends Counted {
  nextUploadMs: number;
}
