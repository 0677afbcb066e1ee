import {
  DAY_MS,
  instantOf,
  startOfDay,
  wallTimeAt,
  wallTimeOf,
  weekdayOf,
} from '../schedule/zone.ts';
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

/**
 * `YYYY-MM-DD`: the shop's date, except that a night which runs past midnight keeps its date until
 * the shop next opens or noon, whichever is first, and at least until it closes.
 */
export function tradingDayAt({ timeZone, openingHours }: Hours, now: number): string {
  const midnight = startOfDay(wallTimeAt(now, timeZone));
  const time = startTimeOn(midnight, openingHours ?? []);
  // Instants are compared, so that an hour which the clocks repeat cannot bring the night back.
  const start = instantOf(midnight + wallTimeOf('1970-01-01', time), timeZone);
  return new Date(now < start ? midnight - DAY_MS : midnight).toISOString().slice(0, 10);
}
