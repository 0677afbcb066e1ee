import { lazyCode, useWanted } from '#client/data/lazy-code.ts';
import { useLook } from '#client/drawing/look.ts';
import { hasOrderingCode, productIdOf, type Content } from '#shared/content/content.ts';
import type { Offer } from '#shared/catalogue/offer.ts';

/** Only a shop that takes phone orders needs it. No slide waits for it. */
export const ORDERING_CODE = lazyCode('ordering-code', () => import('./part.tsx'));

export interface CodedItem {
  content: Content;
  /** A preview has none, so a scan of one is credited to no item. */
  itemId?: string;
}

/** An item's link, with all that draws it. */
export type Code = { link: string } & Awaited<ReturnType<typeof ORDERING_CODE.load>>;

/** Nothing unless the item has a code, its shop takes phone orders, and the drawing has come. */
export function useOrderingCode({ content, itemId }: CodedItem, offer?: Offer): Code | undefined {
  const { orderingUrl } = useLook();
  const url = hasOrderingCode(content) ? orderingUrl : undefined;
  const part = useWanted(ORDERING_CODE, Boolean(url));
  if (!url || !part) return undefined;
  return { ...part, link: part.linkOf(url, itemId, productIdOf(content), offer) };
}
