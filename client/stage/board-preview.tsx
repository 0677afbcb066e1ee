import { useContext, useEffect, useState, type ReactElement } from 'react';
import { request } from '#client/data/http.ts';
import type { Menu } from '#shared/catalogue/product.ts';
import type { MenuBoard } from '#shared/content/content.ts';
import type { Shop } from '#shared/screens/shop.ts';
import { PricesContext, type Prices } from '#client/drawing/prices.ts';
import { BoardSlide } from '#client/content-types/menu/slide.tsx';

/** The thumbnails of one shop's screens share a request. */
const underWay = new Map<string | undefined, Promise<Menu>>();

async function fetchMenu(shopId?: string): Promise<Menu> {
  try {
    const id = shopId ?? (await request<Shop[]>('GET', '/api/shops'))[0]?.id;
    return await request<Menu>('GET', `/api/shops/${id}/menu`);
  } finally {
    underWay.delete(shopId);
  }
}

interface BoardPreviewProps {
  content: MenuBoard;
  /** The first shop, when absent. */
  shopId?: string;
  elapsedMs?: () => number;
}

/** A board in the app. On a page that does not follow the catalogue, it reads the menu once. */
export function BoardPreview({ shopId, ...slide }: BoardPreviewProps): ReactElement {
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

  return (
    <PricesContext value={followed ?? fetched}>
      <BoardSlide {...slide} />
    </PricesContext>
  );
}
