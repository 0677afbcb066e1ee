import type { Presence } from '#server/fleet/presence/service.ts';
import type { Shops } from '#server/fleet/shops/service.ts';
import type { Takeovers } from '#server/fleet/takeovers/service.ts';
import { createBatcher } from '#server/platform/db/batcher.ts';
import type { Feeds } from '#server/signage/feeds/service.ts';
import { Refusal } from '#shared/core/refusal.ts';
import type { Fleet, ScreenSetup } from '#shared/screens/screen.ts';
import type { ScreenRecord } from './model.ts';
import { toScreen, placeOf, setupOf } from './views.ts';

interface Assignment {
  tokenHash?: string;
  setup: ScreenSetup;
}

/** A business's screens, joined with what they belong to, for its people and for themselves. */
export interface Fleets {
  read: (businessId: string) => Promise<Fleet>;
  /** Refuses a screen that has been removed, or given another token. */
  setupFor: (screenId: string, tokenHash?: string) => Promise<ScreenSetup>;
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

// Screens are always read first, so that a shop or feed that one was just given is found.
export function createFleets({ screens, shops, feeds, takeovers, presence }: Dependencies): Fleets {
  async function findAssignments(screenIds: string[]): Promise<Assignment[]> {
    const records = await screens.findAll(screenIds);
    const businessIds = [...new Set(records.map(({ businessId }) => businessId))];
    const [shopsOf, takeoversOf, feedsOf] = await Promise.all([
      shops.listEach(businessIds),
      takeovers.listEach(businessIds),
      feeds.idsOf(businessIds),
    ]);
    return records.flatMap((record) => {
      const { businessId, tokenHash } = record;
      const place = placeOf(record, shopsOf.get(businessId), feedsOf.get(businessId));
      if (!place) return [];
      return { tokenHash, setup: setupOf(record, place, takeoversOf.get(businessId) ?? []) };
    });
  }
  const assignmentOf = createBatcher(findAssignments, ({ setup }) => setup.id);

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

    async setupFor(screenId, tokenHash) {
      const assignment = await assignmentOf(screenId);
      if (!assignment) throw new Refusal('screen-token-invalid');
      if (assignment.tokenHash !== tokenHash) throw new Refusal('screen-token-replaced');
      return assignment.setup;
    },
  };
}
