import type { ReactElement, ReactNode } from 'react';
import { Button } from '#client/ui/buttons/button.tsx';
import { pausePresses } from '#client/ui/guards/press-guard.ts';
import type { Currency } from '#shared/core/money.ts';
import type { CartChange } from '#shared/orders/cart-changes.ts';
import styles from './changes-dialog.module.css';
import { KioskDialog } from '../kiosk-dialog.tsx';
import { priceInWords } from '../wording.ts';

const LOSSES = {
  'sold-out': 'Sold out, so it will leave your cart.',
  removed: 'No longer on sale, so it will leave your cart.',
  remeasured: 'Now sold by another measure, so please choose it again.',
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
  function describe(change: CartChange): ReactNode {
    if (change.kind !== 'repriced') return LOSSES[change.kind];
    return (
      <>
        Was <s>{priceInWords(change.line.product, before)}</s>, now{' '}
        <strong>{priceInWords(change.now, now)}</strong>
      </>
    );
  }

  return (
    <KioskDialog title="Your order has changed" onDismiss={onAccept}>
      <ul className={styles.changes}>
        {changes.map((change) => (
          <li key={change.line.id}>
            <h3 dir="auto">{change.line.product.name}</h3> {describe(change)}
          </li>
        ))}
      </ul>
      <p>Nothing has been ordered yet, and you can still change your cart.</p>
      <Button ref={pausePresses} variant="primary" onClick={onAccept}>
        Update my cart
      </Button>
    </KioskDialog>
  );
}
