import type { Order, TicketKind } from '#shared/orders/order.ts';
import type { Shop } from '#shared/screens/shop.ts';

/** What both of the counter's tabs are given. */
export interface ViewProps {
  shop: Shop;
  now: number;
  today: string;
  isOnline: boolean;
  print: (order: Order, kind: TicketKind) => void;
}
