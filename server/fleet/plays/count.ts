import type { Screens } from '#server/fleet/screens/service.ts';
import { covers, type Period } from '#shared/reports/plays/period.ts';
import { firstShopIdOf } from '#shared/reports/plays/stints.ts';
import type { PlayModels } from './model.ts';

/** Plays by item. Absent when no screen logged any of those days, which is not the same as none. */
export type CountPlays = (
  where: Period & { businessId: string },
  itemIds: string[],
) => Promise<Map<string, number> | undefined>;

interface ScreenDay {
  screenId: string;
  shopId?: string;
  day: string;
  items: { id: string; plays: number }[];
}

export function createCountPlays({ days }: PlayModels, screens: Screens): CountPlays {
  return async (where, itemIds) => {
    const { businessId, from, to } = where;
    const wanted = { $in: ['$$this.id', { $literal: itemIds }] };
    const [records, found] = await Promise.all([
      screens.listWithRemoved(businessId),
      days
        .aggregate<ScreenDay>()
        .match({ businessId, day: { $gte: from, $lte: to } })
        .project({ _id: 0, screenId: 1, shopId: 1, day: 1, 'items.id': 1, 'items.plays': 1 })
        .addFields({ items: { $filter: { input: '$items', cond: wanted } } }),
    ]);
    const firstShopIds = new Map(records.map((record) => [record._id, firstShopIdOf(record)]));
    const logged = found.filter(
      ({ screenId, shopId = firstShopIds.get(screenId), day }) =>
        shopId !== undefined && covers(where, shopId, day),
    );

    const counts = new Map<string, number>();
    for (const { id, plays } of logged.flatMap(({ items }) => items)) {
      counts.set(id, (counts.get(id) ?? 0) + plays);
    }
    return logged.length > 0 ? counts : undefined;
  };
}
