// The views that are not needed to draw the menu, and so are fetched after it.
import { useEffect, type ComponentType, type ReactElement } from 'react';
import { lazyCode, useWanted, type LazyCode } from '#client/data/lazy-code.ts';
import { useHasLasted } from '#client/data/use-has-lasted.ts';
import { NoMenu } from './frame/no-menu.tsx';
import type { CheckoutProps, StatusProps } from './visit.ts';

const PATIENCE_MS = 8000;

const checkout = lazyCode(
  'checkout',
  async () => (await import('./checkout/checkout.tsx')).Checkout,
);
const status = lazyCode(
  'status',
  async () => (await import('./status/status-page.tsx')).StatusPage,
);

function lazyView<Props extends object>(
  code: LazyCode<ComponentType<Props>>,
): ComponentType<Props> {
  return function LazyView(props: Props): ReactElement {
    const View = useWanted(code, true);
    const isLate = useHasLasted(!View, PATIENCE_MS);
    return View ? <View {...props} /> : <NoMenu problem={isLate ? 'unreachable' : undefined} />;
  };
}

export const LazyCheckout = lazyView<CheckoutProps>(checkout);
export const LazyStatus = lazyView<StatusProps>(status);

/** Whoever has begun a cart will soon want these, and may have a worse connection by then. */
export function useFetchAhead(isWanted: boolean): void {
  useEffect(() => {
    if (isWanted) void Promise.allSettled([checkout.load(), status.load()]);
  }, [isWanted]);
}
