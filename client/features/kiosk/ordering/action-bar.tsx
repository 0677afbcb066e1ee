import { ArrowLeft, ArrowRight, Check } from 'lucide-react';
import type { MouseEvent, ReactElement } from 'react';
import { itemCount, totalCents } from '#shared/shop/cart.ts';
import { formatMoney } from '#shared/shop/money.ts';
import { Button } from '#client/ui/button.tsx';
import { Message } from '#client/ui/message.tsx';
import styles from './action-bar.module.css';
import type { CartProps } from './shop.ts';
import { countOf } from './wording.ts';

interface ActionBarProps extends Omit<CartProps, 'onChange'> {
  busy: boolean;
  error?: string;
  /** Absent on the first step. */
  onBack?: () => void;
  /** Absent on the last step. */
  onContinue?: () => void;
  onConfirm: () => void;
}

export function ActionBar(props: ActionBarProps): ReactElement {
  const { lines, currency, busy, error, onBack, onContinue, onConfirm } = props;

  function confirm(event: MouseEvent): void {
    // This button takes the place of Continue, so a double tap on that would skip the review.
    if (event.detail <= 1) onConfirm();
  }

  return (
    <footer className={styles.bar}>
      {error && (
        <div className={styles.error}>
          <Message tone="error">{error}</Message>
        </div>
      )}
      <Button icon={ArrowLeft} disabled={!onBack || busy} onClick={onBack}>
        Back
      </Button>
      <output className={styles.sum}>
        {countOf(itemCount(lines), 'item')}{' '}
        <strong>{formatMoney(totalCents(lines), currency)}</strong>
      </output>
      {onContinue ? (
        <Button variant="primary" onClick={onContinue}>
          Continue <ArrowRight />
        </Button>
      ) : (
        <Button
          variant="primary"
          icon={Check}
          busy={busy}
          disabled={lines.length === 0}
          onClick={confirm}
        >
          Confirm order
        </Button>
      )}
    </footer>
  );
}
