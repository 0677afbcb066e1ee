import { clsx } from 'clsx';
import { Minus, Pencil, Plus } from 'lucide-react';
import type { ReactElement, Ref } from 'react';
import { useLook } from '#client/drawing/look.ts';
import { amountOf, isCartFull, itemCount, mostOf, type CartLine } from '#shared/orders/cart.ts';
import { isWeighed } from '#shared/orders/pricing.ts';
import { weightIn } from '#shared/orders/quantity-words.ts';
import { setsOf } from '#shared/orders/unit-price.ts';
import type { CartProps, ProductProps } from '../shop.ts';
import { nameOf } from '../wording.ts';
import styles from './amount.module.css';

interface LineAmountProps extends CartProps {
  line: CartLine;
  /** The last one is being taken out, and its buttons would take the keyboard's place with them. */
  onEmptied: () => void;
  className?: string;
}

/** How much one line of the cart holds, and the buttons that change it. */
export function LineAmount(props: LineAmountProps): ReactElement {
  const { line, onChange, onOpen, onEmptied, className } = props;
  const { t } = useLook();
  const { product } = line;
  const name = nameOf(t, product);
  const amount = amountOf(line);

  if (isWeighed(product.unit) && !line.pieces) {
    const weight = weightIn(t, product.unit, amount);
    return (
      <div className={clsx(styles.quantity, className)}>
        <button
          type="button"
          className={styles.weight}
          aria-label={t('Change {weight} of {name}', { weight, name })}
          onClick={() => onOpen(product, line.id)}
        >
          <span>{weight}</span>
          <Pencil />
        </button>
      </div>
    );
  }
  return (
    <Counter
      name={name}
      count={amount}
      className={className}
      onLess={() => {
        if (amount === 1) onEmptied();
        onChange(line.id, -1);
      }}
      onMore={amount < mostOf(line) ? () => onChange(line.id, 1) : undefined}
    />
  );
}

interface ProductAmountProps extends ProductProps {
  className?: string;
  addRef: Ref<HTMLButtonElement>;
  onEmptied: () => void;
}

/** The same for a product on the menu, which may be on several lines. */
export function ProductAmount({ addRef, ...props }: ProductAmountProps): ReactElement {
  const { product, lines, onSale, onAdd, onChange, onOpen, onEmptied, className } = props;
  const { t } = useLook();
  const own = lines.filter((line) => line.product.id === product.id);
  const hasChoices = setsOf(product, onSale.optionSets).length > 0;
  const asks = hasChoices || isWeighed(product.unit);
  const plain = asks ? undefined : own.find(({ note }) => !note);
  // Of several lines, only the customer knows which is meant, so those are changed in the cart.
  const only = own.length === 1 ? own[0] : undefined;
  if (only && isWeighed(product.unit) && !hasChoices && !only.pieces && !only.note)
    return <LineAmount {...props} line={only} />;

  const taken = plain ?? only;
  const hasRoom = plain ? plain.quantity < mostOf(plain) : !isCartFull(lines);
  const count = itemCount(own);
  const add = (): void => (asks ? onOpen(product) : onAdd({ product, quantity: 1 }));

  function removeOne(line: CartLine): void {
    const left = itemCount([line]) - 1;
    if (left === 0) onEmptied();
    onChange(line.id, left === 0 ? -amountOf(line) : -1);
  }

  return (
    <Counter
      name={nameOf(t, product)}
      count={count}
      className={className}
      addRef={addRef}
      onLess={taken && (() => removeOne(taken))}
      onMore={hasRoom ? add : undefined}
    />
  );
}

interface CounterProps {
  name: string;
  count: number;
  className?: string;
  addRef?: Ref<HTMLButtonElement>;
  onLess?: () => void;
  onMore?: () => void;
}

function Counter({ name, count, className, addRef, onLess, onMore }: CounterProps): ReactElement {
  const { t } = useLook();
  return (
    <div className={clsx(styles.quantity, className)}>
      {onLess && (
        <button type="button" aria-label={t('Remove one {name}', { name })} onClick={onLess}>
          <Minus />
        </button>
      )}
      {count > 0 && <span>{count}</span>}
      <button
        ref={addRef}
        type="button"
        aria-label={t('cart|Add {name}', { name })}
        disabled={!onMore}
        onClick={onMore}
      >
        <Plus />
      </button>
    </div>
  );
}
