import { ArrowLeft, ArrowRight, Check } from 'lucide-react';
import type { ReactElement } from 'react';
import { MAX_ORDER_LINES } from '#shared/catalogue/limits.ts';
import { isCartFull, itemCount } from '#shared/orders/cart.ts';
import { Button } from '#client/ui/buttons/button.tsx';
import { Message } from '#client/ui/status/message.tsx';
import styles from './action-bar.module.css';
import type { CartSummary } from '../shop.ts';
import { costInWords, countOf } from '../wording.ts';

const FULL = `Your cart is full: one order holds ${MAX_ORDER_LINES} different products.`;

interface ActionBarProps extends CartSummary {
  busy: boolean;
  /** Why no order can be sent at the moment. */
  obstacle?: string;
  error?: string;
  /** Absent on the first step. */
  onBack?: () => void;
  /** Absent on the last step. */
  onContinue?: () => void;
  onConfirm: () => void;
}

export function ActionBar(props: ActionBarProps): ReactElement {
  const { lines, currency, busy, obstacle, onBack, onContinue, onConfirm } = props;
  const error = obstacle && !busy ? obstacle : props.error;

  return (
    <footer className={styles.bar}>
      {error && <Message tone="error">{error}</Message>}
      {onContinue && isCartFull(lines) && <Message tone="warning">{FULL}</Message>}
      <Button icon={ArrowLeft} disabled={!onBack || busy} data-single-press onClick={onBack}>
        Back
      </Button>
      <output className={styles.sum}>
        {countOf(itemCount(lines), 'item')} <strong>{costInWords(lines, currency)}</strong>
      </output>
      {onContinue ? (
        <Button variant="primary" data-single-press onClick={onContinue}>
          Continue <ArrowRight />
        </Button>
      ) : (
        <Button
          variant="primary"
          icon={Check}
          busy={busy}
          disabled={lines.length === 0 || obstacle !== undefined}
          data-single-press
          onClick={onConfirm}
        >
          Confirm order
        </Button>
      )}
    </footer>
  );
}
