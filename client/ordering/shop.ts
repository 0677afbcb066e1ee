import type { ReactNode } from 'react';
import type { Product } from '#shared/catalogue/product.ts';
import type { Message } from '#shared/core/message.ts';
import type { Cart, Purchase } from '#shared/orders/cart.ts';
import type { OnSale, Terms } from '#shared/orders/on-sale.ts';
import type { Order } from '#shared/orders/order.ts';
import type { PricedCart } from '#shared/orders/price-cart.ts';

export interface Receipt {
  /** What happens next, shown under the confirmation. */
  note: Message;
  /** The order as it was taken, if one really was. */
  order?: Order;
}

export interface Attempt {
  /** The same for every submission of one customer's cart, so that at most one of them counts. */
  key: string;
  /** Those on which the customer saw the cart priced. */
  terms: Terms;
  /** The customer's, if they gave one. */
  name?: string;
  /** An earlier submission may have got through. */
  isInDoubt: boolean;
}

/** `not-placed`: the order is not there, and whatever was sent would now be refused. */
export type Doubt = 'unknown' | 'not-placed';

/** Thrown by `onSubmit` when the order may have been placed, or may not. */
export class OrderInDoubt extends Error {
  /** Places nothing and never rejects. Absent when no answer could be trusted. */
  readonly lookUp?: () => Promise<Receipt | Doubt>;

  constructor(lookUp?: OrderInDoubt['lookUp']) {
    super();
    this.lookUp = lookUp;
  }
}

/** A tab or a step, which offers the products of one group. */
export interface Section {
  group: string;
  label: string;
  /** Longer, above the products. The label, when absent. */
  title?: string;
  /** The group's names in other languages, for a search. */
  otherNames?: string[];
}

export interface Shop {
  name: string;
  tagline: string;
  onSale: OnSale;
  sections: readonly Section[];
  /** The demo goes through its sections in turn, under an awning, and takes no notes or names. */
  isDemo?: boolean;
  /** The cart is locked until this settles, and kept if it rejects. */
  onSubmit: (lines: Cart, attempt: Attempt) => Promise<Receipt>;
  /** The ids of what is often bought with these products, best first. */
  boughtWith?: (productIds: string[]) => string[];
  /** Drawn on the confirmation. */
  ticket?: (order: Order) => ReactNode;
  /** No order can be sent at the moment. */
  isOffline?: boolean;
  /** The shop is outside its opening hours. */
  isClosed?: boolean;
  /** The customer has gone. Without this, the kiosk waits at its first section for the next. */
  onDeserted?: () => void;
  /** Someone has started a new order from the last one’s confirmation. */
  onNextCustomer?: () => void;
  languageSwitch?: ReactNode;
  /** A narrow screen shows only its icon, so its words belong in a `span`. */
  headerAction?: ReactNode;
}

/** A cart, and what it comes to. */
export interface CartSummary {
  lines: Cart;
  onSale: OnSale;
  priced: PricedCart;
}

/** What every view of the cart needs. */
export interface CartProps extends CartSummary {
  takesNotes: boolean;
  onAdd: (purchase: Purchase) => void;
  onChange: (lineId: string, change: number) => void;
  /** Asks for the choices, amount and note of a new line, or of one that is in the cart. */
  onOpen: (product: Product, lineId?: string) => void;
}

export interface ProductProps extends CartProps {
  product: Product;
}
