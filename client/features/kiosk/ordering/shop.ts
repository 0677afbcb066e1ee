import type { ReactNode } from 'react';
import type { CartLine } from '#shared/shop/cart.ts';
import type { Currency } from '#shared/shop/money.ts';
import type { Product } from '#shared/shop/product.ts';
import type { Step } from './steps.ts';

export interface Receipt {
  /** What happens next, shown under the confirmation. */
  note: string;
}

export interface Shop {
  name: string;
  tagline: string;
  products: readonly Product[];
  /** The review step is added after these. */
  steps: readonly Step[];
  currency: Currency;
  /** The cart is locked until this settles, and kept if it rejects. */
  onSubmit: (lines: readonly CartLine[]) => Promise<Receipt>;
  /** A narrow screen shows only its icon, so its words belong in a `span`. */
  headerAction?: ReactNode;
}

/** What every view of the cart needs. */
export interface CartProps {
  lines: readonly CartLine[];
  currency: Currency;
  onChange: (productId: string, change: number) => void;
}
