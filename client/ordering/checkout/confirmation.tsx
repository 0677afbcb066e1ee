import { Check } from 'lucide-react';
import { useEffect, useRef, type ReactElement } from 'react';
import { useLook } from '#client/drawing/look.ts';
import { Button } from '#client/ui/buttons/button.tsx';
import { pausePresses } from '#client/ui/guards/press-guard.ts';
import type { CartLine } from '#shared/orders/cart.ts';
import { isWeighed } from '#shared/orders/pricing.ts';
import { weightIn } from '#shared/orders/quantity-words.ts';
import styles from './confirmation.module.css';
import type { CartSummary, Receipt, Shop } from '../shop.ts';
import { Total } from '../cart/total.tsx';
import { useCountdown } from '../idle/use-countdown.ts';
import { choicesInWords, lineCostInWords, nameOf } from '../wording.ts';

const SHOWN_SECONDS = 15;
/** Time to note the number down. */
const NUMBER_SECONDS = 30;

interface ConfirmationProps extends CartSummary, Pick<Shop, 'ticket'> {
  receipt: Receipt;
  onDone: () => void;
  onGone: () => void;
}

export function Confirmation(props: ConfirmationProps): ReactElement {
  const { receipt, lines, onSale, ticket, onDone, onGone } = props;
  const { t } = useLook();
  const { order } = receipt;
  // The server's own figures, once there are any.
  const priced = order ?? props.priced;
  const left = useCountdown(order ? NUMBER_SECONDS : SHOWN_SECONDS, onGone);
  const ref = useRef<HTMLElement>(null);
  useEffect(() => ref.current?.focus(), []);

  const amountOf = ({ product, quantity, pieces }: CartLine): string =>
    isWeighed(product.unit) && !pieces
      ? weightIn(t, product.unit, quantity)
      : `${pieces ?? quantity} ×`;

  return (
    <main ref={ref} className={styles.confirmation} tabIndex={-1}>
      {!order && (
        <div className={styles.tick}>
          <Check />
        </div>
      )}
      <div className={styles.half}>
        <div role="alert">
          <h2>{t('Order confirmed. Thank you!')}</h2>
          {order && (
            <p className={styles.number}>
              {t('Your number')} <strong>{order.number}</strong>
            </p>
          )}
        </div>
        <p>{t(receipt.note)}</p>
      </div>
      <div className={styles.half}>
        <div className={styles.receipt}>
          <ul>
            {lines.map((line, at) => {
              const figures = priced.lines[at];
              return (
                <li key={line.id}>
                  <div>
                    {amountOf(line)} {nameOf(t, line.product)}{' '}
                    <small>{choicesInWords(t, line, onSale)}</small>
                  </div>{' '}
                  <span>{figures && lineCostInWords(t, figures, priced.currency)}</span>
                </li>
              );
            })}
          </ul>
          <Total priced={priced} />
        </div>
        {order && ticket?.(order)}
        <Button ref={pausePresses} variant="primary" onClick={onDone}>
          {t('Start a new order')}
        </Button>
        <p>
          {t('Ready for the next customer in {left, plural, one {# second} other {# seconds}}.', {
            left,
          })}
        </p>
      </div>
    </main>
  );
}
