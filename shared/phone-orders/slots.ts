import type { PhoneSettings } from '../orders/phone-settings.ts';
import { dateOf } from '../schedule/calendar-words.ts';
import { DAY_MS, instantOf, MINUTE_MS, wallTimeOf, weekdayOf } from '../schedule/zone.ts';
import { isOpen, type Hours } from '../screens/opening-hours.ts';
import { tradingDayAt } from '../screens/trading-day.ts';

/** All that says when a shop's phone orders can be picked up. */
export interface PickupRules extends Hours {
  phoneOrders: PhoneSettings;
}

/** From its pickup time until the next slot's, or until closing. */
export interface Slot {
  at: number;
  until: number;
}

const ALL_DAY = [{ opens: '00:00', closes: '00:00' }];

const dayAfter = (day: string, count: number): string =>
  dateOf(wallTimeOf(day, '00:00') + count * DAY_MS);

/** The opening periods that begin on a date. */
function periodsOn({ openingHours, timeZone }: Hours, date: string): Slot[] {
  const weekday = weekdayOf(wallTimeOf(date, '00:00'));
  const periods = openingHours?.filter((period) => period.weekday === weekday) ?? ALL_DAY;
  return periods.map(({ opens, closes }) => ({
    at: instantOf(wallTimeOf(date, opens), timeZone),
    until: instantOf(wallTimeOf(dayAfter(date, closes <= opens ? 1 : 0), closes), timeZone),
  }));
}

/** A trading day's slots. They count from each opening, so they never drift from day to day. */
export function slotsOn(rules: PickupRules, day: string): Slot[] {
  const { slotMinutes, closedDates } = rules.phoneOrders;
  if (closedDates.includes(day)) return [];
  const length = slotMinutes * MINUTE_MS;
  const periods = [day, dayAfter(day, 1)].flatMap((date) => periodsOn(rules, date));
  const slots: Slot[] = [];
  for (const period of periods.sort((one, other) => one.at - other.at)) {
    // Older shops may have periods that overlap.
    const start = Math.max(period.at, slots.at(-1)?.until ?? -Infinity);
    for (let at = start; at < period.until; at += length)
      slots.push({ at, until: Math.min(at + length, period.until) });
  }
  return slots.filter(({ at }) => tradingDayAt(rules, at) === day);
}

/** Today's trading day and those ahead, from the first that the notice allows. Some have no slots. */
export function daysOnOffer(rules: PickupRules, now: number, noticeDays = 0): string[] {
  const today = tradingDayAt(rules, now);
  const length = Math.max(0, rules.phoneOrders.daysAhead - noticeDays + 1);
  return Array.from({ length }, (_, index) => dayAfter(today, noticeDays + index));
}

/** How many days of notice an order gives that is picked up on a trading day. Today is 0. */
export const daysUntil = (hours: Hours, day: string, now: number): number =>
  (Date.parse(day) - Date.parse(tradingDayAt(hours, now))) / DAY_MS;

/** Those that can still be asked for, whether or not they are full. */
export function slotsOnOffer(rules: PickupRules, day: string, now: number): Slot[] {
  if (!daysOnOffer(rules, now).includes(day)) return [];
  const earliest = now + rules.phoneOrders.leadMinutes * MINUTE_MS;
  return slotsOn(rules, day).filter(({ at }) => at >= earliest);
}

/** Whether the hours allow an order for as soon as possible. */
export function isOpenForNow(rules: PickupRules, now: number): boolean {
  return isOpen(rules, now) && !rules.phoneOrders.closedDates.includes(tradingDayAt(rules, now));
}
