import { useRef, type ReactElement, type ReactNode } from 'react';
import { useLook } from '#client/drawing/look.ts';
import { Button } from '#client/ui/buttons/button.tsx';
import { pausePresses } from '#client/ui/guards/press-guard.ts';
import { rich } from '#client/ui/language/rich.ts';
import { shortPrice } from '#shared/catalogue/price-words.ts';
import { msg } from '#shared/core/message.ts';
import { acceptChanges, type CartChange } from '#shared/orders/cart-changes.ts';
import { reprice } from '#shared/orders/cart.ts';
import type { OnSale } from '#shared/orders/on-sale.ts';
import { priceCart, type PricedCart } from '#shared/orders/price-cart.ts';
import { KioskDialog } from '../kiosk-dialog.tsx';
import type { CartSummary } from '../shop.ts';
import { usePauseOnChange } from '../use-pause-on-change.ts';
import { choicesInWords, costInWords, lineCostInWords, lostChoices, nameOf } from '../wording.ts';
import styles from './changes-dialog.module.css';

const LOSSES = {
  'sold-out': msg('Sold out, so it will leave your cart.'),
  removed: msg('No longer on sale, so it will leave your cart.'),
  remeasured: msg('Now sold by another measure, so please choose it again.'),
};

interface ChangesDialogProps {
  changes: readonly CartChange[];
  seen: CartSummary;
  onSale: OnSale;
  onAccept: () => void;
  /** Above the changes, such as their reason. */
  children?: ReactNode;
}

/** Accepting only updates the cart. The customer can still change it, and has yet to confirm it. */
export function ChangesDialog(props: ChangesDialogProps): ReactElement {
  const { changes, seen, onSale, onAccept, children } = props;
  const { t } = useLook();
  const updated = priceCart(reprice(acceptChanges(seen.lines, changes), onSale.products), onSale);
  const [oldMoney, newMoney] = [seen.onSale.currency, onSale.currency];
  const action = useRef<HTMLDivElement>(null);
  usePauseOnChange(action, `${changes.length} ${updated.totalCents}`);

  const totalOf = ({ totalCents, currency, isEstimate }: PricedCart): string =>
    costInWords(t, totalCents, currency, isEstimate);
  const wasNow = (before: string, now: string): ReactNode =>
    rich(
      'Was <s>{before}</s>, now <b>{now}</b>',
      { before, now, s: (text) => <s>{text}</s>, b: (text) => <strong>{text}</strong> },
      t,
    );

  function describe(change: CartChange): ReactNode {
    if (change.kind === 'taxed') return t('The tax on your order has changed.');
    if (change.kind === 'rechoose') {
      const reason = lostChoices(t, change.line, seen.onSale, onSale) ?? change.reason;
      return t('{reason} This will leave your cart. You can add it with other choices.', {
        reason,
      });
    }
    if (change.kind !== 'repriced') return t(LOSSES[change.kind]);
    const { before, now } = change;
    const was = shortPrice(t, before.priceCents, before.unit, oldMoney);
    const is = shortPrice(t, now.priceCents, now.unit, newMoney);
    // A multi-buy changes what a line comes to, and not its rate.
    const isMultiBuy = [before, now].some(({ offers }) => offers?.some(({ count }) => count));
    return was === is || isMultiBuy
      ? wasNow(lineCostInWords(t, before, oldMoney), lineCostInWords(t, now, newMoney))
      : wasNow(was, is);
  }

  return (
    <KioskDialog
      title={t('Your order has changed')}
      onDismiss={onAccept}
      footer={
        <div ref={action} className={styles.action}>
          <p>
            {t(updated.isEstimate ? 'Estimated total' : 'cart|Total')}{' '}
            <span>{wasNow(totalOf(seen.priced), totalOf(updated))}</span>
          </p>
          <Button ref={pausePresses} variant="primary" onClick={onAccept}>
            {t('Update my cart')}
          </Button>
        </div>
      }
    >
      {children}
      <ul className={styles.changes}>
        {changes.map((change) => {
          const { line } = change;
          const choices = line && choicesInWords(t, line, seen.onSale);
          return (
            <li key={line?.id ?? change.kind}>
              {line && (
                <h3 dir="auto">
                  {nameOf(t, line.product)}
                  {choices && <small> ({choices})</small>}
                </h3>
              )}{' '}
              {describe(change)}
            </li>
          );
        })}
      </ul>
      <p>{t('Nothing has been ordered yet, and you can still change your cart.')}</p>
    </KioskDialog>
  );
}
