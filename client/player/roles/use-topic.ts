import { useEffect, useState } from 'react';
import { keepFollowing } from '#client/data/follow.ts';
import type { Menu } from '#shared/catalogue/product.ts';
import type { PickupBoard } from '#shared/orders/order.ts';
import type { PairedView } from '../paired/paired-session.ts';

interface Topics {
  menu: Menu;
  pickup: PickupBoard;
}

export interface Heard<Value> {
  value?: Value;
  /** It came over the connection that is open now. */
  isCurrent: boolean;
}

/** Follows the screen's shop, wherever the screen is moved. */
export function useTopic<Topic extends keyof Topics>(
  { socket, setup }: PairedView,
  topic: Topic,
): Heard<Topics[Topic]> & { askAgain: () => void } {
  const [heard, setHeard] = useState<Heard<Topics[Topic]>>({ isCurrent: false });
  const [round, setRound] = useState(0);
  const shopId = setup?.shopId;

  useEffect(() => {
    // Socket.IO's types cannot pair a generic event with its listener.
    const event = `${topic}-changed` as 'menu-changed';
    const hear = (value: unknown): void =>
      setHeard({ value: value as Topics[Topic], isCurrent: true });
    const lose = (): void => setHeard(({ value }) => ({ value, isCurrent: false }));
    socket.on(event, hear).on('disconnect', lose);
    const stop = keepFollowing(socket, `follow-${topic}`);
    return () => {
      stop();
      socket.off(event, hear).off('disconnect', lose);
    };
  }, [socket, topic, shopId, round]);

  return { ...heard, askAgain: () => setRound((before) => before + 1) };
}
