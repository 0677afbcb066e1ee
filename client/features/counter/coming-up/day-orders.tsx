import { Check, ChefHat } from 'lucide-react';
import { memo, useEffect, useMemo, useRef, type ReactElement } from 'react';
import { orderedIn, weightNote } from '#client/tickets/order-words.ts';
import { MoreActions } from '#client/ui/buttons/menu.tsx';
import { useLanguageChanges } from '#client/ui/language/spoken.tsx';
import { t } from '#client/ui/language/t.ts';
import { Badge } from '#client/ui/status/badge.tsx';
import { formatMoney } from '#shared/core/money.ts';
import type { Order, OrderLine } from '#shared/orders/order.ts';
import { STATUS_LABELS } from '#shared/orders/status-words.ts';
import { otherMoves, printActions, weighActions } from '../order-actions.ts';
import { MoveButton } from '../order-card.tsx';
import { PhoneLink } from '../phone/phone-link.tsx';
import { useMove, type Move } from '../use-move.ts';
import type { ViewProps } from '../view-props.ts';
import { useWeighing, type Weigh } from '../weighing/use-weighing.tsx';
import { nameOf, pickupInWords } from '../words.ts';
import styles from './day-orders.module.css';

interface DayOrdersProps extends ViewProps {
  orders: Order[];
  /** Those to show on the screen. All are printed. */
  found: Set<Order>;
  /** Heads each sheet of paper. */
  title: string;
}

interface Actions extends Pick<ViewProps, 'print'> {
  move: Move;
  weigh: Weigh;
}

/** They never change, so that an order at the kiosk does not redraw hundreds of rows. */
function useSteady(actions: Actions): Actions {
  const latest = useRef(actions);
  useEffect(() => {
    latest.current = actions;
  });
  return useMemo(
    () => ({
      move: (order, status) => latest.current.move(order, status),
      weigh: (order, line) => latest.current.weigh(order, line),
      print: (order, kind) => latest.current.print(order, kind),
    }),
    [],
  );
}

export function DayOrders(props: DayOrdersProps): ReactElement {
  const { orders, found, title, shop, today, isOnline, print } = props;
  const listed = useMemo(() => ({ orders }), [orders]);
  const [weighDialog, weigh] = useWeighing(listed);
  const actions = useSteady({ move: useMove(listed, isOnline, weigh), weigh, print });
  const shared = { ...actions, today, timeZone: shop.timeZone };

  return (
    <>
      <fieldset className={styles.orders} disabled={!isOnline} hidden={orders.length === 0}>
        <table aria-label={t('Orders')}>
          <thead>
            <tr className={styles.day}>
              <th colSpan={6}>{title}</th>
            </tr>
            <tr>
              <th>{t('order|Pickup')}</th>
              <th>{t('order|Number')}</th>
              <th>{t('order|Customer')}</th>
              <th>{t('Products')}</th>
              <th className={styles.total}>{t('cart|Total')}</th>
              <th>{t('order|Status')}</th>
            </tr>
          </thead>
          <tbody>
            {orders.map((order) => (
              <tr key={order.id} data-unfound={!found.has(order) || undefined}>
                <Cells order={order} {...shared} />
              </tr>
            ))}
          </tbody>
        </table>
      </fieldset>
      {weighDialog}
    </>
  );
}

type CellsProps = Actions & { order: Order; today: string; timeZone: string };

const Cells = memo(function Cells(props: CellsProps): ReactElement {
  const { order, today, timeZone, move, weigh, print } = props;
  useLanguageChanges();
  const { number, status, phone, lines, day } = order;
  const name = nameOf(order, today);
  const total = formatMoney(order.totalCents, order.currency);
  // In the menu, or a double tap on Start would reach it.
  const markReady = { label: t('Mark ready'), icon: Check, run: () => void move(order, 'ready') };
  return (
    <>
      <td className={styles.time}>{pickupInWords(order, timeZone, day)}</td>
      <th scope="row" className={styles.number}>
        {number}
      </th>
      <td className={styles.customer}>
        <bdi>{order.name}</bdi> {phone && <PhoneLink phone={phone} />}
      </td>
      <td className={styles.lines}>
        {lines.map((line) => (
          <Line key={line.id} line={line} />
        ))}
      </td>
      <td className={styles.total}>
        {order.isEstimate ? t('about {amount}', { amount: total }) : total}
      </td>
      <td className={styles.actions}>
        <div>
          {status === 'new' ? (
            <MoveButton
              icon={ChefHat}
              aria-label={t('Start {order}', { order: name })}
              onMove={() => move(order, 'preparing')}
            >
              {t('order|Start')}
            </MoveButton>
          ) : (
            <Badge tone={status === 'ready' ? 'success' : 'info'}>{t(STATUS_LABELS[status])}</Badge>
          )}
          <MoreActions
            label={t('More for {order}', { order: name })}
            actions={[
              ...(status === 'ready' ? [] : [markReady]),
              ...weighActions(order, weigh),
              ...printActions(order, print),
              ...otherMoves(order, move),
            ]}
          />
        </div>
      </td>
    </>
  );
});

function Line({ line }: { line: OrderLine }): ReactElement {
  const choices = line.choices?.map(({ name }) => name) ?? [];
  const details = choices.concat(weightNote(t, line) ?? []).join(', ');
  return (
    <p>
      <b>{orderedIn(t, line)}</b> <bdi>{line.name}</bdi> {details && <small>({details})</small>}{' '}
      {line.note && <mark dir="auto">{line.note}</mark>}
    </p>
  );
}
