import type { DayRange } from '#shared/plays/days.ts';
import type { Screens } from '../screens/service.ts';
import type { PlayModels } from './model.ts';

/** Some days of some shops, which need not be the same days for each. */
export interface ShopDays extends DayRange {
  businessId: string;
  covers: (shopId: string, day: string) => boolean;
}

/** Plays by item. Absent when no screen logged any of those days, which is not the same as none. */
export type CountPlays = (
  where: ShopDays,
  itemIds: string[],
) => Promise<Map<string, number> | undefined>;

interface ScreenDay {
  screenId: string;
  day: string;
  items: { id: string; plays: number }[];
}

export function createCountPlays({ days }: PlayModels, screens: Screens): CountPlays {
  return async ({ businessId, from, to, covers }, itemIds) => {
    const wanted = { $in: ['$$this.id', { $literal: itemIds }] };
    const [records, found] = await Promise.all([
      screens.listWithRemoved(businessId),
      days
        .aggregate<ScreenDay>()
        .match({ businessId, day: { $gte: from, $lte: to } })
        .project({ _id: 0, screenId: 1, day: 1, 'items.id': 1, 'items.plays': 1 })
        .addFields({ items: { $filter: { input: '$items', cond: wanted } } }),
    ]);
    const shopIds = new Map(records.map(({ _id, shopId }) => [_id, shopId]));
    const logged = found.filter(({ screenId, day }) => {
      const shopId = shopIds.get(screenId);
      return shopId !== undefined && covers(shopId, day);
    });

    const counts = new Map<string, number>();
    for (const { id, plays } of logged.flatMap(({ items }) => items)) {
      counts.set(id, (counts.get(id) ?? 0) + plays);
    }
    return logged.length > 0 ? counts : undefined;
  };
}
