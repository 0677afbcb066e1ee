import { Check, ChefHat, Printer, ReceiptText, Scale, ShoppingBag, Undo2, X } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';
import { useAction } from '#client/data/use-action.ts';
import { Button } from '#client/ui/buttons/button.tsx';
import { MoreActions, type Action } from '#client/ui/buttons/menu.tsx';
import { t } from '#client/ui/language/t.ts';
import { msg } from '#shared/core/message.ts';
import { OPEN_STATUSES, type Order, type OrderStatus } from '#shared/orders/order.ts';
import type { OrderLine, TicketKind } from '#shared/orders/order.ts';
import { isWeighed } from '#shared/orders/pricing.ts';
import { CardLines } from './card-lines.tsx';
import styles from './order.module.css';
import type { Move } from './use-move.ts';
import { dayIfEarlier, nameOf, STATUS_LABELS, waitOf } from './words.ts';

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
  weigh: (order: Order, line: OrderLine) => void;
  print: (order: Order, kind: TicketKind) => void;
}

function printActions({ order, print }: CardProps): Action[] {
  const has = (kind: TicketKind): boolean => order.printed?.includes(kind) ?? false;
  return [
    {
      label: t(has('customer') ? 'Reprint the customer’s ticket' : 'Print the customer’s ticket'),
      icon: ReceiptText,
      run: () => print(order, 'customer'),
    },
    {
      label: t(has('counter') ? 'Reprint the counter’s ticket' : 'Print the counter’s ticket'),
      icon: Printer,
      run: () => print(order, 'counter'),
    },
  ];
}

function otherMoves(order: Order, move: Move): Action[] {
  const earlier = OPEN_STATUSES.slice(
    0,
    OPEN_STATUSES.findIndex((each) => each === order.status),
  );
  const actions = earlier.map((status) => ({
    label: t(status === 'new' ? 'Back to new' : 'Back to preparing'),
    icon: Undo2,
    run: () => void move(order, status),
  }));
  // Marking it ready on the way would give it a time to ready that nobody measured.
  if (order.status !== 'ready') {
    actions.push({
      label: t('Mark collected'),
      icon: ShoppingBag,
      run: () => void move(order, 'collected'),
    });
  }
  return [
    ...actions,
    { label: t('Cancel order'), icon: X, run: () => void move(order, 'cancelled') },
  ];
}

export function OrderCard(props: CardProps & { now: number }): ReactElement {
  const { order, movedTo, today, now, move, weigh } = props;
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
        <p>
          <b>{dayIfEarlier(order, today)}</b> {waitOf(order, now)}
          {movedTo && <strong>{t(STATUS_LABELS[movedTo])}</strong>}{' '}
        </p>
        <MoreActions
          label={t('More for {order}', { order: name })}
          actions={[...printActions(props), ...otherMoves(order, move)]}
        />
      </header>
      {order.name && (
        <p className={styles.name}>
          <bdi>{order.name}</bdi>
        </p>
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
  const weighings = lines
    .filter(({ unit }) => isWeighed(unit))
    .map((line) => ({
      // Numbered, since one product may be on several lines.
      label: t('Weigh line {line}: {product}', {
        line: lines.indexOf(line) + 1,
        product: line.name,
      }),
      icon: Scale,
      run: () => weigh(order, line),
    }));
  const products = lines.map((line) => line.name).join(', ');
  return (
    <article className={styles.finished} data-moved={movedTo} aria-label={name}>
      <h3>{number}</h3>
      <p>
        <b>{t(STATUS_LABELS[movedTo ?? status])}</b> {dayIfEarlier(order, today)}{' '}
        {isSold && order.isEstimate && <em>{t('Not weighed')}</em>}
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
          actions={[...printActions(props), ...weighings]}
        />
      )}
    </article>
  );
}

type MoveButtonProps = ComponentProps<typeof Button> & { onMove: () => Promise<void> };

function MoveButton({ onMove, ...button }: MoveButtonProps): ReactElement {
  const { busy, run } = useAction();
  return <Button {...button} busy={busy} onClick={() => run(onMove)} />;
}
