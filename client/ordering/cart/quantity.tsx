import { clsx } from 'clsx';
import { Minus, Plus } from 'lucide-react';
import type { ReactElement, Ref } from 'react';
import styles from './quantity.module.css';

interface QuantityProps {
  name: string;
  quantity: number;
  /** No more can be added. */
  isFull: boolean;
  onChange: (change: number) => void;
  className?: string;
  addRef?: Ref<HTMLButtonElement>;
}

export function Quantity({
  name,
  quantity,
  isFull,
  onChange,
  className,
  addRef,
}: QuantityProps): ReactElement {
  return (
    <div className={clsx(styles.quantity, className)}>
      {quantity > 0 && (
        <>
          <button type="button" aria-label={`Remove one ${name}`} onClick={() => onChange(-1)}>
            <Minus />
          </button>
          <span>{quantity}</span>
        </>
      )}
      <button
        ref={addRef}
        type="button"
        aria-label={`Add ${name}`}
        disabled={isFull}
        onClick={() => onChange(1)}
      >
        <Plus />
      </button>
    </div>
  );
}
