import { useEffect, useRef, type ReactElement } from 'react';
import { ConnectionNotice } from '#client/common/connection-notice.tsx';
import { useTopic } from '#client/data/live/use-topic.ts';
import type { Shop } from '#shared/screens/shop.ts';
import { hasArrival } from './arrivals.ts';
import { Queue } from './queue.tsx';

interface LiveQueueProps {
  shop: Shop;
  onArrival: () => void;
}

export function LiveQueue({ shop, onArrival }: LiveQueueProps): ReactElement {
  const { connection, snapshot } = useTopic('orders', shop.id);

  const last = useRef(snapshot);
  useEffect(() => {
    if (last.current && snapshot && hasArrival(last.current, snapshot)) onArrival();
    last.current = snapshot;
  }, [snapshot, onArrival]);

  return (
    <>
      <ConnectionNotice subject="the orders" connection={connection} isLoaded={Boolean(snapshot)} />
      {snapshot && connection !== 'signed-out' && (
        <Queue queue={snapshot} timeZone={shop.timeZone} isOnline={connection === 'online'} />
      )}
    </>
  );
}
