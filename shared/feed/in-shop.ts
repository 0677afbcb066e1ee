import { isSoldOutIn, type Feed } from './feed.ts';

/** The feed as one shop plays it. One revision serves all shops, and each screen picks its own. */
export function inShop<Whole extends Pick<Feed, 'items' | 'anchor' | 'shopAnchors'>>(
  feed: Whole,
  shopId?: string,
): Whole {
  return {
    ...feed,
    items: feed.items.filter((item) => !isSoldOutIn(item, shopId)),
    anchor: feed.shopAnchors?.find((each) => each.shopId === shopId)?.anchor ?? feed.anchor,
  };
}
