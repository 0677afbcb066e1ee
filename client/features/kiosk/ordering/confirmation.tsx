import { Check } from 'lucide-react';
import { useEffect, useRef, type ReactElement } from 'react';
import { lineCents } from '#shared/shop/cart.ts';
import { formatMoney } from '#shared/shop/money.ts';
import { Button } from '#client/ui/button.tsx';
import styles from './confirmation.module.css';
import type { CartProps, Receipt } from './shop.ts';
import { Total } from './total.tsx';
import { useCountdown } from './use-countdown.ts';
import { countOf } from './wording.ts';

const SHOWN_SECONDS = 15;

interface ConfirmationProps extends Omit<CartProps, 'onChange'> {
  receipt: Receipt;
  onDone: () => void;
}

export function Confirmation({
  receipt,
  lines,
  currency,
  onDone,
}: ConfirmationProps): ReactElement {
  const left = useCountdown(SHOWN_SECONDS, onDone);
  const ref = useRef<HTMLElement>(null);
  useEffect(() => ref.current?.focus(), []);

  return (
    <main ref={ref} className={styles.confirmation} tabIndex={-1}>
      <div className={styles.tick}>
        <Check />
      </div>
      <div role="alert">
        <h2>Order confirmed. Thank you!</h2>
      </div>
      <p>{receipt.note}</p>
      <div className={styles.receipt}>
        <ul>
          {lines.map((line) => (
            <li key={line.product.id}>
              {line.quantity} × {line.product.name}{' '}
              <span>{formatMoney(lineCents(line), currency)}</span>
            </li>
          ))}
        </ul>
        <Total lines={lines} currency={currency} />
      </div>
      {/* On a phone, the second half of a double tap on Confirm order can land here. */}
      <Button variant="primary" onClick={(event) => event.detail <= 1 && onDone()}>
        Start a new order
      </Button>
      <p>Ready for the next customer in {countOf(left, 'second')}.</p>
    </main>
  );
}
