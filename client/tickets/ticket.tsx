import type { PropsWithChildren, ReactElement, ReactNode } from 'react';
import type { Look } from '#client/drawing/look.ts';
import type { LogoLook } from '#shared/brand/look.ts';
import type { Translate } from '#shared/core/message.ts';
import { formatMoney, type Currency } from '#shared/core/money.ts';
import type { Order, OrderLine, TicketKind } from '#shared/orders/order.ts';
import { dateInWords, timeInWords, weekdayAndDate } from '#shared/schedule/calendar-words.ts';
import { wallTimeAt } from '#shared/schedule/zone.ts';
import { isUnweighed, offersOf, orderedIn, rateWithUsual } from './order-words.ts';
import { sumsOf, weightNote, type Row } from './order-words.ts';
import styles from './ticket.module.css';

export interface TicketProps extends Pick<Look, 't' | 'businessName'> {
  kind: TicketKind;
  order: Order;
  shop: { name: string; timeZone: string };
  logo?: LogoLook;
  isReprint: boolean;
}

export function Ticket(props: TicketProps): ReactElement {
  const { t, kind, order, shop, isReprint } = props;
  const placed = wallTimeAt(Date.parse(order.placedAt), shop.timeZone);
  const time = `${dateInWords(t, placed)} · ${timeInWords(t, placed)}`;
  return (
    <div className={styles.ticket} data-kind={kind} lang={t.language}>
      <header>
        {isReprint && <p className={styles.reprint}>{t('ticket|Reprint')}</p>}
        {kind === 'customer' && <Letterhead {...props} />}
        <p className={styles.number}>{order.number}</p>
        <Written className={styles.name}>{order.name}</Written>
        {order.channel === 'phone' && <Pickup {...props} />}
        <p>{order.pickupAt ? t('Ordered {time}', { time }) : time}</p>
      </header>
      {kind === 'customer' ? <ToPay t={t} order={order} /> : <ToMake t={t} order={order} />}
    </div>
  );
}

/** Someone's own text, which may run from the right. */
function Written({ className, children }: { className?: string; children?: string }): ReactNode {
  return (
    children && (
      <p className={className}>
        <bdi>{children}</bdi>
      </p>
    )
  );
}

/** The date is always written out, since paper may be read on another day. */
function Pickup({ t, kind, order: { pickupAt, phone }, shop }: TicketProps): ReactElement {
  const at = pickupAt ? wallTimeAt(Date.parse(pickupAt), shop.timeZone) : undefined;
  return (
    <>
      {kind === 'counter' && phone && <p dir="ltr">{phone}</p>}
      <div className={styles.pickup}>
        <p>{t(at ? 'Phone order, for pickup' : 'Phone order')}</p>
        <p>
          {at ? `${weekdayAndDate(t, at, at)} · ${timeInWords(t, at)}` : t('As soon as possible')}
        </p>
      </div>
    </>
  );
}

function Letterhead({ t, businessName, shop, logo }: TicketProps): ReactElement {
  return (
    <>
      {logo && <img src={logo.url} alt="" style={{ backgroundColor: logo.plates.light }} />}
      <Written className={styles.name}>{businessName}</Written>
      {shop.name !== businessName && <Written>{shop.name}</Written>}
      <p className={styles.lead}>{t('Your number')}</p>
    </>
  );
}

interface LineProps {
  t: Translate;
  line: OrderLine;
}

function Details({ t, line, children }: PropsWithChildren<LineProps>): ReactElement {
  return (
    <div className={styles.details}>
      {line.choices?.map(({ id, name }) => (
        <Written key={id}>{name}</Written>
      ))}
      <Written className={styles.note}>{line.note}</Written>
      <Written>{weightNote(t, line)}</Written>
      {children}
    </div>
  );
}

const Product = ({ t, line }: LineProps): ReactElement => (
  <b>
    {orderedIn(t, line)} <bdi>{line.name}</bdi>
  </b>
);

const row = ([label, amount]: Row, className?: string): ReactElement => (
  <p key={label} className={`${styles.row} ${className ?? ''}`}>
    <span>{label}</span> <span>{amount}</span>
  </p>
);

type BodyProps = Pick<TicketProps, 't' | 'order'>;

function ToMake({ t, order }: BodyProps): ReactElement {
  return (
    <ul>
      {order.lines.map((line) => (
        <li key={line.id}>
          <Product t={t} line={line} />
          <Details t={t} line={line} />
          {isUnweighed(line) && <p className={styles.blank}>{t('Real weight')}</p>}
        </li>
      ))}
    </ul>
  );
}

/** Goods that were ordered by weight are headed by the weight that is charged. */
function asSold(line: OrderLine): OrderLine {
  const { pieces, weighed } = line;
  return weighed && !pieces ? { ...line, quantity: weighed, weighed: undefined } : line;
}

function Charged({ t, line, currency }: LineProps & { currency: Currency }): ReactElement {
  const amount = formatMoney(line.totalCents, currency);
  const isRateSaid = line.unit === 'each' && line.quantity === 1 && !line.savedCents;
  return (
    <li>
      <p className={styles.row}>
        <Product t={t} line={asSold(line)} />{' '}
        <b>{isUnweighed(line) ? t('about {amount}', { amount }) : amount}</b>
      </p>
      <Details t={t} line={asSold(line)}>
        {!isRateSaid && <p>{rateWithUsual(t, line, currency)}</p>}
        <p>{offersOf(t, line, currency)}</p>
      </Details>
    </li>
  );
}

function ToPay({ t, order }: BodyProps): ReactElement {
  const { lines, currency, totalCents, isEstimate } = order;
  const { before, after } = sumsOf(t, order);
  const total = t(isEstimate ? 'Estimated total' : 'cart|Total');

  return (
    <>
      <ul>
        {lines.map((line) => (
          <Charged key={line.id} t={t} line={line} currency={currency} />
        ))}
      </ul>
      <div className={styles.sums}>
        {before.map((each) => row(each))}
        {row([total, formatMoney(totalCents, currency)], styles.total)}
        {after.map((each) => row(each))}
      </div>
      <footer>
        <b>
          {t(
            isEstimate
              ? 'Please pay at the counter. The final price depends on the weight.'
              : 'Please pay at the counter.',
          )}
        </b>
        <p>{t('This is not a receipt for payment.')}</p>
      </footer>
    </>
  );
}
