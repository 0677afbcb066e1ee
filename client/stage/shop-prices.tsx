import { useQuery } from '@tanstack/react-query';
import { useContext, type ReactElement } from 'react';
import { api } from '#client/data/http.ts';
import { queryClient } from '#client/data/use-api.ts';
import { PricesContext, type Prices } from '#client/drawing/prices.ts';

async function fetchPrices(shopId?: string): Promise<Prices> {
  const id = shopId ?? (await api('GET /api/shops'))[0]?.id ?? '';
  return { menu: await api('GET /api/shops/:shopId/menu', { shopId: id }) };
}

interface ShopPricesProps {
  /** The first shop, when absent. */
  shopId?: string;
  children: ReactElement;
}

/** Gives a preview its prices. On a page that does not follow the catalogue, it reads them once. */
export function ShopPrices({ shopId, children }: ShopPricesProps): ReactElement {
  const followed = useContext(PricesContext);
  // Not `useApi`, since the thumbnails of one shop's screens share a request. If it fails, the
  // board shows its title alone. The page says when the server is away.
  const { data: fetched } = useQuery(
    { queryKey: ['prices', shopId], queryFn: () => fetchPrices(shopId), enabled: !followed },
    queryClient,
  );
  return <PricesContext value={followed ?? fetched}>{children}</PricesContext>;
}
