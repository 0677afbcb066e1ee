import { feedsOf, type Layout } from '../layouts/layout.ts';
import type { ScreenReport, ZoneReport } from './report.ts';
import type { Screen } from './screen.ts';

/**
 * The feeds that a screen plays, each once. `layout` is the one that it has, if any, which takes
 * the place of its own feed. A pickup screen has no room for a feed but in a zone.
 */
export function feedsPlayedBy(
  { role, feedId }: Pick<Screen, 'role' | 'feedId'>,
  layout?: Pick<Layout, 'zones'> | null,
): string[] {
  if (layout) return feedsOf(layout);
  return role === 'pickup' ? [] : [feedId];
}

/** The same for a screen in a reply, which lists its layout's feeds. */
export function feedIdsOf(screen: Pick<Screen, 'role' | 'feedId' | 'zoneFeeds'>): string[] {
  return screen.zoneFeeds?.map(({ id }) => id) ?? feedsPlayedBy(screen);
}

/** What a screen last said of one feed. A player that knows no layouts tells only of the first. */
export function reportOnFeed(
  report: ScreenReport | null,
  feedId: string | undefined,
): Omit<ZoneReport, 'id'> | undefined {
  const parts: Omit<ZoneReport, 'id'>[] = report?.zones ?? (report ? [report] : []);
  return parts.find(({ feed }) => feed && feed.id === feedId);
}

/** The feed to keep under a layout. A manager may play what is kept, and the main one may be private. */
export function feedUnder(layout?: Pick<Layout, 'zones'>): string | undefined {
  return layout && feedsOf(layout)[0];
}
