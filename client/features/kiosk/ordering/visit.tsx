import { useState, type ReactElement } from 'react';
import { cartLines, changeQuantity, EMPTY_CART, type CartLine } from '#shared/shop/cart.ts';
import { useAction } from '#client/lib/use-action.ts';
import { ActionBar } from './action-bar.tsx';
import { CartPopover } from './cart-popover.tsx';
import { Confirmation } from './confirmation.tsx';
import { IdleGuard } from './idle-guard.tsx';
import { ProductGrid } from './product-grid.tsx';
import { Review } from './review.tsx';
import { ShopSign } from './shop-sign.tsx';
import type { CartProps, Receipt, Shop } from './shop.ts';
import { StepList } from './step-list.tsx';
import { StepPanel } from './step-panel.tsx';
import { REVIEW_STEP } from './steps.ts';

const SUBMIT_FAILED = 'We couldn’t place your order. Your cart is still here, so please try again.';

/** One customer's order, from the first step to the confirmation. */
export function Visit({ shop, onEnd }: { shop: Shop; onEnd: () => void }): ReactElement {
  const [cart, setCart] = useState(EMPTY_CART);
  const [chosenStep, setChosenStep] = useState(0);
  const [confirmed, setConfirmed] = useState<{ receipt: Receipt; lines: CartLine[] }>();
  const { busy, error, run } = useAction();

  if (confirmed) {
    return (
      <>
        <ShopSign shop={shop} />
        <Confirmation {...confirmed} currency={shop.currency} onDone={onEnd} />
      </>
    );
  }

  const steps = [...shop.steps, REVIEW_STEP];
  const step = steps[chosenStep] ?? REVIEW_STEP;
  const position = steps.indexOf(step);
  const reviewing = step === REVIEW_STEP;
  const lines = cartLines(cart, shop.products);
  const cartProps: CartProps = {
    lines,
    currency: shop.currency,
    onChange: (id, change) => setCart((before) => changeQuantity(before, id, change)),
  };

  function confirm(): void {
    run(async () => setConfirmed({ receipt: await shop.onSubmit(lines), lines }), SUBMIT_FAILED);
  }

  return (
    <>
      <ShopSign shop={shop} locked={busy}>
        <CartPopover {...cartProps} onReview={() => setChosenStep(shop.steps.length)} />
      </ShopSign>
      <StepList steps={steps} position={position} locked={busy} onChoose={setChosenStep} />
      <StepPanel title={step.title} position={position} count={steps.length} locked={busy}>
        {reviewing ? (
          <Review {...cartProps} />
        ) : (
          <ProductGrid
            {...cartProps}
            products={shop.products.filter(({ group }) => group === step.group)}
          />
        )}
      </StepPanel>
      <ActionBar
        lines={lines}
        currency={shop.currency}
        busy={busy}
        error={reviewing ? error : undefined}
        onBack={position > 0 ? () => setChosenStep(position - 1) : undefined}
        onContinue={reviewing ? undefined : () => setChosenStep(position + 1)}
        onConfirm={confirm}
      />
      {!busy && (lines.length > 0 || position > 0) && <IdleGuard onGone={onEnd} />}
    </>
  );
}
