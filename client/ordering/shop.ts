import type { ReactNode } from 'react';
import type { Product } from '#shared/catalogue/product.ts';
import type { Message } from '#shared/core/message.ts';
import type { Currency } from '#shared/core/money.ts';
import type { OnSale } from '#shared/orders/cart-changes.ts';
import type { Cart, CartLine, Purchase } from '#shared/orders/cart.ts';
import type { Order } from '#shared/orders/order.ts';
import type { Step } from './steps/steps.ts';

export interface Receipt {
  /** What happens next, shown under the confirmation. */
  note: Message;
  /** The order as it was taken, if one really was. */
  order?: Pick<Order, 'number' | 'totalCents' | 'currency'>;
}

export interface Attempt {
  /** The same for every submission of one customer's cart, so that at most one of them counts. */
  key: string;
  /** The currency in which the customer saw the prices. */
  currency: Currency;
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

export interface Shop extends OnSale {
  name: string;
  tagline: string;
  /** The review step is added after these. */
  steps: readonly Step[];
  /** The cart is locked until this settles, and kept if it rejects. */
  onSubmit: (lines: Cart, attempt: Attempt) => Promise<Receipt>;
  /** No order can be sent at the moment. */
  isOffline?: boolean;
  /** The shop is outside its opening hours. */
  isClosed?: boolean;
  /** The customer has gone. Without this, the kiosk waits on its first step for the next. */
  onDeserted?: () => void;
  /** Someone has started a new order from the last one’s confirmation. */
  onNextCustomer?: () => void;
  /** The demo’s own look. A real shop has its brand instead. */
  hasAwning?: boolean;
  languageSwitch?: ReactNode;
  /** A narrow screen shows only its icon, so its words belong in a `span`. */
  headerAction?: ReactNode;
}

/** What every view of the cart needs. */
export interface CartProps {
  lines: Cart;
  currency: Currency;
  onAdd: (purchase: Purchase) => void;
  onChange: (lineId: string, change: number) => void;
  /** Asks how much is wanted of something that is sold by weight. */
  onWeigh: (productId: string, lineId?: string) => void;
}

export interface ProductProps extends CartProps {
  product: Product;
  /** Absent while none is in the cart. */
  line?: CartLine;
}

export type CartSummary = Pick<CartProps, 'lines' | 'currency'>;
