import { useContext, useEffect, useState, type ReactElement } from 'react';
import { api } from '#client/data/http.ts';
import { PricesContext, type Prices } from '#client/drawing/prices.ts';
import type { Menu } from '#shared/catalogue/product.ts';

/** The thumbnails of one shop's screens share a request. */
const underWay = new Map<string | undefined, Promise<Menu>>();

async function fetchMenu(shopId?: string): Promise<Menu> {
  try {
    const id = shopId ?? (await api('GET /api/shops'))[0]?.id ?? '';
    return await api('GET /api/shops/:shopId/menu', { shopId: id });
  } finally {
    underWay.delete(shopId);
  }
}

interface ShopPricesProps {
  /** The first shop, when absent. */
  shopId?: string;
  children: ReactElement;
}

/** Gives a preview its prices. On a page that does not follow the catalogue, it reads them once. */
export function ShopPrices({ shopId, children }: ShopPricesProps): ReactElement {
  const followed = useContext(PricesContext);
  const [fetched, setFetched] = useState<Prices>();
  const isFollowed = followed !== undefined;

  useEffect(() => {
    if (isFollowed) return;
    const fetching = underWay.get(shopId) ?? fetchMenu(shopId);
    underWay.set(shopId, fetching);
    // The board then shows its title alone. The page says when the server is away.
    fetching.then(
      (menu) => setFetched({ menu }),
      () => undefined,
    );
  }, [isFollowed, shopId]);

  return <PricesContext value={followed ?? fetched}>{children}</PricesContext>;
}
