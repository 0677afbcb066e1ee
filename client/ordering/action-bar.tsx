import { ArrowRight, Check } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useLook } from '#client/drawing/look.ts';
import { Button } from '#client/ui/buttons/button.tsx';
import { Message } from '#client/ui/status/message.tsx';
import type { Message as Reason } from '#shared/core/message.ts';
import { isCartFull, itemCount } from '#shared/orders/cart.ts';
import styles from './action-bar.module.css';
import type { CartSummary } from './shop.ts';
import { costInWords, FULL } from './wording.ts';

export interface ActionBarProps extends Pick<CartSummary, 'lines' | 'priced'> {
  busy: boolean;
  /** Why no order can be sent at the moment. */
  obstacle?: Reason;
  error?: Reason;
  back: ReactNode;
  /** Absent at the review, where the order is confirmed instead. */
  onward?: { label: string; go: () => void };
  onConfirm: () => void;
}

export function ActionBar(props: ActionBarProps): ReactElement {
  const { lines, priced, busy, obstacle, back, onward, onConfirm } = props;
  const { t } = useLook();
  const count = itemCount(lines);
  const error = obstacle && !busy ? obstacle : props.error;

  return (
    <footer className={styles.bar}>
      {error && <Message tone="error">{t(error)}</Message>}
      {onward && isCartFull(lines) && <Message tone="warning">{t(FULL)}</Message>}
      {back}
      <output className={styles.sum}>
        {t('cart|{count, plural, one {# item} other {# items}}', { count })}{' '}
        <strong>{costInWords(t, priced.totalCents, priced.currency, priced.isEstimate)}</strong>
      </output>
      {onward ? (
        <Button variant="primary" data-single-press onClick={onward.go}>
          {onward.label} <ArrowRight />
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
