import { useContext, useMemo } from 'react';
import { PricesContext } from '#client/drawing/prices.ts';
import type { Feed } from '#shared/feed/feed.ts';
import { inShop } from '#shared/feed/in-shop.ts';

/** The feed as the first shop plays it: without the items whose product is sold out there. */
export function usePreviewedFeed(feed: Feed): Feed {
  const shopId = useContext(PricesContext)?.menu.shopId;
  return useMemo(() => inShop(feed, shopId), [feed, shopId]);
}
