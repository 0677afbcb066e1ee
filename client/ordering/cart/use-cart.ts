import { useState } from 'react';
import { acceptChanges, cartChanges } from '#shared/orders/cart-changes.ts';
import type { CartChange, Offer } from '#shared/orders/cart-changes.ts';
import { cartLines, changeQuantity, EMPTY_CART, type CartLine } from '#shared/orders/cart.ts';

interface AgreedCart extends Offer {
  lines: CartLine[];
  /** What stands between the offer that the customer has seen and the present one. */
  changes: CartChange[];
  change: (productId: string, by: number) => void;
  accept: () => void;
}

/** Follows the offer at once, unless that would alter the cart: then it waits for `accept`. */
export function useCart({ products, currency }: Offer): AgreedCart {
  const [cart, setCart] = useState(EMPTY_CART);
  const [agreed, setAgreed] = useState({ products, currency });
  const offer = { products, currency };
  const lines = cartLines(cart, agreed.products);
  const changes = cartChanges(lines, agreed.currency, offer);

  const isBehind = agreed.products !== products || agreed.currency !== currency;
  if (isBehind && changes.length === 0) setAgreed(offer);

  return {
    ...agreed,
    lines,
    changes,
    change: (productId, by) => setCart((before) => changeQuantity(before, productId, by)),
    accept() {
      setCart(acceptChanges(cart, changes));
      setAgreed(offer);
    },
  };
}
