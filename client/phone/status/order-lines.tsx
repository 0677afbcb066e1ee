import type { ReactElement } from 'react';
import { useLook } from '#client/drawing/look.ts';
import { Total } from '#client/ordering/cart/total.tsx';
import { costInWords, nameOf } from '#client/ordering/wording.ts';
import {
  isUnweighed,
  offersOf,
  orderedIn,
  rateOf,
  weightNote,
} from '#client/tickets/order-words.ts';
import type { PricedCart } from '#shared/orders/price-cart.ts';
import { isWeighed } from '#shared/orders/pricing.ts';
import styles from './order-lines.module.css';
import type { SecondNames } from './placed-orders.ts';

interface OrderLinesProps {
  /** A cart, or an order. */
  priced: PricedCart;
  names?: SecondNames;
  isToPay: boolean;
}

export function OrderLines({ priced, names = {}, isToPay }: OrderLinesProps): ReactElement {
  const { t } = useLook();
  const { currency, isEstimate } = priced;
  const named = (id: string, name: string): string => nameOf(t, { name, translations: names[id] });

  return (
    <div className={styles.receipt}>
      <ul>
        {priced.lines
          .map((line, at) => ({ ...line, id: String(at) }))
          .map((line) => {
            const notes = [
              line.choices?.map(({ id, name }) => named(id, name)).join(', '),
              isWeighed(line.unit) ? rateOf(t, line, currency) : undefined,
              weightNote(t, line),
              offersOf(t, line, currency),
            ];
            return (
              <li key={line.id}>
                <div>
                  {orderedIn(t, line)} <bdi>{named(line.productId, line.name)}</bdi>{' '}
                  <small>{notes.filter(Boolean).join(' · ')}</small>{' '}
                  {line.note && <q dir="auto">{line.note}</q>}
                </div>{' '}
                <span>{costInWords(t, line.totalCents, currency, isUnweighed(line))}</span>
              </li>
            );
          })}
      </ul>
      <Total priced={priced} />
      {isToPay && (
        <p className={styles.pay}>
          {t(
            isEstimate
              ? 'Please pay at the counter. The final price depends on the weight.'
              : 'Please pay at the counter.',
          )}
        </p>
      )}
    </div>
  );
}
