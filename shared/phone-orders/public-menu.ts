import type { Menu } from '../catalogue/product.ts';
import { releasedAt } from '../feed/shown-menu.ts';
import { daysOnOffer, slotsOn, type PickupRules } from './slots.ts';

/** The end of the last slot that can be ordered for, or now if there is none. */
function lastPickupAt(rules: PickupRules, now: number): number {
  for (const day of daysOnOffer(rules, now).toReversed()) {
    const last = slotsOn(rules, day).at(-1);
    if (last) return Math.max(now, last.until);
  }
  return now;
}

/**
 * A shop's menu as any visitor may see it. It has no offer that starts after the last pickup time,
 * and no trace of the groups and products that only other shops sell.
 */
export function publicMenu(whole: Menu, rules: PickupRules, now: number): Menu {
  const [{ offers: released = [], groupTranslations = {}, ...menu }] = releasedAt(
    whole,
    lastPickupAt(rules, now),
  );
  const productIds = new Set(menu.products.map(({ id }) => id));
  const groupIds = new Set(menu.products.map(({ groupId }) => groupId));
  const ofOwnGroups = <Value>(byId: Record<string, Value>): Record<string, Value> =>
    Object.fromEntries(Object.entries(byId).filter(([id]) => groupIds.has(id)));

  const offers = released
    .map((offer) => ({ ...offer, productIds: offer.productIds.filter((id) => productIds.has(id)) }))
    .filter((offer) => offer.productIds.length > 0);
  return {
    ...menu,
    groupNames: ofOwnGroups(menu.groupNames),
    groupTranslations: ofOwnGroups(groupTranslations),
    ...(offers.length > 0 && { offers }),
  };
}
