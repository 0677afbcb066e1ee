import type { CSSProperties } from 'react';
import type { FeedItem } from '#shared/feed/feed.ts';

// Neighbours are far apart in hue, and none is the red that marks an empty screen.
export const COLOURS = [
  '#2a7a5b',
  '#d19526',
  '#3c6fb0',
  '#b8648b',
  '#7f9a3a',
  '#2f96a3',
  '#96603a',
  '#7568ad',
  '#d9814f',
  '#55636e',
];

/** Sets `color` to the one that stands for an item throughout the week view. */
export function colourOf({ order }: FeedItem): CSSProperties {
  return { color: COLOURS[(order - 1) % COLOURS.length] };
}
