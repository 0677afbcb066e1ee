import type { Feed, FeedItem } from './feed.ts';

/** With no shop, the answer for those that are no exception. */
export function isSoldOutIn({ stock }: FeedItem, shopId = ''): boolean {
  return stock !== undefined && stock.soldOut !== stock.exceptIn.includes(shopId);
}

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
