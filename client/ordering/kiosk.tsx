import { RotateCcw } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
// First, so that the parts' own styles win over these defaults.
import styles from './kiosk.module.css';
import { useLook } from '#client/drawing/look.ts';
import { Button } from '#client/ui/buttons/button.tsx';
import type { Product } from '#shared/catalogue/product.ts';
import type { Message } from '#shared/core/message.ts';
import { amountOf } from '#shared/orders/cart.ts';
import { Steps } from './browse/steps.tsx';
import { Tabs } from './browse/tabs.tsx';
import { usePlace } from './browse/use-place.ts';
import { CartPopover } from './cart/cart-popover.tsx';
import { ChangesDialog } from './cart/changes-dialog.tsx';
import { useCart } from './cart/use-cart.ts';
import { Confirmation } from './checkout/confirmation.tsx';
import { DoubtDialog } from './checkout/doubt-dialog.tsx';
import { Review } from './checkout/review.tsx';
import { useCheckout } from './checkout/use-checkout.ts';
import { LineDialog } from './choosing/line-dialog.tsx';
import { IdleGuard } from './idle/idle-guard.tsx';
import { KioskDialog } from './kiosk-dialog.tsx';
import { ShopSign } from './shop-sign.tsx';
import type { CartProps, Shop } from './shop.ts';
import { KeyboardPlace } from './typing/keyboard-place.tsx';
import { CLOSED, OFFLINE } from './wording.ts';

export function Kiosk(shop: Shop): ReactElement {
  // Each customer gets a new tree, so nothing of one order can be left over for the next.
  const [visit, setVisit] = useState(0);

  function startNext(): void {
    setVisit(visit + 1);
    shop.onNextCustomer?.();
  }

  return (
    <div className={styles.frame}>
      <div className={styles.kiosk}>
        <Visit key={visit} shop={shop} onEnd={startNext} />
      </div>
    </div>
  );
}

function obstacleAt({ isClosed, isOffline }: Shop): Message | undefined {
  if (isClosed) return CLOSED;
  return isOffline ? OFFLINE : undefined;
}

/** One customer's order, from the menu to the confirmation. */
function Visit({ shop, onEnd }: { shop: Shop; onEnd: () => void }): ReactElement {
  const { t } = useLook();
  const { changes, accept, onReplace, ...cart } = useCart(shop.onSale);
  const [name, setName] = useState('');
  const checkout = useCheckout(shop, cart, name.trim());
  const place = usePlace(shop.sections);
  const [open, setOpen] = useState<{ product: Product; lineId?: string }>();
  const [isStartingOver, setStartingOver] = useState(false);
  const { lines, priced, onSale } = cart;
  const { busy = false, doubt, receipt, sent } = checkout;
  const onGone = shop.onDeserted ?? onEnd;

  // Whoever empties their cart may walk away, and the next person would find their name.
  if (name && lines.length === 0) setName('');

  // At closing time, only someone with a cart needs to be told why it cannot be ordered.
  const hasNothingToDo = shop.isClosed && lines.length === 0;
  useEffect(() => {
    if (hasNothingToDo) onGone();
  }, [hasNothingToDo, onGone]);

  if (receipt && sent) {
    return (
      <>
        <ShopSign shop={shop} />
        <Confirmation
          {...sent}
          receipt={receipt}
          ticket={shop.ticket}
          onDone={onEnd}
          onGone={onGone}
        />
      </>
    );
  }

  const Browse = shop.isDemo ? Steps : Tabs;
  const edited = lines.find(({ id }) => id === open?.lineId);
  const isUnderWay = lines.length > 0 || !place.isAtStart || open !== undefined;
  const cartProps: CartProps = {
    ...cart,
    takesNotes: !shop.isDemo,
    onOpen: (product, lineId) => setOpen({ product, lineId }),
  };

  const startOver = (
    <Button
      variant="quiet"
      icon={RotateCcw}
      onClick={lines.length > 0 ? () => setStartingOver(true) : onGone}
    >
      <span>{t('Start over')}</span>
    </Button>
  );

  function acceptChanges(): void {
    accept();
    checkout.forgetError();
    // The line that was being edited may have left the cart.
    if (changes.some(({ kind, line }) => edited && line === edited && kind !== 'repriced'))
      setOpen(undefined);
  }

  return (
    <>
      <ShopSign shop={shop} locked={busy} action={startOver}>
        <CartPopover {...cartProps} onReview={place.review} />
      </ShopSign>
      <KeyboardPlace>
        <Browse
          sections={shop.sections}
          place={place}
          cart={cartProps}
          review={
            <Review
              cart={cartProps}
              boughtWith={shop.boughtWith}
              name={name}
              onName={shop.isDemo ? undefined : setName}
            />
          }
          bar={{
            lines,
            priced,
            busy,
            obstacle: obstacleAt(shop),
            error: place.isReviewing ? checkout.error : undefined,
            onConfirm: checkout.submit,
          }}
        />
      </KeyboardPlace>
      {open && (
        <LineDialog
          product={open.product}
          line={edited}
          onSale={onSale}
          onSave={(purchase) => {
            if (edited) onReplace(edited.id, purchase);
            else cart.onAdd(purchase);
            setOpen(undefined);
          }}
          onRemove={() => {
            if (edited) cart.onChange(edited.id, -amountOf(edited));
            setOpen(undefined);
          }}
          onClose={() => setOpen(undefined)}
        />
      )}
      {isStartingOver && (
        <KioskDialog title={t('Start over?')} onDismiss={() => setStartingOver(false)}>
          <p>{t('This empties your cart. Nothing has been ordered.')}</p>
          <Button variant="primary" data-autofocus onClick={() => setStartingOver(false)}>
            {t('Keep my cart')}
          </Button>
          <Button onClick={onGone}>{t('Empty my cart')}</Button>
        </KioskDialog>
      )}
      {/* An order that is on its way may yet be taken at the old prices. */}
      {changes.length > 0 && !busy && !doubt && (
        <ChangesDialog
          changes={changes}
          seen={cart}
          onSale={shop.onSale}
          onAccept={acceptChanges}
        />
      )}
      {doubt && (
        <DoubtDialog doubt={doubt} busy={busy} onResend={checkout.submit} onLeave={onGone} />
      )}
      {!busy && (isUnderWay || shop.onDeserted) && (
        <IdleGuard asksFirst={isUnderWay && !doubt} onGone={onGone} />
      )}
    </>
  );
}
