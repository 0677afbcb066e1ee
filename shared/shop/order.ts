import type { Currency } from './money.ts';
import type { Unit } from './product.ts';

export const ORDER_STATUSES = ['new', 'preparing', 'ready', 'collected', 'cancelled'] as const;
export type OrderStatus = (typeof ORDER_STATUSES)[number];

/** Copied from the catalogue, so that no later edit changes an order. */
export interface OrderLine {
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
  /** From 1, for each shop and each of its days. */
  number: number;
  status: OrderStatus;
  lines: OrderLine[];
  totalCents: number;
  /** Something in it is still to be weighed. */
  isEstimate: boolean;
  currency: Currency;
  placedAt: string;
  readyAt: string | null;
}

/** One shop's counter. */
export interface OrderQueue {
  shopId: string;
  /** Those that are open, and the few that were last finished. Oldest first. */
  orders: Order[];
}

/** All that a pickup screen is told. Oldest first. */
export interface PickupBoard {
  preparing: number[];
  ready: number[];
}
