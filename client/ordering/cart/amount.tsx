import { clsx } from 'clsx';
import { Pencil, Plus } from 'lucide-react';
import type { ReactElement, Ref } from 'react';
import { MAX_PIECES } from '#shared/catalogue/limits.ts';
import type { Product } from '#shared/catalogue/product.ts';
import { isCartFull, quantityIn } from '#shared/orders/cart.ts';
import { isWeighed } from '#shared/orders/pricing.ts';
import styles from './quantity.module.css';
import { Quantity } from './quantity.tsx';
import type { CartProps } from '../shop.ts';
import { weightInWords } from '../wording.ts';

interface AmountProps extends CartProps {
  product: Product;
  /** The last one is being taken out, and its buttons would take the keyboard's place with them. */
  onEmptied: () => void;
  className?: string;
  addRef?: Ref<HTMLButtonElement>;
}

/** How much of a product is in the cart, and the buttons that change it. */
export function Amount(props: AmountProps): ReactElement {
  const { product, lines, currency, onChange, onWeigh, onEmptied, className, addRef } = props;
  const { id, name, unit } = product;
  const quantity = quantityIn(lines, id);
  const hasNoRoom = quantity === 0 && isCartFull(lines);

  function change(by: number): void {
    if (quantity + by === 0) onEmptied();
    onChange(id, by);
  }

  if (!isWeighed(unit)) {
    const isFull = hasNoRoom || quantity >= MAX_PIECES;
    return <Quantity {...{ name, quantity, isFull, className, addRef }} onChange={change} />;
  }
  const weight = weightInWords(quantity, currency);
  return (
    <div className={clsx(styles.quantity, className)}>
      <button
        type="button"
        className={clsx(quantity > 0 && styles.weight)}
        aria-label={quantity > 0 ? `Change ${weight} of ${name}` : `Add ${name}`}
        disabled={hasNoRoom}
        onClick={() => onWeigh(product)}
      >
        {quantity > 0 && <span>{weight}</span>}
        {quantity > 0 ? <Pencil /> : <Plus />}
      </button>
    </div>
  );
}
