import { nanoid } from 'nanoid';
import { useEffect, useState } from 'react';
import type { Message } from '#shared/core/message.ts';
import { OrderInDoubt, type CartSummary, type Doubt, type Receipt, type Shop } from '../shop.ts';
import { whyNotPlaced } from './failure.ts';

const LOOK_AGAIN_MS = 1000;

interface Progress {
  busy?: boolean;
  /** No answer came, so the cart has to stay as it was sent. */
  doubt?: Doubt;
  lookUp?: OrderInDoubt['lookUp'];
  /** Why it is certain that no order was placed. */
  error?: Message;
  receipt?: Receipt;
  /** The cart as it was last sent. */
  sent?: CartSummary;
}

interface Checkout extends Progress {
  submit: () => void;
  forgetError: () => void;
}

/** Only `submit` sends the cart. The customer may have left, so all else only looks the order up. */
export function useCheckout(shop: Shop, sent: CartSummary, name: string): Checkout {
  const [key] = useState(() => nanoid());
  const [progress, setProgress] = useState<Progress>({});
  const { busy, doubt, lookUp } = progress;

  function submit(): void {
    if (busy) return;
    const attempt = { key, terms: sent.onSale, name, isInDoubt: doubt === 'unknown' };
    setProgress({ busy: true, doubt: doubt && 'unknown' });
    shop.onSubmit(sent.lines, attempt).then(
      (receipt) => setProgress({ sent, receipt }),
      (error: unknown) =>
        setProgress(
          error instanceof OrderInDoubt
            ? { sent, doubt: 'unknown', lookUp: error.lookUp }
            : { error: whyNotPlaced(error) },
        ),
    );
  }

  // It goes on after `not-placed`, in case a stalled database was still storing the order.
  useEffect(() => {
    if (!lookUp) return undefined;
    let isWanted = true;
    let timer: number | undefined;
    const look = async (): Promise<void> => {
      const found = await lookUp();
      if (!isWanted) return;
      if (typeof found === 'object')
        return setProgress((before) => ({ sent: before.sent, receipt: found }));
      if (found === 'not-placed') setProgress((before) => ({ ...before, doubt: found }));
      timer = window.setTimeout(() => void look(), LOOK_AGAIN_MS);
    };
    void look();
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [lookUp]);

  return { ...progress, submit, forgetError: () => setProgress({}) };
}
