import type { z } from 'zod';
import type { Anchor } from './anchor.ts';
import type { feedReply, itemReply, publicFeedReply } from './replies.ts';

export type FeedItem = z.output<typeof itemReply>;
export type ItemContent = FeedItem['content'];
export type Stock = NonNullable<FeedItem['stock']>;
export type EditableFeed = z.output<typeof feedReply>;

/** One revision of a feed, as some audience may see it. */
export interface Feed extends z.output<typeof publicFeedReply> {
  /** Only in what paired screens are sent. It keeps them in step. */
  anchor?: Anchor;
}

/** With no shop, the answer for those that are no exception, such as one that is added later. */
export function isSoldOutIn({ stock }: FeedItem, shopId = ''): boolean {
  return stock !== undefined && stock.soldOut !== stock.exceptIn.includes(shopId);
}
