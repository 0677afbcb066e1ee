import type { Presence } from '#server/fleet/presence/service.ts';
import type { Shops } from '#server/fleet/shops/service.ts';
import type { Takeovers } from '#server/fleet/takeovers/service.ts';
import { inSlices } from '#server/platform/runtime/time-slices.ts';
import type { Feeds } from '#server/signage/feeds/service.ts';
import type { Layouts } from '#server/signage/layouts/service.ts';
import { mapInSteps } from '#shared/core/steps.ts';
import type { Fleet } from '#shared/screens/screen.ts';
import { uppermostFirst } from '#shared/screens/takeover.ts';
import type { ScreenRecord } from './model.ts';
import { placesAmong, toScreen } from './views.ts';

/** A business's screens, joined with what they belong to. */
export interface Fleets {
  read: (businessId: string) => Promise<Fleet>;
}

interface Dependencies {
  screens: { list: (businessId: string) => Promise<ScreenRecord[]> };
  shops: Shops;
  feeds: Feeds;
  layouts: Layouts;
  takeovers: Takeovers;
  presence: Presence;
}

// Screens are always read first, so that a shop, feed or layout that one was just given is found.
export function createFleets(dependencies: Dependencies): Fleets {
  const { screens, shops, feeds, layouts, takeovers, presence } = dependencies;
  return {
    async read(businessId) {
      const records = await screens.list(businessId);
      const layoutIds = new Set(records.flatMap(({ layoutId }) => layoutId ?? []));
      const [ownShops, feedsOf, running, present, ownLayouts] = await Promise.all([
        shops.list(businessId),
        feeds.idsOf([businessId]),
        takeovers.list(businessId),
        presence.read(businessId),
        layoutIds.size > 0 ? layouts.list({ businessId }) : [],
      ]);
      const used = new Map(
        ownLayouts.filter(({ id }) => layoutIds.has(id)).map((it) => [it.id, it]),
      );
      const placeOf = placesAmong(ownShops, feedsOf.get(businessId));
      const found = await inSlices(
        mapInSteps(records, (record) => {
          const place = placeOf(record);
          const layout = used.get(record.layoutId ?? '');
          return place && toScreen(record, place, present.get(record._id), layout);
        }),
      );
      const listed = found.filter((screen) => screen !== undefined);
      const held = new Set<string>();
      for (const { report } of listed) report?.takeovers?.forEach(({ id }) => held.add(id));
      for (const { id } of running) held.delete(id);
      const ended = held.size > 0 ? await takeovers.findAll(businessId, [...held]) : [];
      // One that started after the first read is among these, and may be the newest.
      const all = [...running, ...ended].toSorted(uppermostFirst);
      return { shops: ownShops, takeovers: all, screens: listed, layouts: [...used.values()] };
    },
  };
}
