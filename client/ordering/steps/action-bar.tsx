import { ArrowLeft, ArrowRight, Check } from 'lucide-react';
import type { ReactElement } from 'react';
import { useLook } from '#client/drawing/look.ts';
import { MAX_ORDER_LINES } from '#shared/catalogue/limits.ts';
import { msg, type Message as Reason } from '#shared/core/message.ts';
import { isCartFull, itemCount } from '#shared/orders/cart.ts';
import { Button } from '#client/ui/buttons/button.tsx';
import { Message } from '#client/ui/status/message.tsx';
import styles from './action-bar.module.css';
import type { CartSummary } from '../shop.ts';
import { costInWords } from '../wording.ts';

const FULL = msg('Your cart is full: one order holds {count, number} different products.', {
  count: MAX_ORDER_LINES,
});

interface ActionBarProps extends CartSummary {
  busy: boolean;
  /** Why no order can be sent at the moment. */
  obstacle?: Reason;
  error?: Reason;
  /** Absent on the first step. */
  onBack?: () => void;
  /** Absent on the last step. */
  onContinue?: () => void;
  onConfirm: () => void;
}

export function ActionBar(props: ActionBarProps): ReactElement {
  const { lines, currency, busy, obstacle, onBack, onContinue, onConfirm } = props;
  const { t } = useLook();
  const count = itemCount(lines);
  const error = obstacle && !busy ? obstacle : props.error;

  return (
    <footer className={styles.bar}>
      {error && <Message tone="error">{t(error)}</Message>}
      {onContinue && isCartFull(lines) && <Message tone="warning">{t(FULL)}</Message>}
      <Button icon={ArrowLeft} disabled={!onBack || busy} data-single-press onClick={onBack}>
        {t('Back')}
      </Button>
      <output className={styles.sum}>
        {t('cart|{count, plural, one {# item} other {# items}}', { count })}{' '}
        <strong>{costInWords(t, lines, currency)}</strong>
      </output>
      {onContinue ? (
        <Button variant="primary" data-single-press onClick={onContinue}>
          {t('Continue')} <ArrowRight />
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
          {t('Confirm order')}
        </Button>
      )}
    </footer>
  );
}
