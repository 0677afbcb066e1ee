import { Check } from 'lucide-react';
import { useEffect, useRef, type ReactElement } from 'react';
import { useLook } from '#client/drawing/look.ts';
import { Button } from '#client/ui/buttons/button.tsx';
import { pausePresses } from '#client/ui/guards/press-guard.ts';
import { weightInWords } from '#shared/core/figures.ts';
import type { CartLine } from '#shared/orders/cart.ts';
import { isWeighed } from '#shared/orders/pricing.ts';
import styles from './confirmation.module.css';
import type { CartSummary, Receipt } from '../shop.ts';
import { Total } from '../cart/total.tsx';
import { useCountdown } from '../idle/use-countdown.ts';
import { costInWords, nameOf } from '../wording.ts';

const SHOWN_SECONDS = 15;
/** Time to note the number down. */
const NUMBER_SECONDS = 30;

interface ConfirmationProps extends CartSummary {
  receipt: Receipt;
  onDone: () => void;
  onGone: () => void;
}

export function Confirmation({
  receipt,
  lines,
  currency,
  onDone,
  onGone,
}: ConfirmationProps): ReactElement {
  const { t } = useLook();
  const { order } = receipt;
  const left = useCountdown(order ? NUMBER_SECONDS : SHOWN_SECONDS, onGone);
  const ref = useRef<HTMLElement>(null);
  useEffect(() => ref.current?.focus(), []);

  const amountOf = ({ product, quantity }: CartLine): string =>
    isWeighed(product.unit) ? weightInWords(t, quantity) : `${quantity} ×`;

  return (
    <main ref={ref} className={styles.confirmation} tabIndex={-1}>
      {!order && (
        <div className={styles.tick}>
          <Check />
        </div>
      )}
      <div role="alert">
        <h2>{t('Order confirmed. Thank you!')}</h2>
        {order && (
          <p className={styles.number}>
            {t('Your number')} <strong>{order.number}</strong>
          </p>
        )}
      </div>
      <p>{t(receipt.note)}</p>
      <div className={styles.receipt}>
        <ul>
          {lines.map((line) => (
            <li key={line.id}>
              {amountOf(line)} {nameOf(t, line.product)}{' '}
              <span>{costInWords(t, [line], currency)}</span>
            </li>
          ))}
        </ul>
        <Total lines={lines} currency={order?.currency ?? currency} cents={order?.totalCents} />
      </div>
      <Button ref={pausePresses} variant="primary" onClick={onDone}>
        {t('Start a new order')}
      </Button>
      <p>
        {t('Ready for the next customer in {left, plural, one {# second} other {# seconds}}.', {
          left,
        })}
      </p>
    </main>
  );
}
