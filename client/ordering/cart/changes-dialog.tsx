import type { ReactElement, ReactNode } from 'react';
import { useLook } from '#client/drawing/look.ts';
import { Button } from '#client/ui/buttons/button.tsx';
import { pausePresses } from '#client/ui/guards/press-guard.ts';
import { rich } from '#client/ui/language/rich.ts';
import { msg } from '#shared/core/message.ts';
import type { Currency } from '#shared/core/money.ts';
import type { CartChange } from '#shared/orders/cart-changes.ts';
import styles from './changes-dialog.module.css';
import { KioskDialog } from '../kiosk-dialog.tsx';
import { nameOf, priceInWords } from '../wording.ts';

const LOSSES = {
  'sold-out': msg('Sold out, so it will leave your cart.'),
  removed: msg('No longer on sale, so it will leave your cart.'),
  remeasured: msg('Now sold by another measure, so please choose it again.'),
};

interface ChangesDialogProps {
  changes: readonly CartChange[];
  before: Currency;
  now: Currency;
  onAccept: () => void;
}

/** Accepting only updates the cart. The customer can still change it, and has yet to confirm it. */
export function ChangesDialog({
  changes,
  before,
  now,
  onAccept,
}: ChangesDialogProps): ReactElement {
  const { t } = useLook();

  function describe(change: CartChange): ReactNode {
    if (change.kind === 'taxed') return null;
    if (change.kind === 'rechoose') return t(change.reason);
    if (change.kind !== 'repriced') return t(LOSSES[change.kind]);
    return rich(
      'Was <s>{before}</s>, now <b>{now}</b>',
      {
        before: priceInWords(t, change.line.product, before),
        now: priceInWords(t, { ...change.line.product, ...change.now }, now),
        s: (text) => <s>{text}</s>,
        b: (text) => <strong>{text}</strong>,
      },
      t,
    );
  }

  return (
    <KioskDialog title={t('Your order has changed')} onDismiss={onAccept}>
      <ul className={styles.changes}>
        {changes.map((change) => (
          <li key={change.line?.id}>
            <h3 dir="auto">{change.line && nameOf(t, change.line.product)}</h3> {describe(change)}
          </li>
        ))}
      </ul>
      <p>{t('Nothing has been ordered yet, and you can still change your cart.')}</p>
      <Button ref={pausePresses} variant="primary" onClick={onAccept}>
        {t('Update my cart')}
      </Button>
    </KioskDialog>
  );
}
