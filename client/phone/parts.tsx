// The views that are not needed to draw the menu, and so are fetched after it.
import { createElement, useEffect, type ComponentType, type ReactElement } from 'react';
import { lazyCode, useWanted, type LazyCode } from '#client/data/lazy-code.ts';
import { useHasLasted } from '#client/data/use-has-lasted.ts';
import { NoMenu } from './frame/no-menu.tsx';

const PATIENCE_MS = 8000;

const checkout = lazyCode('checkout', () => import('./checkout/checkout.tsx'));
const status = lazyCode('status', () => import('./status/status-page.tsx'));

function lazyView<Code, Props extends object>(
  code: LazyCode<Code>,
  pick: (loaded: Code) => ComponentType<Props>,
): ComponentType<Props> {
  return function LazyView(props: Props): ReactElement {
    const loaded = useWanted(code, true);
    const isLate = useHasLasted(!loaded, PATIENCE_MS);
    if (loaded) return createElement(pick(loaded), props);
    return <NoMenu problem={isLate ? 'unreachable' : undefined} />;
  };
}

export const LazyCheckout = lazyView(checkout, ({ Checkout }) => Checkout);
export const LazySettleOrder = lazyView(checkout, ({ SettleOrder }) => SettleOrder);
export const LazyStatus = lazyView(status, ({ StatusPage }) => StatusPage);

/** Whoever has begun a cart will soon want these, and may have a worse connection by then. */
export function useFetchAhead(isWanted: boolean): void {
  useEffect(() => {
    if (isWanted) void Promise.allSettled([checkout.load(), status.load()]);
  }, [isWanted]);
}
