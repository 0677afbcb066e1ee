import type { Model } from 'mongoose';
import { note } from '#server/platform/db/transaction.ts';
import type { Feeds } from '#server/signage/feeds/service.ts';
import type { Layouts } from '#server/signage/layouts/service.ts';
import type { ActionOutcome, ShopSetting } from '#shared/screens/screen.ts';
import type { Shop } from '#shared/screens/shop.ts';
import type { ScreenRecord } from './model.ts';

type SetInShop = (businessId: string, shop: Shop, setting: ShopSetting) => Promise<ActionOutcome>;

const NONE_LEFT_OUT = { kiosks: 0, pickupScreens: 0, wallPanels: 0 };

/** Changes a shop's screens together. A wall's panels are all changed or all left out. */
export function createShopSettings(
  model: Model<ScreenRecord>,
  { feeds, layouts }: { feeds: Feeds; layouts: Layouts },
): SetInShop {
  return async (businessId, { id: shopId, name: shop }, setting) => {
    const inShop = { businessId, isRemoved: false, shopId };
    const count = (filter: object): Promise<number> =>
      model.countDocuments({ ...inShop, ...filter });

    /** Returns how many had anything else. */
    async function set(filter: object, values: object): Promise<number> {
      const $or = Object.entries(values).map(([field, $ne]: [string, unknown]) => ({
        [field]: { $ne },
      }));
      return (await model.updateMany({ ...inShop, ...filter, $or }, values)).modifiedCount;
    }

    switch (setting.kind) {
      case 'change-feed': {
        const { feedId } = setting;
        const feed = await feeds.nameOf(businessId, feedId);
        const changed = await set({ role: { $ne: 'pickup' } }, { feedId, layoutId: null });
        // These store the feed, so that the old one can be removed, but go on showing what they did.
        await set({ role: 'pickup' }, { feedId });
        if (changed > 0) note('shop-screens-feed-set', { shop, feed });
        const leftOut = { ...NONE_LEFT_OUT, pickupScreens: await count({ role: 'pickup' }) };
        return { screens: await count({}), changed, leftOut };
      }

      case 'change-layout': {
        const { layoutId } = setting;
        const layout = layoutId && (await layouts.require({ businessId }, layoutId)).name;
        // A wall has a shape of its own, and a pickup screen needs a layout with its numbers.
        const single = { role: 'display', wall: { $exists: false } };
        const changed = await set(single, { layoutId });
        if (changed > 0 && layout) note('shop-screens-layout-set', { shop, layout });
        else if (changed > 0) note('shop-screens-layout-unset', { shop });
        const leftOut = {
          kiosks: await count({ role: 'kiosk' }),
          pickupScreens: await count({ role: 'pickup' }),
          wallPanels: await count({ wall: { $exists: true } }),
        };
        return { screens: await count(single), changed, leftOut };
      }

      case 'change-dark': {
        const { isDarkWhenClosed: isDark } = setting;
        const changed = await set({}, { isDarkWhenClosed: isDark });
        if (changed > 0)
          note(isDark ? 'shop-screens-dark-when-closed' : 'shop-screens-on-when-closed', { shop });
        return { screens: await count({}), changed, leftOut: NONE_LEFT_OUT };
      }
    }
  };
}
