import { Printer, ReceiptText, Scale, ShoppingBag, Undo2, X } from 'lucide-react';
import type { Action } from '#client/ui/buttons/menu.tsx';
import { t } from '#client/ui/language/t.ts';
import { OPEN_STATUSES, type Order, type TicketKind } from '#shared/orders/order.ts';
import { isWeighed } from '#shared/orders/pricing.ts';
import type { Move } from './use-move.ts';
import type { ViewProps } from './view-props.ts';
import type { Weigh } from './weighing/use-weighing.tsx';

export function printActions(order: Order, print: ViewProps['print']): Action[] {
  const has = (kind: TicketKind): boolean => order.printed?.includes(kind) ?? false;
  return [
    {
      label: t(has('customer') ? 'Reprint the customer’s ticket' : 'Print the customer’s ticket'),
      icon: ReceiptText,
      run: () => print(order, 'customer'),
    },
    {
      label: t(has('counter') ? 'Reprint the counter’s ticket' : 'Print the counter’s ticket'),
      icon: Printer,
      run: () => print(order, 'counter'),
    },
  ];
}

export function weighActions(order: Order, weigh: Weigh): Action[] {
  const { lines } = order;
  return lines
    .filter(({ unit }) => isWeighed(unit))
    .map((line) => ({
      // Numbered, since one product may be on several lines.
      label: t('Weigh line {line}: {product}', {
        line: lines.indexOf(line) + 1,
        product: line.name,
      }),
      icon: Scale,
      run: () => weigh(order, line),
    }));
}

export function otherMoves(order: Order, move: Move): Action[] {
  const earlier = OPEN_STATUSES.slice(
    0,
    OPEN_STATUSES.findIndex((each) => each === order.status),
  );
  const actions = earlier.map((status) => ({
    label: t(status === 'new' ? 'Back to new' : 'Back to preparing'),
    icon: Undo2,
    run: () => void move(order, status),
  }));
  // Marking it ready on the way would give it a time to ready that nobody measured.
  if (order.status !== 'ready') {
    actions.push({
      label: t('Mark collected'),
      icon: ShoppingBag,
      run: () => void move(order, 'collected'),
    });
  }
  return [
    ...actions,
    { label: t('Cancel order'), icon: X, run: () => void move(order, 'cancelled') },
  ];
}
