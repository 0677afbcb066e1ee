import type { Feeds } from '#server/signage/feeds/service.ts';
import type { Layouts } from '#server/signage/layouts/service.ts';
import { msg } from '#shared/core/message.ts';
import { Refusal } from '#shared/core/refusal.ts';
import { isLimited, requireShopWithin, worksIn } from '#shared/identity/permissions.ts';
import type { Member } from '#shared/identity/permissions.ts';
import type { ScreenAction, ScreenChanges } from '#shared/screens/screen.ts';
import { playableFeeds } from '#shared/screens/within.ts';
import type { ScreenRecord, Screens } from './service.ts';

const NOT_PLAYABLE = msg(
  'You can choose only your own feeds, and those that your shop already plays.',
);
const NONE_PLAYABLE = msg('Your shop has no feed to play yet. Ask the owner to give you one.');

type Place = Pick<ScreenChanges, 'shopId' | 'feedId' | 'layoutId'>;

/** Holds a manager to the screens of their shop. For anyone else, these read nothing. */
export interface ScreenLimits {
  /** Refuses a screen of another shop. */
  requireScreen: (member: Member, screenId: string) => Promise<void>;
  /** Refuses a shop that is not theirs, and a feed or layout that they may not play. */
  requirePlace: (member: Member, place: Place) => Promise<void>;
  requireAction: (member: Member, action: ScreenAction) => Promise<void>;
  /** The same for a new screen, with their own defaults in place of the business's. */
  placeFor: (member: Member, place: Place) => Promise<Place>;
}

interface Dependencies {
  screens: Screens;
  feeds: Feeds;
  layouts: Layouts;
}

export function createScreenLimits({ screens, feeds, layouts }: Dependencies): ScreenLimits {
  async function ownScreens(member: Member): Promise<ScreenRecord[]> {
    return (await screens.list(member.businessId)).filter(({ shopId }) => worksIn(member, shopId));
  }

  async function playableIds(member: Member): Promise<string[]> {
    const { businessId } = member;
    const own = await ownScreens(member);
    const layoutIds = new Set(own.map(({ layoutId }) => layoutId));
    const used = (await layouts.list({ businessId })).filter(({ id }) => layoutIds.has(id));
    return playableFeeds(member, await feeds.namesOf(businessId), own, used).map(({ id }) => id);
  }

  async function requirePlace(member: Member, { shopId, feedId, layoutId }: Place): Promise<void> {
    if (!isLimited(member)) return;
    if (shopId !== undefined) requireShopWithin(member, shopId);
    if (feedId !== undefined && !(await playableIds(member)).includes(feedId))
      throw new Refusal('forbidden', NOT_PLAYABLE);
    // As with feeds, one that their shop already has is theirs to give to its other screens.
    if (layoutId && !(await ownScreens(member)).some((screen) => screen.layoutId === layoutId))
      await layouts.require(member, layoutId);
  }

  return {
    requirePlace,
    requireAction: (member, action) =>
      requirePlace(member, 'feedId' in action || 'layoutId' in action ? action : {}),

    async requireScreen(member, screenId) {
      if (!isLimited(member)) return;
      const [screen] = await screens.findAll([screenId]);
      if (screen?.businessId !== member.businessId) throw new Refusal('screen-not-found');
      requireShopWithin(member, screen.shopId);
    },

    async placeFor(member, place) {
      if (!isLimited(member)) return {};
      await requirePlace(member, place);
      const feedId = place.feedId ?? (await playableIds(member))[0];
      if (!feedId) throw new Refusal('forbidden', NONE_PLAYABLE);
      return { shopId: member.shopId, feedId };
    },
  };
}
