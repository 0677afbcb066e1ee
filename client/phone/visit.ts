import { createContext, useContext } from 'react';
import type { CartSummary } from '#client/ordering/shop.ts';
import type { Menu } from '#shared/catalogue/product.ts';
import type { ShopFront } from '#shared/phone-orders/replies.ts';

/** What every part of the page may need. */
export interface Visit {
  shopId: string;
  /** The server's time, since a phone's may be wrong. */
  serverNow: () => number;
  /** The server has been out of reach for a few seconds. The page's frame says so. */
  isOffline: boolean;
  /** Fetches the shop and its menu again, as after a refusal. Never rejects. */
  refresh: () => Promise<void>;
}

export const VisitContext = createContext<Visit | undefined>(undefined);

export function useVisit(): Visit {
  const visit = useContext(VisitContext);
  if (!visit) throw new Error('This belongs inside the phone’s page.');
  return visit;
}

export interface CheckoutProps {
  /** Its `phoneOrders` is null if the owner has turned them off meanwhile. */
  shop: ShopFront;
  /** Whole, whatever the time. */
  menu: Menu;
  /** As the customer has agreed to it, with the offers of the pickup time. */
  cart: CartSummary & { remove: (lineId: string) => void };
  /** A slot's `at`, kept with the cart. Absent for as soon as possible. */
  pickupAt?: string;
  onPickupAt: (pickupAt: string | undefined) => void;
  /** Of the code that brought the customer here. */
  advertId?: string;
  /** Empties the cart and shows the order. */
  onPlaced: (secret: string) => void;
}

export interface StatusProps {
  /** Absent if it could not be had, as when phone orders are off. */
  shop?: ShopFront;
  /** Empty if the address has none. */
  secret: string;
}
