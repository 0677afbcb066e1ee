import { nanoid } from 'nanoid';
import type { CartProps } from '#client/ordering/shop.ts';
import { acceptChanges, cartChanges, type CartChange } from '#shared/orders/cart-changes.ts';
import { addLine, changeQuantity, isCartFull, replaceLine, reprice } from '#shared/orders/cart.ts';
import type { Cart, Purchase } from '#shared/orders/cart.ts';
import type { OnSale } from '#shared/orders/on-sale.ts';
import { priceCart } from '#shared/orders/price-cart.ts';
import { withLines, type ChangeCart, type KeptCart } from './kept-cart.ts';

export interface AgreedCart extends Omit<CartProps, 'onOpen' | 'takesNotes'> {
  onReplace: (lineId: string, purchase: Purchase) => void;
  remove: (lineId: string) => void;
  /** How what is on sale now differs from what the customer has seen. */
  changes: CartChange[];
  accept: () => void;
}

/** Follows what is on sale at once, unless that would alter the cart: then it waits for `accept`. */
function settle(
  { lines, terms }: KeptCart,
  onSale: OnSale,
): Pick<AgreedCart, 'lines' | 'onSale' | 'changes'> {
  const changes = terms ? cartChanges(lines, terms, onSale) : [];
  if (!terms || changes.length === 0)
    return { lines: reprice(lines, onSale.products), onSale, changes };
  return { lines, onSale: { ...terms, products: lines.map(({ product }) => product) }, changes };
}

export function agreedCart(kept: KeptCart, onSale: OnSale, change: ChangeCart): AgreedCart {
  const agreed = settle(kept, onSale);

  // From what is stored now, which another tab may have changed.
  const edit = (editLines: (lines: Cart) => Cart): void =>
    change((before) => {
      const { lines, onSale: terms } = settle(before, onSale);
      return withLines(before, editLines(lines), terms);
    });

  function add(lines: Cart, purchase: Purchase): Cart {
    const added = addLine(lines, { ...purchase, id: nanoid() });
    return isCartFull(lines) && added.length > lines.length ? lines : added;
  }

  return {
    ...agreed,
    priced: priceCart(agreed.lines, agreed.onSale),
    onAdd: (purchase) => edit((lines) => add(lines, purchase)),
    onChange: (lineId, by) => edit((lines) => changeQuantity(lines, lineId, by)),
    onReplace: (lineId, purchase) => edit((lines) => replaceLine(lines, lineId, purchase)),
    remove: (lineId) => edit((lines) => lines.filter(({ id }) => id !== lineId)),
    accept: () =>
      change((before) => {
        const { lines, changes } = settle(before, onSale);
        return withLines(before, reprice(acceptChanges(lines, changes), onSale.products), onSale);
      }),
  };
}
