import { nanoid } from 'nanoid';
import { useState } from 'react';
import { acceptChanges, cartChanges } from '#shared/orders/cart-changes.ts';
import type { CartChange, OnSale } from '#shared/orders/cart-changes.ts';
import { addLine, changeQuantity, reprice, type Cart } from '#shared/orders/cart.ts';
import type { CartProps } from '../shop.ts';

interface AgreedCart extends OnSale, Omit<CartProps, 'onWeigh'> {
  /** How what is on sale now differs from what the customer has seen. */
  changes: CartChange[];
  accept: () => void;
}

/** Follows what is on sale at once, unless that would alter the cart: then it waits for `accept`. */
export function useCart({ products, currency }: OnSale): AgreedCart {
  const onSale = { products, currency };
  const [cart, setCart] = useState<Cart>([]);
  const [agreed, setAgreed] = useState(onSale);
  const lines = reprice(cart, agreed.products);
  const changes = cartChanges(lines, agreed, onSale);

  const isBehind = agreed.products !== products || agreed.currency !== currency;
  if (isBehind && changes.length === 0) setAgreed(onSale);

  return {
    ...agreed,
    lines,
    changes,
    onAdd(purchase) {
      const line = { ...purchase, id: nanoid() };
      setCart((before) => addLine(before, line));
    },
    onChange: (lineId, by) => setCart((before) => changeQuantity(before, lineId, by)),
    accept() {
      setCart(acceptChanges(cart, changes));
      setAgreed(onSale);
    },
  };
}
