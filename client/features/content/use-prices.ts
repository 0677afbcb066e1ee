import { useMemo, useState } from 'react';
import { useStore } from 'zustand';
import type { Prices } from '#client/drawing/prices.ts';
import { menuOf } from '#shared/catalogue/catalogue.ts';
import type { FeedStore } from './use-feed-store.ts';

/** The first shop's, which is what previews show. */
export function usePrices(store: FeedStore): Prices | undefined {
  const catalogue = useStore(store, (state) => state.catalogue);
  const heardId = useStore(store, (state) => state.fleet?.shops[0]?.id);
  // The fleet is forgotten while the connection is down.
  const [shopId, setShopId] = useState(heardId);
  if (heardId && heardId !== shopId) setShopId(heardId);
  return useMemo(() => catalogue && { menu: menuOf(catalogue, shopId ?? '') }, [catalogue, shopId]);
}
