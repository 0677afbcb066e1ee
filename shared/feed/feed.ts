import type { z } from 'zod';
import type { Anchor } from './anchor.ts';
import type { feedReply, includedFeedReply, itemReply, publicFeedReply } from './replies.ts';

export type FeedItem = z.output<typeof itemReply>;
export type ItemContent = FeedItem['content'];
export type Stock = NonNullable<FeedItem['stock']>;
export type ShopTerms = NonNullable<FeedItem['inShops']>[number];
export type EditableFeed = z.output<typeof feedReply>;
export type IncludedFeed = z.output<typeof includedFeedReply>;

/** What a page needs of a feed that it has not opened. An edit to an item's text leaves it as it is. */
export interface ListedFeed extends Pick<
  EditableFeed,
  'id' | 'name' | 'isMain' | 'isPublic' | 'timeZone' | 'maxItems'
> {
  itemCount: number;
  /** How many of its items have a theme other than the brand. */
  unbrandedCount: number;
  /** The feed that each of its including items names. */
  includes: string[];
  /** How many feeds include it directly, whether or not the reader may see them. */
  includerCount: number;
  /** Whether a public feed plays it, through items that are active. */
  isInPublicFeed: boolean;
}

/** One revision of a feed, as some audience may see it. */
export interface Feed extends z.output<typeof publicFeedReply> {
  /** Only in what paired screens are sent. It keeps them in step. */
  anchor?: Anchor;
}

/** With no shop, the answer for those that are no exception, such as one that is added later. */
export function isSoldOutIn({ stock }: FeedItem, shopId = ''): boolean {
  return stock !== undefined && stock.soldOut !== stock.exceptIn.includes(shopId);
}

/** With the hours and the pages that it has in one shop. */
export function itemIn(item: FeedItem, shopId = ''): FeedItem {
  const own = item.inShops?.find(({ shopIds }) => shopIds.includes(shopId));
  if (!own) return item;
  return { ...item, hours: own.hours, content: { ...item.content, pages: own.pages } };
}

/** An item that is included twice has one id, and two places in the loop. */
export const slotIdOf = ({ id, slotId = id }: FeedItem): string => slotId;
