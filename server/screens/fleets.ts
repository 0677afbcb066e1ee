import type { Fleet, Screen, ScreenSetup } from '#shared/screens/screen.ts';
import type { Feeds } from '../feeds/service.ts';
import type { Presence, ScreenPresence } from '../presence/service.ts';
import type { Shops } from '../shops/service.ts';
import type { Takeovers } from '../takeovers/service.ts';
import type { ScreenRecord } from './model.ts';
import type { Screens } from './service.ts';

export interface Assignment {
  tokenHash?: string;
  setup: ScreenSetup;
}

/** A business's screens, joined with what they belong to, for its people and for themselves. */
export interface Fleets {
  read: (businessId: string) => Promise<Fleet>;
  /** By screen. One that has been removed is absent. */
  assignments: (businessId: string, screenIds: string[]) => Promise<Map<string, Assignment>>;
}

interface Dependencies {
  screens: Screens;
  shops: Shops;
  feeds: Feeds;
  takeovers: Takeovers;
  presence: Presence;
}

type Surroundings = Omit<Fleet, 'screens'>;

export function createFleets({ screens, shops, feeds, takeovers, presence }: Dependencies): Fleets {
  async function load(
    businessId: string,
    screenIds?: string[],
  ): Promise<[ScreenRecord[], Surroundings]> {
    const records = await screens.list(businessId, screenIds);
    const [ownShops, feedIds, running] = await Promise.all([
      shops.list(businessId),
      feeds.listIds(businessId),
      takeovers.list(businessId),
    ]);
    // A shop or feed with screens cannot be removed, but one can be in the instant of an assignment.
    const shopIds = ownShops.map(({ id }) => id);
    const orFirst = (id: string, ids: string[]): string => (ids.includes(id) ? id : (ids[0] ?? id));
    const placed = records.map((record) => ({
      ...record,
      shopId: orFirst(record.shopId, shopIds),
      feedId: orFirst(record.feedId, feedIds),
    }));
    // With no feed at all, the business has been deleted.
    return [feedIds.length > 0 ? placed : [], { shops: ownShops, takeovers: running }];
  }

  return {
    async read(businessId) {
      const [[records, surroundings], present] = await Promise.all([
        load(businessId),
        presence.read(businessId),
      ]);
      return {
        ...surroundings,
        screens: records.map((record) => describe(record, present.get(record._id))),
      };
    },

    async assignments(businessId, screenIds) {
      const [records, surroundings] = await load(businessId, screenIds);
      const assignments = new Map<string, Assignment>();
      for (const record of records) {
        const setup = setupOf(record, surroundings);
        if (setup) assignments.set(record._id, { tokenHash: record.tokenHash, setup });
      }
      return assignments;
    },
  };
}

function describe(record: ScreenRecord, presence: ScreenPresence | undefined): Screen {
  const { _id: id, name, role, shopId, feedId, rotation, isDarkWhenClosed } = record;
  const report = presence?.report ?? null;
  return {
    id,
    name,
    role,
    shopId,
    feedId,
    rotation,
    isDarkWhenClosed,
    createdAt: record.createdAt.toISOString(),
    online: presence?.online ?? false,
    lastSeenAt: presence?.online === false ? presence.lastSeenAt.toISOString() : null,
    revision: report?.feed?.id === feedId ? report.feed.revision : null,
    report,
  };
}

function setupOf(
  record: ScreenRecord,
  { shops, takeovers }: Surroundings,
): ScreenSetup | undefined {
  const { _id: id, name, role, shopId, feedId, rotation, isDarkWhenClosed } = record;
  const shop = shops.find((each) => each.id === shopId);
  if (!shop) return undefined;
  return {
    id,
    name,
    role,
    feedId,
    rotation,
    isDarkWhenClosed,
    shop: { name: shop.name, timeZone: shop.timeZone, openingHours: shop.openingHours },
    takeovers: takeovers
      .filter(({ shopIds }) => !shopIds || shopIds.includes(shopId))
      .map(({ shopIds: _shopIds, ...takeover }) => takeover),
    commands: record.commands
      .filter(({ expiresAt }) => expiresAt.getTime() > Date.now())
      .map((command) => ({ id: command.id, kind: command.kind })),
  };
}
