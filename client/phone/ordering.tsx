import { useEffect, useMemo, type ReactElement } from 'react';
import { useLook } from '#client/drawing/look.ts';
import { ChangesDialog } from '#client/ordering/cart/changes-dialog.tsx';
import type { CartProps } from '#client/ordering/shop.ts';
import { useOnSale } from '#client/ordering/use-clocked.ts';
import { Message } from '#client/ui/status/message.tsx';
import type { Menu } from '#shared/catalogue/product.ts';
import { agreedCart } from './cart/agreed-cart.ts';
import { CartView } from './cart/cart-view.tsx';
import { useKeptCart } from './cart/kept-cart.ts';
import { usePendingOrder } from './checkout/pending.ts';
import { NoMenu } from './frame/no-menu.tsx';
import { ShopNotice } from './frame/shop-notice.tsx';
import { useViewStart } from './frame/use-view-start.ts';
import { MenuView } from './menu/menu-view.tsx';
import { ProductDialog } from './menu/product-dialog.tsx';
import { useAdvert } from './menu/use-advert.ts';
import { back, go, openProduct, usePlace } from './navigation.ts';
import { LazyCheckout, useFetchAhead } from './parts.tsx';
import { useVisit, type CheckoutProps } from './visit.ts';

type OrderingProps = Pick<CheckoutProps, 'shop' | 'menu' | 'onPlaced'>;

/** A group that is outside its hours can still be ordered for a time within them. */
const atAnyHour = (menu: Menu): Menu => ({ ...menu, groupHours: undefined });

/** The menu, the cart and the checkout. */
export function Ordering({ shop, menu, onPlaced }: OrderingProps): ReactElement {
  const { t } = useLook();
  const { shopId, serverNow } = useVisit();
  const place = usePlace();
  const isPending = Boolean(usePendingOrder(shopId));
  const [kept, change] = useKeptCart(shopId);
  const { pickupAt, advertId } = kept;

  const pricedAt = (): number => Math.max(serverNow(), pickupAt ? Date.parse(pickupAt) : 0);
  const onSale = useOnSale(menu, { now: pricedAt }, atAnyHour) ?? menu;
  const cart = useMemo(() => agreedCart(kept, onSale, change), [kept, onSale, change]);
  const advert = useAdvert(shop, onSale, change);

  const isEmpty = cart.lines.length === 0;
  const hasNothingToShow = isEmpty && !isPending && place.view !== 'menu';
  const asked = hasNothingToShow ? 'menu' : place.view;
  // The cart must stay as it was sent until it is known whether the order was placed.
  const view = isPending ? 'checkout' : asked;
  useFetchAhead(!isEmpty);
  useViewStart(view);
  useEffect(() => {
    if (isPending) go('checkout');
    else if (hasNothingToShow) back();
  }, [isPending, hasNothingToShow, place]);

  if (!shop.phoneOrders && view !== 'checkout') return <NoMenu problem="off" />;

  const { lines, priced, onAdd, onChange } = cart;
  const shared: CartProps = {
    lines,
    priced,
    onSale,
    takesNotes: true,
    onAdd,
    onChange,
    onOpen: (product, lineId) => openProduct(product.id, lineId),
  };

  return (
    <>
      {/* It stays, since drawing a long menu again would be slow and would lose the search. */}
      <div hidden={view !== 'menu'}>
        <MenuView shop={shop} menu={menu} cart={shared} advert={advert} pickupAt={pickupAt} />
      </div>
      {view === 'cart' && (
        <CartView
          shop={shop}
          menu={menu}
          cart={{ ...shared, onSale: cart.onSale }}
          pickupAt={pickupAt}
        />
      )}
      {view === 'checkout' && (
        <LazyCheckout
          shop={shop}
          menu={menu}
          cart={cart}
          pickupAt={pickupAt}
          advertId={advertId}
          onPickupAt={(at) => change((before) => ({ ...before, pickupAt: at }))}
          onPlaced={onPlaced}
        />
      )}
      {place.productId && !isPending && (
        <ProductDialog
          key={place.productId}
          productId={place.productId}
          lineId={place.lineId}
          menu={menu}
          onSale={onSale}
          cart={cart}
        />
      )}
      {cart.changes.length > 0 && !isPending && (
        <ChangesDialog changes={cart.changes} seen={cart} onSale={onSale} onAccept={cart.accept}>
          {pickupAt && <ShopNotice shop={shop} pickupAt={pickupAt} />}
          {!pickupAt && kept.hasLaterTerms && (
            <Message tone="info">{t('Prices are for a pickup as soon as possible.')}</Message>
          )}
        </ChangesDialog>
      )}
    </>
  );
}
