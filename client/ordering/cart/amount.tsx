import { clsx } from 'clsx';
import { Minus, Pencil, Plus } from 'lucide-react';
import type { ReactElement, Ref } from 'react';
import { useLook } from '#client/drawing/look.ts';
import { MAX_PIECES } from '#shared/catalogue/limits.ts';
import { weightInWords } from '#shared/core/figures.ts';
import { isCartFull, type CartLine } from '#shared/orders/cart.ts';
import { isWeighed } from '#shared/orders/pricing.ts';
import type { ProductProps } from '../shop.ts';
import { nameOf } from '../wording.ts';
import styles from './amount.module.css';

interface AmountProps extends ProductProps {
  /** The last one is being taken out, and its buttons would take the keyboard's place with them. */
  onEmptied: () => void;
  className?: string;
  addRef?: Ref<HTMLButtonElement>;
}

/** How much of a product is in the cart, and the buttons that change it. */
export function Amount(props: AmountProps): ReactElement {
  const { product, line, onAdd, onChange, onWeigh, onEmptied, className, addRef } = props;
  const { t } = useLook();
  const name = nameOf(t, product);
  const hasNoRoom = !line && isCartFull(props.lines);

  function removeOne({ id, quantity }: CartLine): void {
    if (quantity === 1) onEmptied();
    onChange(id, -1);
  }

  if (isWeighed(product.unit)) {
    const weight = line && weightInWords(t, line.quantity);
    return (
      <div className={clsx(styles.quantity, className)}>
        <button
          type="button"
          className={clsx(weight && styles.weight)}
          aria-label={
            weight
              ? t('Change {weight} of {name}', { weight, name })
              : t('cart|Add {name}', { name })
          }
          disabled={hasNoRoom}
          onClick={() => onWeigh(product.id, line?.id)}
        >
          {weight && <span>{weight}</span>}
          {weight ? <Pencil /> : <Plus />}
        </button>
      </div>
    );
  }
  return (
    <div className={clsx(styles.quantity, className)}>
      {line && (
        <>
          <button
            type="button"
            aria-label={t('Remove one {name}', { name })}
            onClick={() => removeOne(line)}
          >
            <Minus />
          </button>
          <span>{line.quantity}</span>
        </>
      )}
      <button
        ref={addRef}
        type="button"
        aria-label={t('cart|Add {name}', { name })}
        disabled={line ? line.quantity >= MAX_PIECES : hasNoRoom}
        onClick={() => (line ? onChange(line.id, 1) : onAdd({ product, quantity: 1 }))}
      >
        <Plus />
      </button>
    </div>
  );
}
