import type { Presence } from '#server/fleet/presence/service.ts';
import type { Shops } from '#server/fleet/shops/service.ts';
import type { Takeovers } from '#server/fleet/takeovers/service.ts';
import type { Feeds } from '#server/signage/feeds/service.ts';
import type { Fleet, ScreenSetup } from '#shared/screens/screen.ts';
import type { ScreenRecord } from './model.ts';
import { toScreen, placeOf, setupOf } from './views.ts';

export interface Assignment {
  tokenHash?: string;
  setup: ScreenSetup;
}

/** A business's screens, joined with what they belong to, for its people and for themselves. */
export interface Fleets {
  read: (businessId: string) => Promise<Fleet>;
  /** By screen. One that has been removed is absent. A feed that is playing is not looked up. */
  assignments: (
    screenIds: string[],
    isPlaying: (feedId: string) => boolean,
  ) => Promise<Map<string, Assignment>>;
}

interface Dependencies {
  screens: {
    list: (businessId: string) => Promise<ScreenRecord[]>;
    findAll: (screenIds: string[]) => Promise<ScreenRecord[]>;
  };
  shops: Shops;
  feeds: Feeds;
  takeovers: Takeovers;
  presence: Presence;
}

const businessesOf = (records: ScreenRecord[]): string[] => [
  ...new Set(records.map(({ businessId }) => businessId)),
];

// Screens are always read first, so that a shop or feed that one was just given is found.
export function createFleets({ screens, shops, feeds, takeovers, presence }: Dependencies): Fleets {
  return {
    async read(businessId) {
      const records = await screens.list(businessId);
      const [ownShops, feedsOf, running, present] = await Promise.all([
        shops.list(businessId),
        feeds.idsOf([businessId]),
        takeovers.list(businessId),
        presence.read(businessId),
      ]);
      const listed = records.flatMap((record) => {
        const place = placeOf(record, ownShops, feedsOf.get(businessId));
        return place ? toScreen(record, place, present.get(record._id)) : [];
      });
      const held = new Set(
        listed.flatMap(({ report }) => report?.takeovers ?? []).map(({ id }) => id),
      );
      for (const { id } of running) held.delete(id);
      const ended = held.size > 0 ? await takeovers.findAll(businessId, [...held]) : [];
      // One that started after the first read is among these, and may be the newest.
      const all = [...running, ...ended].toSorted((one, other) =>
        other.startedAt.localeCompare(one.startedAt),
      );
      return { shops: ownShops, takeovers: all, screens: listed };
    },

    async assignments(screenIds, isPlaying) {
      const records = await screens.findAll(screenIds);
      const inDoubt = records.filter(({ feedId }) => !isPlaying(feedId));
      const [shopsOf, takeoversOf, feedsOf] = await Promise.all([
        shops.listEach(businessesOf(records)),
        takeovers.listEach(businessesOf(records)),
        inDoubt.length > 0 ? feeds.idsOf(businessesOf(inDoubt)) : undefined,
      ]);

      const assignments = new Map<string, Assignment>();
      const doubted = new Set(inDoubt);
      for (const record of records) {
        const { _id, businessId, feedId, tokenHash } = record;
        const feedIds = doubted.has(record) ? feedsOf?.get(businessId) : [feedId];
        const place = placeOf(record, shopsOf.get(businessId), feedIds);
        if (!place) continue;
        const setup = setupOf(record, place, takeoversOf.get(businessId) ?? []);
        assignments.set(_id, { tokenHash, setup });
      }
      return assignments;
    },
  };
}
