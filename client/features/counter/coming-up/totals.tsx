import type { ReactElement } from 'react';
import { t } from '#client/ui/language/t.ts';
import type { Unit } from '#shared/catalogue/product.ts';
import { numberInWords } from '#shared/core/figures.ts';
import type { Kind, ProductTotal } from '#shared/orders/coming-up.ts';
import { isWeighed } from '#shared/orders/pricing.ts';
import { weightIn } from '#shared/orders/quantity-words.ts';
import styles from './totals.module.css';

const amountOf = (unit: Unit, quantity: number): string =>
  isWeighed(unit) ? weightIn(t, unit, quantity) : numberInWords(t, quantity);

/** Empty for a product as it comes. */
function kindInWords(unit: Unit, { choices, pieces, pieceWeight }: Kind): string {
  if (!pieces || !pieceWeight) return choices.join(', ');
  const weight = weightIn(t, unit, pieceWeight);
  return [t('{pieces, number} × about {weight}', { pieces, weight }), ...choices].join(', ');
}

/** How much of each product a day's orders come to. */
export function Totals({ totals }: { totals: ProductTotal[] }): ReactElement {
  return (
    <section className={styles.totals} aria-label={t('To prepare')}>
      <h3>{t('To prepare')}</h3>
      <ul>
        {totals.map((total) => (
          <Product key={`${total.productId} ${total.unit}`} total={total} />
        ))}
      </ul>
    </section>
  );
}

function Product({ total }: { total: ProductTotal }): ReactElement {
  const { name, unit, quantity, readyQuantity, noteCount, kinds } = total;
  const isPlain = kinds.every((kind) => !kindInWords(unit, kind));
  const unlisted = kinds.reduce((rest, kind) => rest - kind.quantity, quantity);
  const ready = (amount: number): ReactElement | false =>
    amount > 0 && <i>({t('{amount} ready', { amount: amountOf(unit, amount) })})</i>;

  return (
    <li>
      <p className={styles.product}>
        <bdi>{name}</bdi> {ready(readyQuantity)} <b>{amountOf(unit, quantity)}</b>
      </p>
      {!isPlain &&
        kinds.map((kind, index) => (
          // Two choices may have one name, and a row holds no state.
          <p key={index}>
            <bdi>{kindInWords(unit, kind) || t(isWeighed(unit) ? 'By weight' : 'No choices')}</bdi>{' '}
            {kinds.length > 1 && ready(kind.readyQuantity)} <b>{amountOf(unit, kind.quantity)}</b>
          </p>
        ))}
      {unlisted > 0 && (
        <p>
          <span>{t('Other choices: see the orders')}</span> <b>{amountOf(unit, unlisted)}</b>
        </p>
      )}
      {noteCount > 0 && (
        <p>
          <mark>
            {t('{count, plural, one {# note} other {# notes}} in the orders', { count: noteCount })}
          </mark>
        </p>
      )}
    </li>
  );
}
