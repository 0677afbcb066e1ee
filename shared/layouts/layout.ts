import type { Rectangle } from '../core/rectangle.ts';

// The player loads this file, so the schemas are kept apart.

export const ORIENTATIONS = ['landscape', 'portrait'] as const;
export type Orientation = (typeof ORIENTATIONS)[number];

/** What a zone can show in place of a feed: its shop's order numbers, or the numbers called. */
export const SHOWN = ['pickup', 'calls'] as const;
export type Shown = (typeof SHOWN)[number];

/** Exactly one of the two is set. */
export interface ZoneContent {
  feedId?: string;
  shows?: Shown;
}

export interface Zone extends Rectangle, ZoneContent {
  /** Unique within its layout. It outlasts edits. */
  id: string;
}

/** What the strip shows while there is no message. */
export interface StripOptions {
  hasLogo: boolean;
  hasClock: boolean;
  hasDate: boolean;
  /** The news source that gives it headlines. */
  sourceId?: string;
}

export interface Layout {
  id: string;
  /** Raised by each change. */
  revision: number;
  name: string;
  /** The shape that it was drawn for. A screen of another shape stretches it. */
  orientation: Orientation;
  zones: Zone[];
  /** Null when the strip comes only for messages. */
  strip: StripOptions | null;
}

/** Each once, in the order of the zones. There may be none. */
export function feedsOf({ zones }: { zones: readonly ZoneContent[] }): string[] {
  // Chromium 63 has no `flatMap`.
  return [...new Set(zones.map(({ feedId }) => feedId))].filter((feedId) => feedId !== undefined);
}
