import { nanoid } from 'nanoid';
import { useMemo, useState } from 'react';
import { acceptChanges, cartChanges, type CartChange } from '#shared/orders/cart-changes.ts';
import { addLine, changeQuantity, replaceLine, reprice } from '#shared/orders/cart.ts';
import type { Cart, Purchase } from '#shared/orders/cart.ts';
import type { OnSale } from '#shared/orders/on-sale.ts';
import { priceCart } from '#shared/orders/price-cart.ts';
import type { CartProps } from '../shop.ts';

interface AgreedCart extends Omit<CartProps, 'onOpen' | 'takesNotes'> {
  onReplace: (lineId: string, purchase: Purchase) => void;
  /** How what is on sale now differs from what the customer has seen. */
  changes: CartChange[];
  accept: () => void;
}

/** Follows what is on sale at once, unless that would alter the cart: then it waits for `accept`. */
export function useCart(onSale: OnSale): AgreedCart {
  const [cart, setCart] = useState<Cart>([]);
  const [agreed, setAgreed] = useState(onSale);
  const lines = useMemo(() => reprice(cart, agreed.products), [cart, agreed]);
  const priced = useMemo(() => priceCart(lines, agreed), [lines, agreed]);

  const isBehind = agreed !== onSale;
  const changes = isBehind ? cartChanges(lines, agreed, onSale) : [];
  if (isBehind && changes.length === 0) setAgreed(onSale);

  return {
    onSale: agreed,
    lines,
    priced,
    changes,
    onAdd(purchase) {
      const line = { ...purchase, id: nanoid() };
      setCart((before) => addLine(before, line));
    },
    onChange: (lineId, by) => setCart((before) => changeQuantity(before, lineId, by)),
    onReplace: (lineId, purchase) => setCart((before) => replaceLine(before, lineId, purchase)),
    accept() {
      setCart(reprice(acceptChanges(lines, changes), onSale.products));
      setAgreed(onSale);
    },
  };
}
