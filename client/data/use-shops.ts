import { useSearchParams } from 'react-router';
import type { Shop } from '#shared/screens/shop.ts';
import { request } from './http.ts';
import { useAnswer } from './use-answer.ts';

export const listShops = (): Promise<Shop[]> => request('GET', '/api/shops');

interface ShopChoice {
  /** Those that the user works in. */
  shops?: Shop[];
  error?: string;
  chosen?: Shop;
  choose: (shopId: string) => void;
}

/** The choice is kept in the address, so that it outlasts a reload and can be bookmarked. */
export function useShops(): ShopChoice {
  const { answer: shops, error } = useAnswer(listShops);
  const [query, setQuery] = useSearchParams();
  return {
    shops,
    error,
    chosen: shops?.find(({ id }) => id === query.get('shop')),
    choose: (shop) => setQuery(shop ? { shop } : {}, { replace: true }),
  };
}
