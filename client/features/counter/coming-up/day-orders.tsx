import { ChefHat } from 'lucide-react';
import { memo, useEffect, useMemo, useRef, type ReactElement } from 'react';
import { orderedIn, weightNote } from '#client/tickets/order-words.ts';
import { MoreActions } from '#client/ui/buttons/menu.tsx';
import { useLanguageChanges } from '#client/ui/language/spoken.tsx';
import { t } from '#client/ui/language/t.ts';
import { Badge } from '#client/ui/status/badge.tsx';
import type { Order, OrderLine } from '#shared/orders/order.ts';
import { otherMoves, printActions } from '../order-actions.ts';
import { MoveButton } from '../order-card.tsx';
import { PhoneLink } from '../phone/phone-link.tsx';
import { useMove, type Move } from '../use-move.ts';
import type { ViewProps } from '../view-props.ts';
import { useWeighing } from '../weighing/use-weighing.tsx';
import { nameOf, pickupInWords, STATUS_LABELS } from '../words.ts';
import styles from './day-orders.module.css';

interface DayOrdersProps extends ViewProps {
  orders: Order[];
  /** Heads each sheet of paper. */
  title: string;
}

interface Actions extends Pick<ViewProps, 'print'> {
  move: Move;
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
      print: (order, kind) => latest.current.print(order, kind),
    }),
    [],
  );
}

export function DayOrders(props: DayOrdersProps): ReactElement {
  const { orders, title, shop, today, isOnline, print } = props;
  const listed = useMemo(() => ({ orders }), [orders]);
  const [weighDialog, weigh] = useWeighing(listed);
  const actions = useSteady({ move: useMove(listed, isOnline, weigh), print });
  const shared = { ...actions, today, timeZone: shop.timeZone };

  return (
    <>
      <fieldset className={styles.orders} disabled={!isOnline} hidden={orders.length === 0}>
        <table aria-label={t('Orders')}>
          <thead>
            <tr className={styles.day}>
              <th colSpan={5}>{title}</th>
            </tr>
            <tr>
              <th>{t('order|Pickup')}</th>
              <th>{t('order|Number')}</th>
              <th>{t('order|Customer')}</th>
              <th>{t('Products')}</th>
              <th>{t('order|Status')}</th>
            </tr>
          </thead>
          <tbody>
            {orders.map((order) => (
              <Row key={order.id} order={order} {...shared} />
            ))}
          </tbody>
        </table>
      </fieldset>
      {weighDialog}
    </>
  );
}

type RowProps = Actions & { order: Order; today: string; timeZone: string };

const Row = memo(function Row({ order, today, timeZone, move, print }: RowProps): ReactElement {
  useLanguageChanges();
  const { number, status, phone, lines, day } = order;
  const name = nameOf(order, today);
  return (
    <tr>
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
            actions={[...printActions(order, print), ...otherMoves(order, move)]}
          />
        </div>
      </td>
    </tr>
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
