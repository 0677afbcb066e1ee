// What someone who has limits is shown of a business's screens, and may do with them.
import { isLimited, mayEditFeed, worksIn, type Reach } from '../identity/permissions.ts';
import { feedsOf, type Layout } from '../layouts/layout.ts';
import type { Fleet, Screen } from './screen.ts';
import type { Takeover } from './takeover.ts';

/** A manager may end only what shows nowhere but in their shop. */
export function mayEndTakeover(
  reach: Reach,
  { shopIds, isPublic }: Pick<Takeover, 'shopIds' | 'isPublic'>,
): boolean {
  return !isLimited(reach) || (!isPublic && !!shopIds?.every((id) => worksIn(reach, id)));
}

/** Those that show in their shop, without the ids of other shops. */
export function takeoversWithin(reach: Reach, takeovers: Takeover[]): Takeover[] {
  return takeovers.flatMap((takeover) => {
    const shopIds = takeover.shopIds?.filter((id) => worksIn(reach, id)) ?? null;
    if (shopIds?.length === 0) return [];
    return mayEndTakeover(reach, takeover) ? takeover : { ...takeover, shopIds, isLocked: true };
  });
}

export function fleetWithin(reach: Reach, fleet: Fleet): Fleet {
  if (!isLimited(reach)) return fleet;
  const screens = fleet.screens.filter(({ shopId }) => worksIn(reach, shopId));
  const layoutIds = new Set(screens.map(({ layoutId }) => layoutId));
  return {
    shops: fleet.shops.filter(({ id }) => worksIn(reach, id)),
    screens,
    layouts: fleet.layouts?.filter(({ id }) => layoutIds.has(id)),
    takeovers: takeoversWithin(reach, fleet.takeovers),
  };
}

/**
 * The feeds that they may put on a screen, with the usual choice first. A screen's token reads its
 * feed, so a manager has only those that they can see anyway: their own, those that their screens
 * play or keep under a layout, and a public one.
 */
export function playableFeeds<Feed extends { id: string; isPublic: boolean }>(
  reach: Reach,
  feeds: readonly Feed[],
  ownScreens: readonly Pick<Screen, 'feedId'>[],
  theirLayouts: readonly Layout[] = [],
): Feed[] {
  if (!isLimited(reach)) return [...feeds];
  const playing = new Set([
    ...ownScreens.map(({ feedId }) => feedId),
    ...theirLayouts.flatMap(feedsOf),
  ]);
  const theirs = feeds.filter(({ id }) => mayEditFeed(reach, id));
  const played = feeds.filter(({ id }) => playing.has(id));
  return [...new Set([...theirs, ...played, ...feeds.filter(({ isPublic }) => isPublic)])];
}
