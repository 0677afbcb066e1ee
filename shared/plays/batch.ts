import type { Content } from '../feed/content.ts';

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
  /** Tells apart two tabs of one screen, whose plays run on from batch to batch side by side. */
  pageId?: string;
  /** Epoch milliseconds, by the player's estimate of the server's clock. */
  start: number;
  ms: number;
  items: PlayedItem[];
  plays: Play[];
}

/** The batch has been counted, now or before. */
export interface PlayReceipt {
  nextUploadMs: number;
}
