import { useMemo, type ReactElement } from 'react';
import { useLook } from '#client/drawing/look.ts';
import { Message } from '#client/ui/status/message.tsx';
import type { ShopFront } from '#shared/phone-orders/replies.ts';
import { daysOnOffer, isOpenForNow, slotsOnOffer } from '#shared/phone-orders/slots.ts';
import { dayInWords, timeInWords } from '#shared/schedule/calendar-words.ts';
import { wallTimeAt } from '#shared/schedule/zone.ts';
import { useNow } from '../use-now.ts';

/** Absent while it is open. */
function closureOf(
  shop: ShopFront,
  now: number,
  noticeDays?: number,
): { firstSlot?: number } | undefined {
  const rules = shop.phoneOrders && { ...shop, phoneOrders: shop.phoneOrders };
  if (!rules || isOpenForNow(rules, now)) return undefined;
  for (const day of daysOnOffer(rules, now, noticeDays)) {
    const [first] = slotsOnOffer(rules, day, now);
    if (first) return { firstSlot: first.at };
  }
  return {};
}

interface ShopNoticeProps {
  shop: ShopFront;
  pickupAt?: string;
  /** What the cart needs, so that no time is named at which it cannot be had. */
  noticeDays?: number;
}

/** Says when an order cannot be for now, or when the prices are those of a later time. */
export function ShopNotice(props: ShopNoticeProps): ReactElement | undefined {
  const { shop, pickupAt, noticeDays } = props;
  const { t } = useLook();
  const now = useNow();
  const closure = useMemo(() => closureOf(shop, now, noticeDays), [shop, now, noticeDays]);

  function inWords(instant: number): { day: string; time: string } {
    const wallTime = wallTimeAt(instant, shop.timeZone);
    const day = dayInWords(t, wallTime, wallTimeAt(now, shop.timeZone));
    return { day, time: timeInWords(t, wallTime) };
  }

  if (shop.phoneOrders?.isPaused) {
    return (
      <Message tone="warning">
        {t('The shop has paused phone orders for now.')} {t('Your cart will be kept.')}
      </Message>
    );
  }
  if (pickupAt && Date.parse(pickupAt) > now) {
    const when = inWords(Date.parse(pickupAt));
    return (
      <Message tone="info">{t('Prices are for your pickup time: {day}, {time}.', when)}</Message>
    );
  }
  if (!closure) return undefined;
  return closure.firstSlot ? (
    <Message tone="info">
      {t(
        'We are closed now, but you can order ahead. Pickup times begin: {day}, {time}.',
        inWords(closure.firstSlot),
      )}
    </Message>
  ) : (
    <Message tone="warning">{t('We are closed now, and have no pickup times to offer.')}</Message>
  );
}
