import type { ScreenPresence } from '#server/fleet/presence/service.ts';
import { feedsOf, type Layout } from '#shared/layouts/layout.ts';
import { zoneOffsetsAt } from '#shared/schedule/zone-offsets.ts';
import { reportOnFeed } from '#shared/screens/played-feeds.ts';
import type { Screen, ScreenSettings, ScreenSetup } from '#shared/screens/screen.ts';
import type { Shop } from '#shared/screens/shop.ts';
import type { Takeover } from '#shared/screens/takeover.ts';
import type { ScreenRecord } from './model.ts';

export interface Place {
  shop: Shop;
  feedId: string;
}

export type PlaceOf = (record: ScreenRecord) => Place | undefined;

/** Finds each screen's shop and feed among these. Nothing if the business has been deleted. */
export function placesAmong(shops: Shop[] = [], feedIds: string[] = []): PlaceOf {
  const shopWith = new Map(shops.map((shop) => [shop.id, shop]));
  const known = new Set(feedIds);
  return (record) => {
    // A shop or feed with screens cannot be removed, but one can be in the instant of an assignment.
    const shop = shopWith.get(record.shopId) ?? shops[0];
    const feedId = known.has(record.feedId) ? record.feedId : feedIds[0];
    return shop && feedId ? { shop, feedId } : undefined;
  };
}

/**
 * What both the business and the screen itself are told. Spread it last: V8 gives each object that
 * begins with a spread a hidden class of its own, which costs 700 bytes a screen.
 */
function settingsOf(
  record: ScreenRecord,
  { shop, feedId }: Place,
): ScreenSettings & Pick<Screen, 'id' | 'role'> {
  const {
    _id: id,
    name,
    role,
    layoutId = null,
    rotation,
    isDarkWhenClosed,
    playsSound = false,
  } = record;
  const shopId = shop.id;
  return { id, name, role, shopId, feedId, layoutId, rotation, isDarkWhenClosed, playsSound };
}

export function toScreen(
  record: ScreenRecord,
  place: Place,
  presence: ScreenPresence | undefined,
  layout: Layout | undefined,
): Screen {
  const report = presence?.report ?? null;
  const revisionOf = (id?: string): number | null =>
    reportOnFeed(report, id)?.feed?.revision ?? null;
  const feedIds = layout && feedsOf(layout);
  return {
    createdAt: record.createdAt.toISOString(),
    online: presence?.online ?? false,
    lastSeenAt: presence?.online === false ? presence.lastSeenAt.toISOString() : null,
    revision: revisionOf(feedIds ? feedIds[0] : place.feedId),
    zoneFeeds: feedIds?.map((id) => ({ id, revision: revisionOf(id) })),
    report,
    ...(record.wall && { wall: record.wall }),
    ...(record.tickets && { tickets: record.tickets }),
    ...settingsOf(record, place),
  };
}

/** For an owner's download. Fields are picked by name, since the record also has its token's hash. */
export function toDownloaded(record: ScreenRecord): object {
  const { _id: id, name, role, shopId, feedId, layoutId, rotation, wall, tickets } = record;
  const { isDarkWhenClosed, playsSound } = record;
  const settings = { rotation, isDarkWhenClosed, playsSound, wall, tickets };
  return { id, name, role, shopId, feedId, layoutId, ...settings };
}

export function setupOf(record: ScreenRecord, place: Place, takeovers: Takeover[]): ScreenSetup {
  const { shop } = place;
  const { wall, pattern, tickets } = record;
  return {
    shop: {
      name: shop.name,
      timeZone: shop.timeZone,
      openingHours: shop.openingHours,
      zoneOffsets: zoneOffsetsAt(Date.now(), shop.timeZone),
    },
    takeovers: takeovers
      .filter(({ shopIds }) => !shopIds || shopIds.includes(shop.id))
      .map(({ shopIds: _shopIds, isPublic: _isPublic, ...takeover }) => takeover),
    commands: record.commands
      .filter(({ expiresAt }) => expiresAt.getTime() > Date.now())
      .map((command) => ({ id: command.id, kind: command.kind })),
    ...(wall && { wall }),
    ...(tickets && { tickets }),
    ...(pattern && Date.parse(pattern.endsAt) > Date.now() && { pattern }),
    ...settingsOf(record, place),
  };
}
