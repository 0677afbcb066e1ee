import { useId, useState, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { useLook } from '#client/drawing/look.ts';
import { costInWords } from '#client/ordering/wording.ts';
import { Button } from '#client/ui/buttons/button.tsx';
import { pausePresses } from '#client/ui/guards/press-guard.ts';
import { Message } from '#client/ui/status/message.tsx';
import { msg, type Message as Words } from '#shared/core/message.ts';
import { orderOf } from '#shared/orders/cart.ts';
import { BottomBar } from '../frame/bottom-bar.tsx';
import { pickupInWords } from '../pickup-words.ts';
import { OrderLines } from '../status/order-lines.tsx';
import { secondNamesIn } from '../status/placed-orders.ts';
import { useStored } from '../stored.ts';
import { useNow } from '../use-now.ts';
import { useVisit } from '../visit.ts';
import { bringUp } from './bring-up.ts';
import styles from './checkout.module.css';
import { DetailFields } from './detail-fields.tsx';
import { detailsAt, faultsIn, NO_DETAILS, tidied } from './details.ts';
import { usePickup, type OpenCheckout, type Pickup } from './use-pickup.ts';
import type { Sending } from './use-sending.ts';
import { When } from './when.tsx';

/** What no choice on this form can get round. */
function obstacleAt({ shop }: OpenCheckout, pickup: Pickup): Words | undefined {
  if (shop.phoneOrders.isPaused) return msg('The shop has paused phone orders for now.');
  if (pickup.notSoon && pickup.days.length === 0)
    return msg('There is no pickup time for this cart at the moment.');
  return undefined;
}

export function OrderForm(props: OpenCheckout & { sending: Sending }): ReactElement {
  const { shop, menu, cart, pickupAt, advertId, sending } = props;
  const { t } = useLook();
  const { shopId } = useVisit();
  const now = useNow();
  const formId = useId();
  const [isChecked, setChecked] = useState(false);
  const pickup = usePickup(props);
  const typed = useStored(detailsAt(shopId)) ?? NO_DETAILS;
  const details = tidied(typed, shop.sendsMail);
  const faults = faultsIn(details);
  const obstacle = obstacleAt(props, pickup);
  const lacksTime = pickup.isLater && pickup.at === undefined;
  const names = secondNamesIn(cart);
  const { totalCents, currency, isEstimate } = cart.priced;
  const timeOf = (at: number): string => pickupInWords(t, at, shop.timeZone, now);

  function submit(form: HTMLFormElement): void {
    if (obstacle) return;
    flushSync(() => setChecked(true));
    if (lacksTime)
      return bringUp(
        form.querySelector<HTMLElement>('[name="times"]') ?? form.querySelector('input'),
      );
    const faulty = form.querySelector<HTMLElement>('[aria-invalid="true"]');
    if (faulty) return bringUp(faulty);
    const { name, phone, email } = details;
    const contact = { phone: phone || undefined, email: email || undefined };
    const body = { ...orderOf(cart.lines, cart.onSale, name), ...contact, pickupAt, advertId };
    sending.send({ body, names });
  }

  function warning(): string | undefined {
    const { lost } = pickup;
    if (obstacle) return t(obstacle);
    if (lost?.at !== undefined)
      return t('{time}: {reason}', { time: timeOf(lost.at), reason: lost.reason });
    if (lost) return t('{reason} Choose a pickup time.', { reason: lost.reason });
    if (sending.failure) return t(sending.failure);
    return isChecked && lacksTime ? t('Choose a pickup time.') : undefined;
  }
  const text = warning();
  const chosen = pickup.at === undefined ? t('No time chosen yet') : timeOf(pickup.at);

  return (
    <>
      <form
        id={formId}
        noValidate
        className={styles.form}
        onChange={sending.forgetFailure}
        onSubmit={(event) => {
          event.preventDefault();
          submit(event.currentTarget);
        }}
      >
        <When shop={shop} menu={menu} cart={cart} pickup={pickup} />
        <DetailFields
          details={typed}
          faults={isChecked ? faults : {}}
          sendsMail={shop.sendsMail}
          // Read afresh, since autofill changes several fields at once.
          onChange={(change) =>
            detailsAt(shopId).write({ ...NO_DETAILS, ...detailsAt(shopId).read(), ...change })
          }
        />
        <section className={styles.part}>
          <h2>{t('Your order')}</h2>
          <OrderLines priced={cart.priced} names={names} isToPay />
        </section>
      </form>
      <BottomBar>
        {text && (
          <Message key={text} tone="warning">
            {sending.failure && <strong>{t('Nothing has been ordered.')} </strong>}
            {text}
          </Message>
        )}
        <p className={styles.summary}>
          <span>{pickup.isLater ? chosen : t('As soon as possible')}</span>{' '}
          <strong>{costInWords(t, totalCents, currency, isEstimate)}</strong>
        </p>
        <Button
          ref={pausePresses}
          variant="primary"
          type="submit"
          form={formId}
          disabled={Boolean(obstacle)}
        >
          {t('Place order')}
        </Button>
      </BottomBar>
    </>
  );
}
