import { ArrowRight, Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { useLook } from '#client/drawing/look.ts';
import { CartLines } from '#client/ordering/cart/cart-lines.tsx';
import { Total } from '#client/ordering/cart/total.tsx';
import type { CartProps } from '#client/ordering/shop.ts';
import { nameOf } from '#client/ordering/wording.ts';
import { Button } from '#client/ui/buttons/button.tsx';
import type { Menu } from '#shared/catalogue/product.ts';
import { noticeOf } from '#shared/orders/notice.ts';
import type { ShopFront } from '#shared/phone-orders/replies.ts';
import { BottomBar } from '../frame/bottom-bar.tsx';
import { ShopNotice } from '../frame/shop-notice.tsx';
import { hoursOutside, Marks } from '../menu/marks.tsx';
import { back, go } from '../navigation.ts';
import { useNow } from '../use-now.ts';
import styles from './cart-view.module.css';

interface CartViewProps {
  shop: ShopFront;
  menu: Menu;
  cart: CartProps;
  pickupAt?: string;
}

export function CartView({ shop, menu, cart, pickupAt }: CartViewProps): ReactElement {
  const { t } = useLook();
  const now = useNow();
  const products = new Map(cart.lines.map(({ product }) => [product.id, product]));
  const forLater = [...products.values()].filter(
    ({ noticeDays, groupId }) => noticeDays || hoursOutside(menu, groupId, now),
  );

  return (
    <>
      <div className={styles.cart}>
        <h2>{t('Your cart')}</h2>
        <ShopNotice shop={shop} pickupAt={pickupAt} noticeDays={noticeOf(cart.lines)} />
        <div className={styles.card}>
          <CartLines {...cart} />
          <Total priced={cart.priced} />
        </div>
        {forLater.length > 0 && (
          <ul className={styles.later}>
            {forLater.map((product) => (
              <li key={product.id}>
                <span dir="auto">{nameOf(t, product)}</span>
                <Marks
                  noticeDays={product.noticeDays}
                  hours={hoursOutside(menu, product.groupId, now)}
                />
              </li>
            ))}
          </ul>
        )}
        <Button icon={Plus} onClick={back}>
          {t('cart|Add more')}
        </Button>
        <p className="note">{t('You pay at the counter when you pick up.')}</p>
      </div>
      <BottomBar>
        <Button
          variant="primary"
          disabled={shop.phoneOrders?.isPaused}
          data-single-press
          onClick={() => go('checkout')}
        >
          {t('Checkout')} <ArrowRight />
        </Button>
      </BottomBar>
    </>
  );
}
