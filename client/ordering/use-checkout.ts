import { nanoid } from 'nanoid';
import { useEffect, useEffectEvent, useState } from 'react';
import { explain } from '#client/lib/http.ts';
import { OrderInDoubt, type CartSummary, type Receipt, type Shop } from './shop.ts';

const SUBMIT_FAILED = 'We couldn’t place your order. Your cart is still here, so please try again.';
/** How long a connection must have been back before an order in doubt is checked again. */
const SETTLE_MS = 300;

interface Progress {
  busy?: boolean;
  /** The order may have been placed, so the cart has to stay as it was sent. */
  isInDoubt?: boolean;
  /** Why it is certain that no order was placed. */
  error?: string;
  confirmed?: CartSummary & { receipt: Receipt };
}

interface Checkout extends Progress {
  submit: () => void;
  forgetError: () => void;
}

/** Submits one customer's cart, as often as it takes to learn what became of it. */
export function useCheckout(shop: Shop, { lines, currency }: CartSummary): Checkout {
  const [key] = useState(() => nanoid());
  const [progress, setProgress] = useState<Progress>({});
  const { busy, isInDoubt = false } = progress;

  function submit(): void {
    if (busy) return;
    setProgress({ busy: true, isInDoubt });
    shop.onSubmit(lines, { key, currency, isInDoubt }).then(
      (receipt) => setProgress({ confirmed: { receipt, lines, currency } }),
      (error: unknown) =>
        setProgress(
          error instanceof OrderInDoubt
            ? { isInDoubt: true }
            : { error: explain(error, SUBMIT_FAILED) },
        ),
    );
  }

  const settleDoubt = useEffectEvent(() => isInDoubt && submit());
  useEffect(() => {
    if (shop.isOffline) return undefined;
    const timer = setTimeout(() => settleDoubt(), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [shop.isOffline]);

  return { ...progress, submit, forgetError: () => setProgress({}) };
}
