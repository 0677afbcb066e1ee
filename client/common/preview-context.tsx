import { useMemo, type ReactElement, type ReactNode } from 'react';
import { useTopic } from '#client/data/live/use-topic.ts';
import { PricesContext } from '#client/drawing/prices.ts';
import { PreviewSources } from '#client/stage/preview-sources.tsx';
import { menuOf } from '#shared/catalogue/catalogue.ts';
import { ShopLook } from './shop-look.tsx';

interface PreviewContextProps {
  /** Of the feed. The business's, when absent. */
  timeZone?: string;
  children: ReactNode;
}

/** Previews inside it are drawn as in the first shop, with its look, its prices and real entries. */
export function PreviewContext({ timeZone, children }: PreviewContextProps): ReactElement {
  const catalogue = useTopic('catalogue').snapshot;
  const shopId = useTopic('shops').snapshot?.[0]?.id ?? '';
  const prices = useMemo(
    () => catalogue && { menu: menuOf(catalogue, shopId) },
    [catalogue, shopId],
  );
  return (
    <PricesContext value={prices}>
      <ShopLook>
        <PreviewSources timeZone={timeZone}>{children}</PreviewSources>
      </ShopLook>
    </PricesContext>
  );
}
