import type { Anchor } from '../feed/anchor.ts';
import type { FeedItem, ShopAnchor } from '../feed/feed.ts';
import { inShop } from '../feed/in-shop.ts';
import { compile } from './programme.ts';
import { reanchor } from './reanchor.ts';

interface Loop {
  items: FeedItem[];
  timeZone: string;
}

export interface Anchors {
  anchor: Anchor;
  shopAnchors?: ShopAnchor[];
}

/**
 * Every shop's anchor for a feed that is revised at `now`. A shop that has parted from the others
 * stays apart when its product is back, since rejoining would cut an item short. `isLinked` says
 * whether the feed has any link left; without one, all shops share one anchor again.
 */
export function reanchorShops(
  before: Loop & Anchors,
  after: Loop,
  now: number,
  isLinked: boolean,
): Anchors {
  const anchorIn = (shopId?: string): Anchor =>
    reanchor(inShop(before, shopId).anchor, compile(before, shopId), compile(after, shopId), now);
  const anchor = anchorIn();
  if (!isLinked) return { anchor };

  const shopIds = new Set([
    ...(before.shopAnchors ?? []).map(({ shopId }) => shopId),
    ...[...before.items, ...after.items].flatMap(({ stock }) => stock?.exceptIn ?? []),
  ]);
  const shopAnchors = [...shopIds]
    .map((shopId) => ({ shopId, anchor: anchorIn(shopId) }))
    .filter((own) => JSON.stringify(own.anchor) !== JSON.stringify(anchor));
  return shopAnchors.length > 0 ? { anchor, shopAnchors } : { anchor };
}
