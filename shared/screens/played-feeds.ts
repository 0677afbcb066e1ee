import { feedsOf } from '../layouts/layout.ts';
import type { ScreenRole } from './screen.ts';

/**
 * The feeds that a screen plays, each once. `layout` is the one that it has, if any, which takes
 * the place of its own feed. A pickup screen has no room for a feed but in a zone.
 */
export function feedsPlayedBy(
  { role, feedId }: { role: ScreenRole; feedId: string },
  layout?: { zones: readonly { id: string; feedId?: string }[] } | null,
): string[] {
  if (layout) return feedsOf(layout);
  return role === 'pickup' ? [] : [feedId];
}
