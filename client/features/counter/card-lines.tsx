import { Pencil, Scale } from 'lucide-react';
import type { ReactElement } from 'react';
import { isUnweighed, offersOf, orderedIn, rateOf } from '#client/tickets/order-words.ts';
import { sumsOf, weightNote, type Row } from '#client/tickets/order-words.ts';
import { Button } from '#client/ui/buttons/button.tsx';
import { t } from '#client/ui/language/t.ts';
import { formatMoney } from '#shared/core/money.ts';
import type { Order, OrderLine } from '#shared/orders/order.ts';
import { isWeighed } from '#shared/orders/pricing.ts';
import styles from './card-lines.module.css';

interface LinesProps {
  order: Order;
  onWeigh: (line: OrderLine) => void;
}

const taxRow = ([label, amount]: Row): ReactElement => (
  <p key={label}>
    {label} <span>{amount}</span>
  </p>
);

/** What is in an order, and what it comes to. */
export function CardLines({ order, onWeigh }: LinesProps): ReactElement {
  const { lines, totalCents, currency, isEstimate } = order;
  const { before, after } = sumsOf(t, order);
  return (
    <>
      <ul className={styles.lines}>
        {lines.map((line) => (
          <Line key={line.id} order={order} line={line} onWeigh={onWeigh} />
        ))}
      </ul>
      <div className={styles.sums}>
        {before.map(taxRow)}
        <p className={styles.total}>
          {t(isEstimate ? 'Estimate, until weighed' : 'cart|Total')}{' '}
          <b>{formatMoney(totalCents, currency)}</b>
        </p>
        {after.map(taxRow)}
      </div>
    </>
  );
}

function Line({ order, line, onWeigh }: LinesProps & { line: OrderLine }): ReactElement {
  const { currency, number } = order;
  const { name, choices = [], note, pieces } = line;
  const offers = offersOf(t, line, currency);
  return (
    <li>
      <b>{orderedIn(t, line)}</b>{' '}
      <div>
        <bdi>{name}</bdi>
        {/* The button has the real weight. */}
        {pieces && <p>{weightNote(t, { ...line, weighed: undefined })}</p>}
        {choices.map((choice) => (
          <p key={choice.id} className={styles.choice}>
            <bdi>{choice.name}</bdi>
          </p>
        ))}
        {note && (
          <p className={styles.note} dir="auto">
            {note}
          </p>
        )}
        <p className={styles.price}>
          {rateOf(t, line, currency)} <span>{formatMoney(line.totalCents, currency)}</span>
        </p>
        {offers && <p className={styles.offer}>{offers}</p>}
      </div>
      {isWeighed(line.unit) && (
        <Button
          icon={isUnweighed(line) ? Scale : Pencil}
          data-wanted={isUnweighed(line) || undefined}
          onClick={() => onWeigh(line)}
        >
          {isUnweighed(line) ? t('Weigh') : weightNote(t, line)}{' '}
          <span className="visually-hidden">
            {t('Order {number}: {product}', { number, product: name })}
          </span>
        </Button>
      )}
    </li>
  );
}
