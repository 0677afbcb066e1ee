import { useMemo, type ReactElement, type ReactNode } from 'react';
import { useTopic } from '#client/data/live/use-topic.ts';
import { PricesContext, type Prices } from '#client/drawing/prices.ts';
import { PreviewSources } from '#client/stage/preview-sources.tsx';
import type { Catalogue } from '#shared/catalogue/catalogue.ts';
import { menuIn } from '#shared/catalogue/shop-menu.ts';
import type { Shop } from '#shared/screens/shop.ts';
import { ShopLook } from './shop-look.tsx';

interface PreviewContextProps {
  /** Of the feed. The business's, when absent. */
  timeZone?: string;
  children: ReactNode;
}

function pricesOf(catalogue: Catalogue, shops: Shop[] = []): Prices {
  return {
    menu: menuIn(catalogue, shops[0]),
    menuWith(offerId) {
      const offer = catalogue.offers?.find(({ id }) => id === offerId);
      if (!offer) return undefined;
      const shop = shops.find(({ id }) => offer.shopIds?.includes(id) ?? true);
      // A slide can be designed while its offer is paused.
      const offers = catalogue.offers?.map((each) =>
        each === offer ? { ...each, isPaused: false } : each,
      );
      return menuIn({ ...catalogue, offers }, shop);
    },
  };
}

/** Previews inside it are drawn as in the first shop, with its look, its prices and real entries. */
export function PreviewContext({ timeZone, children }: PreviewContextProps): ReactElement {
  const catalogue = useTopic('catalogue').snapshot;
  const shops = useTopic('shops').snapshot;
  const prices = useMemo(() => catalogue && pricesOf(catalogue, shops), [catalogue, shops]);
  return (
    <PricesContext value={prices}>
      <ShopLook>
        <PreviewSources timeZone={timeZone}>{children}</PreviewSources>
      </ShopLook>
    </PricesContext>
  );
}
