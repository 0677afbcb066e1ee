import { useSearchParams } from 'react-router';
import { request } from '#client/lib/http.ts';
import { useAnswer } from '#client/lib/use-answer.ts';
import type { Shop } from '#shared/screens/shop.ts';

const listShops = (): Promise<Shop[]> => request('GET', '/api/shops');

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
