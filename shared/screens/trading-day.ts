import { dateOf } from '../schedule/calendar-words.ts';
import { DAY_MS, instantOf, localDateAt, wallTimeOf, weekdayOf } from '../schedule/zone.ts';
import type { Hours } from './opening-hours.ts';
import type { OpeningPeriod } from './shop.ts';

const MIDNIGHT = '00:00';
const NOON = '12:00';

/** The time at which a date's trading begins: midnight, unless the night before runs past it. */
function startTimeOn(midnight: number, periods: OpeningPeriod[]): string {
  const on = (day: number): OpeningPeriod[] =>
    periods.filter(({ weekday }) => weekday === weekdayOf(day));
  const night = on(midnight - DAY_MS).find(({ opens, closes }) => closes <= opens);
  if (!night) return MIDNIGHT;

  // A night may be written as two periods that meet at midnight.
  const smallHours = on(midnight).find(
    ({ opens, closes }) => opens === night.closes && opens === MIDNIGHT && closes <= NOON,
  );
  const { closes } = smallHours ?? night;
  if (closes === MIDNIGHT) return MIDNIGHT;

  const next = on(midnight)
    .filter((period) => period !== smallHours)
    .reduce((earliest, { opens }) => (opens < earliest ? opens : earliest), NOON);
  return next > closes ? next : closes;
}

/** The instant at which a trading day begins, and the one before it ends. */
export function tradingDayStart({ timeZone, openingHours }: Hours, day: string): number {
  return instantOf(wallTimeOf(day, startTimeOn(Date.parse(day), openingHours ?? [])), timeZone);
}

/**
 * `YYYY-MM-DD`: the shop's date, except that a night which runs past midnight keeps its date until
 * the shop next opens or noon, whichever is first, and at least until it closes.
 */
export function tradingDayAt(hours: Hours, now: number): string {
  const date = localDateAt(now, hours.timeZone);
  // Instants are compared, so that an hour which the clocks repeat cannot bring the night back.
  return now < tradingDayStart(hours, date) ? dateOf(Date.parse(date) - DAY_MS) : date;
}
