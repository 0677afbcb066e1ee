import { isLimited, worksIn, type Reach } from '../identity/permissions.ts';
import type { EditableFeed, FeedItem } from './feed.ts';

/** Without word of where else its product has sold out, or of other shops' hours. */
export function itemWithin<Item extends FeedItem>(reach: Reach, item: Item): Item {
  const { stock, inShops } = item;
  if (!(stock ?? inShops) || !isLimited(reach)) return item;
  const own = (shopIds: string[]): string[] => shopIds.filter((shopId) => worksIn(reach, shopId));
  const terms = inShops
    ?.map((each) => ({ ...each, shopIds: own(each.shopIds) }))
    .filter(({ shopIds }) => shopIds.length > 0);
  return {
    ...item,
    ...(stock && { stock: { ...stock, exceptIn: own(stock.exceptIn) } }),
    ...(terms && { inShops: terms }),
  };
}

export function feedWithin(reach: Reach, feed: EditableFeed): EditableFeed {
  if (!isLimited(reach)) return feed;
  const within = <Part extends { items: FeedItem[] }>(part: Part): Part => ({
    ...part,
    items: part.items.map((item) => itemWithin(reach, item)),
  });
  return { ...within(feed), ...(feed.included && { included: feed.included.map(within) }) };
}
