import { useState, type ReactElement } from 'react';
import { isUnweighed } from '#client/tickets/order-words.ts';
import type { Order, OrderLine } from '#shared/orders/order.ts';
import { latestOf, type Listed } from '../use-move.ts';
import { WeighDialog } from './weigh-dialog.tsx';

/** Without a line, the first that is still to be weighed. */
export type Weigh = (order: Order, line?: OrderLine) => void;

/** The dialog follows its order in the queue, and outlasts its place there. */
export function useWeighing(queue: Listed): [ReactElement | undefined, Weigh] {
  const [opened, setOpened] = useState<{ order: Order; lineId?: string }>();
  const order = opened && latestOf(opened.order, queue);
  const line = order?.lines.find(({ id }) => id === opened?.lineId);
  // A late reply must not close the dialog of the next line.
  const close = (): void => setOpened((current) => (current === opened ? undefined : current));

  return [
    order && line && <WeighDialog key={line.id} order={order} line={line} onClose={close} />,
    (of, chosen = of.lines.find(isUnweighed)) => setOpened({ order: of, lineId: chosen?.id }),
  ];
}
