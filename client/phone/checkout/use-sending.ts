import { useEffect, useEffectEvent, useState } from 'react';
import { createRetry } from '#client/data/retry.ts';
import { useLook } from '#client/drawing/look.ts';
import { msg, type Message } from '#shared/core/message.ts';
import { rememberOrder } from '../status/placed-orders.ts';
import { useVisit } from '../visit.ts';
import { detailsAt } from './details.ts';
import { attemptAt, usePendingOrder, type Outgoing } from './pending.ts';
import { createSender } from './sender.ts';

const LOOK_AGAIN_MS = [1000, 4000] as const;
const FAILED = msg('We couldn’t place your order. Your cart is still here, so please try again.');

export interface Sending {
  /** An order is on its way, or in doubt. */
  isPending: boolean;
  /** This page is waiting for the answer to its own press. */
  isBusy: boolean;
  /** Why the last order was certainly not placed. */
  failure?: Message;
  send: (order: Outgoing) => void;
  resend: () => void;
  forgetFailure: () => void;
}

/** Only a press sends the order. The customer may have given up, so all else only looks it up. */
export function useSending(onPlaced: (secret: string) => void): Sending {
  const { shopId, serverNow, refresh } = useVisit();
  const { locale } = useLook().t;
  const isPending = usePendingOrder(shopId);
  const [requests, setRequests] = useState(0);
  const [failure, setFailure] = useState<Message>();
  const [wasPending, setWasPending] = useState(isPending);
  const isBusy = requests > 0;

  // Another tab may have been the one to learn that it failed.
  if (wasPending !== isPending) {
    setWasPending(isPending);
    if (isPending) setFailure(undefined);
    else if (attemptAt(shopId).read()) setFailure((known) => known ?? FAILED);
  }

  const sender = createSender({
    shopId,
    serverNow,
    locale,
    onPlaced(order, { names }) {
      const secret = order.statusUrl.slice(order.statusUrl.indexOf('#') + 1);
      rememberOrder(secret, order, names);
      onPlaced(secret);
      detailsAt(shopId).write(undefined);
    },
    onFailed(reason) {
      setFailure(reason);
      void refresh();
    },
  });

  function wait(request: Promise<void>): void {
    setRequests((count) => count + 1);
    void request.finally(() => setRequests((count) => count - 1));
  }

  const lookUp = useEffectEvent(sender.lookUp);
  useEffect(() => {
    if (!isPending || isBusy) return undefined;
    let isWanted = true;
    const retry = createRetry(look, ...LOOK_AGAIN_MS);
    async function look(): Promise<void> {
      await lookUp();
      if (isWanted) retry.later();
    }
    void look();
    return () => {
      isWanted = false;
      retry.cancel();
    };
  }, [isPending, isBusy]);

  return {
    isPending,
    isBusy,
    failure,
    send: (order) => wait(sender.send(order)),
    resend: () => wait(sender.resend()),
    forgetFailure: () => setFailure(undefined),
  };
}
