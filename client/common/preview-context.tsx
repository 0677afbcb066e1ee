import { useMemo, type ReactElement, type ReactNode } from 'react';
import { useTopic } from '#client/data/live/use-topic.ts';
import { PricesContext } from '#client/drawing/prices.ts';
import { PreviewSources } from '#client/stage/preview-sources.tsx';
import { menuIn } from '#shared/catalogue/shop-menu.ts';
import { ShopLook } from './shop-look.tsx';

interface PreviewContextProps {
  /** Of the feed. The business's, when absent. */
  timeZone?: string;
  children: ReactNode;
}

/** Previews inside it are drawn as in the first shop, with its look, its prices and real entries. */
export function PreviewContext({ timeZone, children }: PreviewContextProps): ReactElement {
  const catalogue = useTopic('catalogue').snapshot;
  const shop = useTopic('shops').snapshot?.[0];
  const prices = useMemo(() => catalogue && { menu: menuIn(catalogue, shop) }, [catalogue, shop]);
  return (
    <PricesContext value={prices}>
      <ShopLook>
        <PreviewSources timeZone={timeZone}>{children}</PreviewSources>
      </ShopLook>
    </PricesContext>
  );
}
