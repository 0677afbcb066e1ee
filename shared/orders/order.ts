import type { Unit } from '../catalogue/product.ts';
import type { Currency } from '../core/money.ts';

export const ORDER_STATUSES = ['new', 'preparing', 'ready', 'collected', 'cancelled'] as const;
export type OrderStatus = (typeof ORDER_STATUSES)[number];

export const OPEN_STATUSES = ['new', 'preparing', 'ready'] as const;
export const FINISHED_STATUSES = ['collected', 'cancelled'] as const;

export const isOpen = ({ status }: Pick<Order, 'status'>): boolean =>
  OPEN_STATUSES.some((each) => each === status);

/** Copied from the catalogue, so that no later edit changes an order. */
export interface OrderLine {
  id: string;
  productId: string;
  name: string;
  unit: Unit;
  /** Pieces, or grams. */
  quantity: number;
  priceCents: number;
  totalCents: number;
}

export interface Order {
  id: string;
  shopId: string;
  /** The shop's own date when it was placed. */
  day: string;
  /** From 1, for each shop and each of its days. */
  number: number;
  status: OrderStatus;
  /** Its status before the last move, to which an undo returns it. */
  movedFrom?: OrderStatus;
  lines: OrderLine[];
  totalCents: number;
  /** Something in it is still to be weighed. */
  isEstimate: boolean;
  currency: Currency;
  placedAt: string;
  readyAt: string | null;
}

export interface MovedOrder extends Order {
  /** Another request had given it this status, so this one changed nothing. */
  wasAlready: boolean;
}

export interface OrderPage {
  orders: Order[];
  /** The cursor for the orders that are older than these, if there are any. */
  next: string | null;
}

/** One shop's counter. */
export interface OrderQueue {
  shopId: string;
  /** Those that are open, oldest first, and then the few that were last finished, latest first. */
  orders: Order[];
  /** Older ones are open too, and come in as these are finished. */
  hasMore: boolean;
}

/** All that a pickup screen is told. Oldest first. */
export interface PickupBoard {
  preparing: number[];
  ready: number[];
}
