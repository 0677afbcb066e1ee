import { useMemo, useState, type ReactElement } from 'react';
import { createRoot } from 'react-dom/client';
// First, so that the parts' own styles win over its defaults.
import { Frame } from './frame/frame.tsx';
import { LookContext } from '#client/drawing/look.ts';
import { ErrorBoundary } from '#client/stage/error-boundary.tsx';
import { guardPresses } from '#client/ui/guards/press-guard.ts';
import type { Translate } from '#shared/core/message.ts';
import { useKeptCart } from './cart/kept-cart.ts';
import { usePendingOrder } from './checkout/pending.ts';
import { Header } from './frame/header.tsx';
import { NoMenu } from './frame/no-menu.tsx';
import { LinkContext } from './link/use-topic.ts';
import { followHistory, openStatus, usePlace } from './navigation.ts';
import { Ordering } from './ordering.tsx';
import { LazySettleOrder, LazyStatus } from './parts.tsx';
import type { Start } from './start.ts';
import { useShop } from './use-shop.ts';
import { useWords } from './use-words.ts';
import { VisitContext } from './visit.ts';

interface PageProps {
  shopId: string;
  start: Start;
  words: Translate;
}

const CRASHED = (
  <Frame>
    <NoMenu problem="crashed" />
  </Frame>
);

function Page({ shopId, start, words }: PageProps): ReactElement {
  const { secret } = usePlace();
  const { shop, menu, problem, visit, link } = useShop(shopId, start, secret);
  const [t, onLocale] = useWords(words, shop?.look);
  const { businessName, brand, isLanguageAssumed } = shop?.look ?? {};
  const look = useMemo(
    () => ({ t, businessName, brand, isLanguageAssumed }),
    [t, businessName, brand, isLanguageAssumed],
  );

  const [, changeCart] = useKeptCart(shopId);
  // With no menu there is no checkout, yet an order that was on its way must be accounted for.
  const [wasPending] = useState(usePendingOrder(shopId));

  function onPlaced(placed: string): void {
    openStatus(placed);
    changeCart(() => undefined);
  }

  function content(): ReactElement {
    if (secret !== undefined) return <LazyStatus key={secret} shop={shop} secret={secret} />;
    if (shop && menu) return <Ordering shop={shop} menu={menu} onPlaced={onPlaced} />;
    if (problem === 'off' && wasPending) return <LazySettleOrder onPlaced={onPlaced} />;
    return <NoMenu problem={shop?.phoneOrders === null ? 'off' : problem} />;
  }

  return (
    <VisitContext value={visit}>
      <LinkContext value={link}>
        <LookContext value={look}>
          <ErrorBoundary fallback={CRASHED}>
            <Frame header={shop && <Header shop={shop} onLocale={onLocale} />}>{content()}</Frame>
          </ErrorBoundary>
        </LookContext>
      </LinkContext>
    </VisitContext>
  );
}

export function showPage(props: PageProps): void {
  followHistory();
  guardPresses();
  const root = document.getElementById('root');
  if (root) createRoot(root).render(<Page {...props} />);
}
