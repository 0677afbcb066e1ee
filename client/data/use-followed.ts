import { useEffect, useState } from 'react';
import type { Catalogue } from '#shared/catalogue/catalogue.ts';
import type { Menu } from '#shared/catalogue/product.ts';
import type { RefusalBody } from '#shared/core/refusal.ts';
import type { OrderQueue } from '#shared/orders/order.ts';
import type { FleetConnection } from './fleet/fleet-store.ts';
import { keepFollowing } from './follow.ts';
import { useEditorStore } from './use-editor-store.ts';

interface Topics {
  catalogue: Catalogue;
  menu: Menu;
  orders: OrderQueue;
}

export interface Followed<Snapshot> {
  connection: FleetConnection;
  /** Absent until the server has answered. The last one stays while the connection is down. */
  snapshot?: Snapshot;
}

/** The catalogue, or one shop's menu or orders, kept current while the component is mounted. */
export function useFollowed<Topic extends keyof Topics>(
  topic: Topic,
  shopId?: string,
): Followed<Topics[Topic]> {
  const socket = useEditorStore((made) => made);
  const [heard, setHeard] = useState<Followed<Topics[Topic]>>({ connection: 'connecting' });

  useEffect(() => {
    const onSnapshot = (snapshot: Topics[Topic]): void =>
      setHeard({ connection: 'online', snapshot });
    const onFault = (fault: string | (Error & { data?: RefusalBody })): void => {
      const isOut = typeof fault !== 'string' && fault.data?.code === 'unauthenticated';
      setHeard((before) => ({ ...before, connection: isOut ? 'signed-out' : 'offline' }));
    };
    const event: string = `${topic}-changed`;
    socket.on(event, onSnapshot).on('disconnect', onFault).on('connect_error', onFault);
    const stop = keepFollowing(socket, `follow-${topic}`, { shopId });
    return () => {
      stop();
      socket.off(event, onSnapshot).off('disconnect', onFault).off('connect_error', onFault);
    };
  }, [socket, topic, shopId]);

  const { snapshot } = heard;
  const isOfAnotherShop = snapshot && 'shopId' in snapshot && snapshot.shopId !== shopId;
  return isOfAnotherShop ? { connection: 'connecting' } : heard;
}
