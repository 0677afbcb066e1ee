import type { FeedItem } from '#shared/feed/feed.ts';
import type { PlayedZone } from '#shared/reports/plays/batch.ts';

/** How long a picture may take to appear, or a video to move, before it is given up. */
export const WATCHDOG_MS = 8000;

export type Failure =
  | 'media-missing'
  | 'media-unreadable'
  | 'too-slow'
  | 'stalled'
  | 'no-picture'
  | 'autoplay-refused'
  | 'page-unavailable'
  | 'slide-crashed';

/** What a slide tells the stage. */
export interface SlideReports {
  onFrame?: () => void;
  onFailed?: (failure: Failure) => void;
}

/** What a player tells the page around it. Only a layout's reports have a `zoneId`. */
export interface PlayerReports {
  /** An item's time is over, or nothing is on air: a moment at which a reload cuts nothing short. */
  onBetweenItems?: () => void;
  onFailed?: (item: FeedItem, failure: Failure, zoneId?: string) => void;
  /**
   * Each turn's picture as it appears, a repeat too, and `undefined` once no item is drawn. A video
   * that is held back as a still is no play, nor is anything on a wall's other panels.
   */
  onShown?: (item?: FeedItem, zoneId?: string, isNoPlay?: boolean, zone?: PlayedZone) => void;
}
