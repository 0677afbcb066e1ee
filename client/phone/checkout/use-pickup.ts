import { useEffect, useMemo, useState } from 'react';
import { msg, type Message } from '#shared/core/message.ts';
import { Refusal } from '#shared/core/refusal.ts';
import type { ShopFront, Slots } from '#shared/phone-orders/replies.ts';
import type { PickupRules } from '#shared/phone-orders/slots.ts';
import { tradingDayAt } from '#shared/screens/trading-day.ts';
import { ask } from '../ask.ts';
import { useTopic } from '../link/use-topic.ts';
import { useNow } from '../use-now.ts';
import { useVisit, type CheckoutProps } from '../visit.ts';
import { needsOf, pickupDays, whyNotSoon, type PickupDay } from './pickup-times.ts';

/** While the shop takes phone orders. */
export interface OpenCheckout extends CheckoutProps {
  shop: ShopFront & PickupRules;
}

export interface Pickup {
  /** Why it cannot be as soon as possible. */
  notSoon?: Message;
  isLater: boolean;
  days: PickupDay[];
  /** The one whose times are shown. */
  day?: PickupDay;
  full: ReadonlySet<number>;
  /** The chosen time, while it can be had. */
  at?: number;
  /** What the customer had chosen can no longer be had. Nothing is chosen in its place. */
  lost?: { reason: Message; at?: number };
  chooseSoon: () => void;
  chooseLater: () => void;
  chooseDay: (day: string) => void;
  chooseTime: (at: number) => void;
}

/** Live, and asked for as well, since a poor connection may have no socket yet. */
function useFullTimes(date: string | undefined): ReadonlySet<number> {
  const { shopId, isOffline } = useVisit();
  const live = useTopic('slots', date ? { shopId, date } : undefined);
  const [fetched, setFetched] = useState<Slots>();

  useEffect(() => {
    if (!date || isOffline) return undefined;
    let isWanted = true;
    void ask<Slots>(shopId, `slots?date=${date}`, {
      isReply: ({ slots }) => Array.isArray(slots),
    }).then((answer) => isWanted && !(answer instanceof Refusal) && setFetched(answer));
    return () => void (isWanted = false);
  }, [shopId, date, isOffline]);

  const { slots = [] } = live ?? fetched ?? {};
  return new Set(slots.filter(({ isFree }) => !isFree).map(({ at }) => Date.parse(at)));
}

export function usePickup({ shop, menu, cart, pickupAt, onPickupAt }: OpenCheckout): Pickup {
  const now = useNow();
  const needs = useMemo(() => needsOf(cart.lines, menu), [cart.lines, menu]);
  const days = useMemo(() => pickupDays(shop, needs, now), [shop, needs, now]);
  const notSoon = whyNotSoon(shop, needs, now);
  const wanted = pickupAt === undefined ? undefined : Date.parse(pickupAt);
  const wantedDay = wanted === undefined ? undefined : tradingDayAt(shop, wanted);

  const [wantsLater, setWantsLater] = useState(wanted !== undefined || notSoon !== undefined);
  const [shownDay, setShownDay] = useState<string>();
  const isLater = wantsLater || wanted !== undefined || notSoon !== undefined;
  const day = days.find((each) => each.day === (shownDay ?? wantedDay)) ?? days[0];
  const full = useFullTimes(isLater ? day?.day : undefined);

  function loss(): Pickup['lost'] {
    if (wanted === undefined) return notSoon && !wantsLater ? { reason: notSoon } : undefined;
    if (!days.some(({ times }) => times.includes(wanted)))
      return {
        at: wanted,
        reason: msg('That pickup time is not on offer. Please choose another.'),
      };
    if (!full.has(wanted)) return undefined;
    return { at: wanted, reason: msg('That pickup time is full. Please choose another.') };
  }
  const lost = loss();

  return {
    notSoon,
    isLater,
    days,
    day,
    full,
    lost,
    // A time on a day that is not in view must not be sent unseen.
    at: !lost && wantedDay === day?.day ? wanted : undefined,
    chooseSoon() {
      setWantsLater(false);
      onPickupAt(undefined);
    },
    chooseLater: () => setWantsLater(true),
    chooseDay(chosen) {
      setWantsLater(true);
      setShownDay(chosen);
    },
    chooseTime(at) {
      setWantsLater(true);
      setShownDay(undefined);
      onPickupAt(new Date(at).toISOString());
    },
  };
}
