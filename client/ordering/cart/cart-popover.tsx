import { ShoppingBasket, X } from 'lucide-react';
import { useId, type ReactElement } from 'react';
import { useLook } from '#client/drawing/look.ts';
import { itemCount } from '#shared/orders/cart.ts';
import { Button, IconButton } from '#client/ui/buttons/button.tsx';
import { CartLines } from './cart-lines.tsx';
import styles from './cart-popover.module.css';
import type { CartProps } from '../shop.ts';
import { Total } from './total.tsx';

export function CartPopover({
  onReview,
  ...cart
}: CartProps & { onReview: () => void }): ReactElement {
  const { t } = useLook();
  const id = useId();
  const count = itemCount(cart.lines);
  const closes = { popoverTarget: id, popoverTargetAction: 'hide' } as const;
  return (
    <>
      <Button
        icon={ShoppingBasket}
        className={styles.opener}
        popoverTarget={id}
        aria-label={t('Cart, {count, plural, one {# item} other {# items}}', { count })}
      >
        <span className={styles.word}>{t('Cart')}</span>{' '}
        <span key={count} className={styles.count}>
          {count}
        </span>
      </Button>
      <section id={id} popover="auto" className={styles.popover} aria-label={t('Your cart')}>
        <div className={styles.top}>
          <h2>{t('Your cart')}</h2>
          <IconButton icon={X} label={t('Close cart')} data-single-press {...closes} />
        </div>
        <CartLines {...cart} />
        <Total priced={cart.priced} />
        <Button
          variant="primary"
          disabled={count === 0}
          data-single-press
          onClick={onReview}
          {...closes}
        >
          {t('Review order')}
        </Button>
      </section>
    </>
  );
}
