import { RotateCcw } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
// First, so that the parts' own styles win over these defaults.
import styles from './kiosk.module.css';
import { useLook } from '#client/drawing/look.ts';
import { Button } from '#client/ui/buttons/button.tsx';
import { Card } from '#client/ui/layout/card.tsx';
import type { Message } from '#shared/core/message.ts';
import { CartLines } from './cart/cart-lines.tsx';
import { CartPopover } from './cart/cart-popover.tsx';
import { ChangesDialog } from './cart/changes-dialog.tsx';
import { Total } from './cart/total.tsx';
import { useCart } from './cart/use-cart.ts';
import { Confirmation } from './checkout/confirmation.tsx';
import { DoubtDialog } from './checkout/doubt-dialog.tsx';
import { useCheckout } from './checkout/use-checkout.ts';
import { KioskDialog } from './kiosk-dialog.tsx';
import { IdleGuard } from './idle/idle-guard.tsx';
import { ProductGrid } from './products/product-grid.tsx';
import { WeightDialog } from './products/weight-dialog.tsx';
import { ShopSign } from './shop-sign.tsx';
import type { CartProps, Shop } from './shop.ts';
import { ActionBar } from './steps/action-bar.tsx';
import { StepList } from './steps/step-list.tsx';
import { StepPanel } from './steps/step-panel.tsx';
import { useSteps } from './steps/steps.ts';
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

/** One customer's order, from the first step to the confirmation. */
function Visit({ shop, onEnd }: { shop: Shop; onEnd: () => void }): ReactElement {
  const { t } = useLook();
  const cart = useCart(shop);
  const checkout = useCheckout(shop, cart);
  const { steps, step, position, goTo } = useSteps(shop.steps);
  const [weighing, setWeighing] = useState<{ productId: string; lineId?: string }>();
  const [isStartingOver, setStartingOver] = useState(false);
  const { lines, currency, products, changes, onAdd, onChange } = cart;
  const { busy = false, doubt, receipt, sent } = checkout;
  const onGone = shop.onDeserted ?? onEnd;

  // At closing time, only someone with a cart needs to be told why it cannot be ordered.
  const hasNothingToDo = shop.isClosed && lines.length === 0;
  useEffect(() => {
    if (hasNothingToDo) onGone();
  }, [hasNothingToDo, onGone]);

  if (receipt && sent) {
    return (
      <>
        <ShopSign shop={shop} />
        <Confirmation {...sent} receipt={receipt} onDone={onEnd} onGone={onGone} />
      </>
    );
  }

  const reviewing = position === shop.steps.length;
  const weighed = products.find(({ id }) => id === weighing?.productId);
  const isUnderWay = lines.length > 0 || position > 0;
  const onWeigh: CartProps['onWeigh'] = (productId, lineId) => setWeighing({ productId, lineId });
  const cartProps = { lines, currency, onAdd, onChange, onWeigh };

  const startOver = (
    <Button
      variant="quiet"
      icon={RotateCcw}
      onClick={lines.length > 0 ? () => setStartingOver(true) : onGone}
    >
      <span>{t('Start over')}</span>
    </Button>
  );

  function accept(): void {
    cart.accept();
    checkout.forgetError();
    setWeighing(undefined);
  }

  return (
    <>
      <ShopSign shop={shop} locked={busy} action={startOver}>
        <CartPopover {...cartProps} onReview={() => goTo(shop.steps.length)} />
      </ShopSign>
      <StepList steps={steps} position={position} locked={busy} onChoose={goTo} />
      <StepPanel title={step.title} position={position} count={steps.length} locked={busy}>
        {reviewing ? (
          <Card>
            <CartLines {...cartProps} />
            <Total {...cartProps} />
          </Card>
        ) : (
          <ProductGrid
            {...cartProps}
            products={products.filter(({ group }) => group === step.group)}
          />
        )}
      </StepPanel>
      <ActionBar
        lines={lines}
        currency={currency}
        busy={busy}
        obstacle={obstacleAt(shop)}
        error={reviewing ? checkout.error : undefined}
        onBack={position > 0 ? () => goTo(position - 1) : undefined}
        onContinue={reviewing ? undefined : () => goTo(position + 1)}
        onConfirm={checkout.submit}
      />
      {weighed && (
        <WeightDialog
          {...cartProps}
          product={weighed}
          line={lines.find(({ id }) => id === weighing?.lineId)}
          onClose={() => setWeighing(undefined)}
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
        <ChangesDialog changes={changes} before={currency} now={shop.currency} onAccept={accept} />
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
