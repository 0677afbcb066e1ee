import type { Shops } from '#server/fleet/shops/service.ts';
import { note } from '#server/platform/db/transaction.ts';
import type { Feeds } from '#server/signage/feeds/service.ts';
import type { Layout } from '#shared/layouts/layout.ts';
import type { ScreenRecord } from './model.ts';

/** Asking for a name refuses a shop or feed that is not this business's, and undoes the write. */
export async function noteChanges(
  { shops, feeds }: { shops: Shops; feeds: Feeds },
  old: ScreenRecord,
  now: ScreenRecord,
  layout?: Layout,
): Promise<void> {
  const { businessId, name: screen, shopId, feedId, rotation, isDarkWhenClosed, playsSound } = now;
  if (old.name !== screen) note('screen-renamed', { from: old.name, to: screen });
  if (old.shopId !== shopId)
    note('screen-moved', { screen, shop: (await shops.require(businessId, shopId)).name });
  if (old.layoutId && !layout) note('screen-layout-unset', { screen });
  if (old.feedId !== feedId)
    note('screen-feed-set', { screen, feed: await feeds.nameOf(businessId, feedId) });
  if (layout && old.layoutId !== layout.id)
    note('screen-layout-set', { screen, layout: layout.name });
  if (old.rotation !== rotation) note('screen-rotated', { screen, degrees: rotation });
  if (old.isDarkWhenClosed !== isDarkWhenClosed)
    note(isDarkWhenClosed ? 'screen-dark-when-closed' : 'screen-on-when-closed', { screen });
  if (playsSound === !old.playsSound)
    note(playsSound ? 'screen-sound-on' : 'screen-sound-off', { screen });
  if ((old.tickets ?? 'off') !== (now.tickets ?? 'off')) note('screen-tickets-set', { screen });
}
