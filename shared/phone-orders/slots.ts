import type { PhoneSettings } from '../orders/phone-settings.ts';
import { dateOf } from '../schedule/calendar-words.ts';
import { DAY_MS, instantOf, localDateAt, MINUTE_MS } from '../schedule/zone.ts';
import { wallTimeOf, weekdayOf } from '../schedule/zone.ts';
import { isOpen, type Hours } from '../screens/opening-hours.ts';
import { tradingDayAt, tradingDayStart } from '../screens/trading-day.ts';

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

const dayAfter = (day: string, count: number): string => dateOf(Date.parse(day) + count * DAY_MS);

/** The opening periods that begin on a date. */
function periodsOn({ openingHours, timeZone }: Hours, date: string): Slot[] {
  const weekday = weekdayOf(Date.parse(date));
  const periods = openingHours?.filter((period) => period.weekday === weekday) ?? ALL_DAY;
  return periods.map(({ opens, closes }) => ({
    at: instantOf(wallTimeOf(date, opens), timeZone),
    until: instantOf(wallTimeOf(date, closes) + (closes <= opens ? DAY_MS : 0), timeZone),
  }));
}

/**
 * A trading day's slots, in order. They count from each opening, so they never drift from day to
 * day, and in time that passes, so a change of the clocks makes none longer or shorter.
 */
export function slotsOn(rules: PickupRules, day: string): Slot[] {
  const { slotMinutes, closedDates } = rules.phoneOrders;
  if (closedDates.includes(day)) return [];
  const length = slotMinutes * MINUTE_MS;
  const periods = [-1, 0, 1].flatMap((count) => periodsOn(rules, dayAfter(day, count)));
  const [dayStart, dayEnd] = [
    tradingDayStart(rules, day),
    tradingDayStart(rules, dayAfter(day, 1)),
  ];

  const slots: Slot[] = [];
  for (const period of periods.sort((one, other) => one.at - other.at)) {
    // Older shops may have periods that overlap.
    const start = Math.max(period.at, slots[slots.length - 1]?.until ?? dayStart);
    const end = Math.min(period.until, dayEnd);
    for (let at = start; at < end; at += length)
      slots.push({ at, until: Math.min(at + length, end) });
  }
  return slots;
}

/**
 * The day from which notice and days ahead count. A night's trading day lingers after closing, and
 * would let a cake that is ordered in the morning for that evening pass as a day's notice.
 */
export const todayAt = (hours: Hours, now: number): string =>
  isOpen(hours, now) ? tradingDayAt(hours, now) : localDateAt(now, hours.timeZone);

/** How many days of notice an order gives that is picked up on a trading day. Today is 0. */
export const daysUntil = (hours: Hours, day: string, now: number): number =>
  (Date.parse(day) - Date.parse(todayAt(hours, now))) / DAY_MS;

/** Today and the days ahead, from the first that the notice allows. Some have no slots. */
export function daysOnOffer(rules: PickupRules, now: number, noticeDays = 0): string[] {
  const today = todayAt(rules, now);
  const length = Math.max(0, rules.phoneOrders.daysAhead - noticeDays + 1);
  return Array.from({ length }, (_, index) => dayAfter(today, noticeDays + index));
}

/** Those that can still be asked for, whether or not they are full. */
export function slotsOnOffer(rules: PickupRules, day: string, now: number): Slot[] {
  const { daysAhead, leadMinutes } = rules.phoneOrders;
  const ahead = daysUntil(rules, day, now);
  // 30 February is parsed as a day in March.
  const isOnOffer = ahead >= 0 && ahead <= daysAhead && dayAfter(day, 0) === day;
  const earliest = now + leadMinutes * MINUTE_MS;
  return isOnOffer ? slotsOn(rules, day).filter(({ at }) => at >= earliest) : [];
}

/** Whether the hours allow an order for as soon as possible. */
export function isOpenForNow(rules: PickupRules, now: number): boolean {
  return isOpen(rules, now) && !rules.phoneOrders.closedDates.includes(tradingDayAt(rules, now));
}
