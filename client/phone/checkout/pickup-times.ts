import type { Menu } from '#shared/catalogue/product.ts';
import { msg, type Message } from '#shared/core/message.ts';
import type { Cart } from '#shared/orders/cart.ts';
import { noticeOf } from '#shared/orders/notice.ts';
import { isRunning } from '#shared/orders/on-sale.ts';
import { daysOnOffer, isOpenForNow, slotsOnOffer } from '#shared/phone-orders/slots.ts';
import type { PickupRules } from '#shared/phone-orders/slots.ts';
import type { Schedule } from '#shared/schedule/schedule.ts';
import { windowFrom, type TimeWindow } from '#shared/schedule/windows.ts';
import { MINUTE_MS, wallTimeAt } from '#shared/schedule/zone.ts';

/** What a cart's products ask of their pickup time. */
export interface Needs {
  noticeDays: number;
  hours: Schedule[];
}

export interface PickupDay {
  day: string;
  /** In order, and never empty. Some may be full. */
  times: number[];
}

/** More than this many times would push the rest of the form out of sight. */
const MOST_TIMES_AT_ONCE = 24;
const TIMES_IN_A_STRETCH = 16;
const MORNING_MS = 9 * 60 * MINUTE_MS;

export function needsOf(lines: Cart, { groupHours = {} }: Menu): Needs {
  const groupIds = new Set(lines.map(({ product }) => product.groupId));
  return {
    noticeDays: noticeOf(lines),
    hours: [...groupIds].flatMap((id) => groupHours[id] ?? []),
  };
}

export function whyNotSoon(rules: PickupRules, needs: Needs, now: number): Message | undefined {
  if (!isOpenForNow(rules, now)) return msg('The shop is closed at the moment.');
  if (needs.noticeDays > 0) return msg('Something in your cart has to be ordered ahead.');
  if (needs.hours.some((hours) => !isRunning(hours, rules.timeZone, now)))
    return msg('Something in your cart is not sold at this time.');
  return undefined;
}

/** Takes instants in order, and so works a window out once and not for each of its slots. */
function followHours(hours: Schedule, timeZone: string): (at: number) => boolean {
  let open: TimeWindow | undefined = { start: -Infinity, end: -Infinity };
  return (at) => {
    if (open && at >= open.end) open = windowFrom({ content: hours }, timeZone, at);
    return open !== undefined && at >= open.start;
  };
}

/** The days and times at which all of a cart can be picked up. */
export function pickupDays(rules: PickupRules, needs: Needs, now: number): PickupDay[] {
  const groups = needs.hours.map((hours) => followHours(hours, rules.timeZone));
  return daysOnOffer(rules, now, needs.noticeDays).flatMap((day) => {
    const times = slotsOnOffer(rules, day, now)
      .map(({ at }) => at)
      .filter((at) => groups.every((isSold) => isSold(at)));
    return times.length > 0 ? [{ day, times }] : [];
  });
}

/** Cuts a long day at whole hours, so that a time stays in its stretch while earlier ones pass. */
export function stretchesOf(rules: PickupRules, times: number[]): Map<number, number[]> {
  const hours = Math.max(1, Math.floor((TIMES_IN_A_STRETCH * rules.phoneOrders.slotMinutes) / 60));
  const stretchMs = times.length > MOST_TIMES_AT_ONCE ? hours * 60 * MINUTE_MS : Infinity;
  const stretches = new Map<number, number[]>();
  for (const at of times) {
    const id = Math.floor(wallTimeAt(at, rules.timeZone) / stretchMs);
    stretches.set(id, [...(stretches.get(id) ?? []), at]);
  }
  return stretches;
}

/** The times to show first. Few want the small hours of a day that is open from midnight. */
export function likelyTimes({ day, times }: PickupDay, timeZone: string): number[] {
  const sinceMidnight = (at = 0): number => wallTimeAt(at, timeZone) - Date.parse(day);
  if (sinceMidnight(times[0]) > 0) return times;
  return times.filter((at) => sinceMidnight(at) >= MORNING_MS);
}
