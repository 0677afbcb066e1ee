import { ArrowLeft, ArrowRight, Check } from 'lucide-react';
import type { MouseEvent, ReactElement } from 'react';
import { isCartFull, itemCount } from '#shared/shop/cart.ts';
import { MAX_ORDER_LINES } from '#shared/shop/limits.ts';
import { Button } from '#client/ui/button.tsx';
import { Message } from '#client/ui/message.tsx';
import styles from './action-bar.module.css';
import type { CartSummary } from './shop.ts';
import { costInWords, countOf, OFFLINE } from './wording.ts';

const FULL = `Your cart is full: one order holds ${MAX_ORDER_LINES} different products.`;

interface ActionBarProps extends CartSummary {
  busy: boolean;
  isOffline?: boolean;
  error?: string;
  /** Absent on the first step. */
  onBack?: () => void;
  /** Absent on the last step. */
  onContinue?: () => void;
  onConfirm: () => void;
}

export function ActionBar(props: ActionBarProps): ReactElement {
  const { lines, currency, busy, isOffline, onBack, onContinue, onConfirm } = props;
  const error = isOffline && !busy ? OFFLINE : props.error;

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
      {onContinue && isCartFull(lines) && (
        <div className={styles.error}>
          <Message tone="warning">{FULL}</Message>
        </div>
      )}
      <Button icon={ArrowLeft} disabled={!onBack || busy} onClick={onBack}>
        Back
      </Button>
      <output className={styles.sum}>
        {countOf(itemCount(lines), 'item')} <strong>{costInWords(lines, currency)}</strong>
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
          disabled={lines.length === 0 || isOffline}
          onClick={confirm}
        >
          Confirm order
        </Button>
      )}
    </footer>
  );
}
