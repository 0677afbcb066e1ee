import { ShoppingBasket } from 'lucide-react';
import type { ReactElement } from 'react';
import { useLook } from '#client/drawing/look.ts';
import type { CartSummary } from '#client/ordering/shop.ts';
import { costInWords, FULL } from '#client/ordering/wording.ts';
import { Button } from '#client/ui/buttons/button.tsx';
import { Message } from '#client/ui/status/message.tsx';
import { isCartFull, itemCount } from '#shared/orders/cart.ts';
import { BottomBar } from '../frame/bottom-bar.tsx';
import { go } from '../navigation.ts';
import styles from './cart-bar.module.css';

export function CartBar({ lines, priced }: Omit<CartSummary, 'onSale'>): ReactElement {
  const { t } = useLook();
  const count = itemCount(lines);
  const items = t('cart|{count, plural, one {# item} other {# items}}', { count });
  const cost = costInWords(t, priced.totalCents, priced.currency, priced.isEstimate);

  return (
    <>
      <output className="visually-hidden">{count > 0 && `${items}, ${cost}`}</output>
      {count > 0 && (
        <BottomBar>
          {isCartFull(lines) && <Message tone="warning">{t(FULL)}</Message>}
          <Button
            variant="primary"
            icon={ShoppingBasket}
            className={styles.open}
            onClick={() => go('cart')}
          >
            <span>
              {t('View cart')} <small>{items}</small>
            </span>{' '}
            <strong>{cost}</strong>
          </Button>
        </BottomBar>
      )}
    </>
  );
}
