import { Check, ChefHat, Printer, ShoppingBag, Smartphone, Undo2 } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';
import { useAction } from '#client/data/use-action.ts';
import { Button } from '#client/ui/buttons/button.tsx';
import { MoreActions } from '#client/ui/buttons/menu.tsx';
import { t } from '#client/ui/language/t.ts';
import { msg } from '#shared/core/message.ts';
import type { Order, OrderStatus, TicketKind } from '#shared/orders/order.ts';
import { STATUS_LABELS } from '#shared/orders/status-words.ts';
import { CardLines } from './card-lines.tsx';
import { otherMoves, printActions, weighActions } from './order-actions.ts';
import styles from './order.module.css';
import { PhoneLink } from './phone/phone-link.tsx';
import type { Move } from './use-move.ts';
import type { Weigh } from './weighing/use-weighing.tsx';
import { dayIfOther, isLate, nameOf, pickupInWords, waitOf } from './words.ts';

const START = {
  to: 'preparing',
  label: msg('order|Start'),
  icon: ChefHat,
  describe: (order: string) => t('Start {order}', { order }),
} as const;
const READY = {
  to: 'ready',
  label: STATUS_LABELS.ready,
  icon: Check,
  describe: (order: string) => t('Mark {order} ready', { order }),
} as const;
const COLLECTED = {
  to: 'collected',
  label: STATUS_LABELS.collected,
  icon: ShoppingBag,
  describe: (order: string) => t('Mark {order} collected', { order }),
} as const;

export interface CardProps {
  /** With the status that it had when the cards were given their places. */
  order: Order;
  /** Its status now, if that is another. */
  movedTo?: OrderStatus;
  today: string;
  move: Move;
  weigh: Weigh;
  print: (order: Order, kind: TicketKind) => void;
}

export function OrderCard(props: CardProps & { now: number; timeZone: string }): ReactElement {
  const { order, movedTo, today, now, timeZone, move, weigh } = props;
  const { number, status } = order;
  const name = nameOf(order, today);
  const steps = status === 'new' ? [START, READY] : [status === 'ready' ? COLLECTED : READY];

  return (
    <article className={styles.card} data-status={status} data-moved={movedTo} aria-label={name}>
      <header>
        <h3>{number}</h3>
        {order.printed?.includes('counter') && (
          <Printer className={styles.printed} aria-hidden={false}>
            <title>{t('Sent to the printer')}</title>
          </Printer>
        )}
        <p data-late={isLate(order, now) || undefined}>
          <b>{dayIfOther(order, today)}</b> {waitOf(order, now)}
          {movedTo && <strong>{t(STATUS_LABELS[movedTo])}</strong>}{' '}
        </p>
        <MoreActions
          label={t('More for {order}', { order: name })}
          actions={[...printActions(order, props.print), ...otherMoves(order, move)]}
        />
      </header>
      {order.name && (
        <p className={styles.name}>
          <bdi>{order.name}</bdi>
        </p>
      )}
      {order.channel === 'phone' && (
        <div className={styles.pickup}>
          <p data-tone="info">
            <span>
              <Smartphone /> {t('Phone order')}
            </span>{' '}
            <b>{pickupInWords(order, timeZone, today)}</b>
          </p>
          {order.phone && <PhoneLink phone={order.phone} />}
        </div>
      )}
      <CardLines order={order} onWeigh={(line) => weigh(order, line)} />
      <footer>
        {steps.map(({ to, label, icon, describe }, index) => (
          <MoveButton
            key={to}
            variant={index === 0 ? 'primary' : 'secondary'}
            icon={icon}
            aria-label={describe(name)}
            onMove={() => move(order, to)}
          >
            {t(label)}
          </MoveButton>
        ))}
      </footer>
    </article>
  );
}

export function FinishedOrder(props: CardProps): ReactElement {
  const { order, movedTo, today, move, weigh } = props;
  const { number, status, lines, movedFrom = 'new' } = order;
  const name = nameOf(order, today);
  const isSold = status === 'collected';
  const products = lines.map((line) => line.name).join(', ');
  return (
    <article className={styles.finished} data-moved={movedTo} aria-label={name}>
      <h3>{number}</h3>
      <p>
        <b>
          {order.isCancelledByCustomer
            ? t('Cancelled by the customer')
            : t(STATUS_LABELS[movedTo ?? status])}
        </b>{' '}
        {dayIfOther(order, today)} {isSold && order.isEstimate && <em>{t('Not weighed')}</em>}
        <bdi>{order.name ? `${order.name}: ${products}` : products}</bdi>
      </p>
      <MoveButton
        variant="quiet"
        icon={Undo2}
        aria-label={t('Undo {order}', { order: name })}
        onMove={() => move(order, movedFrom)}
      >
        {t('order|Undo')}
      </MoveButton>
      {isSold && (
        <MoreActions
          label={t('More for {order}', { order: name })}
          actions={[...printActions(order, props.print), ...weighActions(order, weigh)]}
        />
      )}
    </article>
  );
}

type MoveButtonProps = ComponentProps<typeof Button> & { onMove: () => Promise<void> };

export function MoveButton({ onMove, ...button }: MoveButtonProps): ReactElement {
  const { busy, run } = useAction();
  return <Button {...button} busy={busy} onClick={() => run(onMove)} />;
}
