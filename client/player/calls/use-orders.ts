import { useEffect, useRef, useState } from 'react';
import type { PickupBoard } from '#shared/orders/order.ts';
import type { PairedView } from '../paired/paired-session.ts';
import { useTopic } from '../roles/use-topic.ts';

const STAND_OUT_MS = 20_000;

/** The numbers that have just become ready. Those in the first list were ready already. */
function useNewlyReady(ready: number[] | undefined): number[] {
  const known = useRef(ready);
  const [newlyReady, setNewlyReady] = useState<number[]>([]);

  useEffect(() => {
    const before = known.current;
    known.current = ready;
    const added = before && ready ? ready.filter((number) => !before.includes(number)) : [];
    if (added.length === 0) return;
    setNewlyReady((others) => [...others, ...added]);
    setTimeout(() => setNewlyReady((all) => all.slice(added.length)), STAND_OUT_MS);
  }, [ready]);

  return newlyReady;
}

/** The shop's order numbers. Nothing while they may be out of date. */
export function useOrders(
  view: PairedView,
): { board: PickupBoard; newlyReady: number[] } | undefined {
  const { value: board, isCurrent } = useTopic(view, 'pickup');
  const newlyReady = useNewlyReady(board?.ready);
  return board && isCurrent ? { board, newlyReady } : undefined;
}
