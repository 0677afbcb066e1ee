import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { DateTime, IANAZone } from 'luxon';
import { findOverlap, isOpen } from '../screens/opening-hours.ts';
import { tradingDayAt } from '../screens/trading-day.ts';
import { daysOnOffer, daysUntil, isOpenForNow, slotsOn, slotsOnOffer } from './slots.ts';

const [MINUTE, DAY] = [60_000, 86_400_000];
/** Every time here is a multiple of this, so the oracle can walk in such steps. */
const STEP = 5 * MINUTE;

const DAYS_OF_CHANGE = {
  'Europe/Berlin': ['2027-03-28', '2027-10-31'],
  'America/New_York': ['2027-03-14', '2027-11-07'],
  // Midnight is skipped, and then the hour before it repeats.
  'America/Santiago': ['2027-09-05', '2027-04-04'],
  // Midnight is skipped, and then it comes twice.
  'America/Havana': ['2027-03-14', '2027-11-07'],
  'Australia/Lord_Howe': ['2027-10-03', '2027-04-04'],
  // No change, but a year's end and a leap day.
  'Asia/Kathmandu': ['2028-01-01', '2028-02-29'],
};

const dateAt = (wall) => new Date(wall).toISOString().slice(0, 10);
const plus = (day, count) => dateAt(Date.parse(day) + count * DAY);
const msOf = (time) => Date.parse(`1970-01-01T${time}Z`);
const everyDay = (...periods) =>
  [1, 2, 3, 4, 5, 6, 7].flatMap((weekday) =>
    periods.map(([opens, closes]) => ({ weekday, opens, closes })),
  );

/** Some days of instants, each with the latest time that the zone's clocks have shown so far. */
const PLACES = Object.entries(DAYS_OF_CHANGE).flatMap(([timeZone, days]) =>
  days.map((middle) => {
    const zone = IANAZone.create(timeZone);
    const ticks: { at: number; wall: number }[] = [];
    for (let hour = -3 * 24, wall = 0; hour < 5 * 24; hour += 0.5) {
      const from = Date.parse(middle) + hour * 60 * MINUTE;
      const offset = zone.offset(from) * MINUTE;
      for (let at = from; at < from + 30 * MINUTE; at += STEP)
        ticks.push({ at, wall: (wall = Math.max(wall, at + offset)) });
    }
    return { timeZone, days: [-1, 0, 1, 2].map((count) => plus(middle, count)), ticks };
  }),
);

/** Each opening by the wall clock, with the day that it trades under. */
function openingsAround({ openingHours }, days) {
  const week = openingHours ?? everyDay(['00:00', '00:00']);
  const openings = [-3, -2, -1, 0, 1, 2, 3, 4, 5].flatMap((count) => {
    const date = plus(days[0], count);
    const { weekday } = DateTime.fromISO(date, { zone: 'utc' });
    return week
      .filter((period) => period.weekday === weekday)
      .map(({ opens, closes }) => {
        const from = Date.parse(date) + msOf(opens);
        return { date, from, to: from + ((msOf(closes) - msOf(opens) + DAY) % DAY || DAY) };
      });
  });
  return openings.map(({ date, from, to }) => {
    const goesOnFromEve = from % DAY === 0 && openings.some((other) => other.to === from);
    return { from, to, day: goesOnFromEve && to - from <= DAY / 2 ? plus(date, -1) : date };
  });
}

/** Walks through the days as a person with a clock would, and starts a slot when one is due. */
function oracle(rules, { days, ticks }) {
  const openings = openingsAround(rules, days);
  const slots: { at: number; until: number; opening: { day: string } }[] = [];
  for (const { at, wall } of ticks) {
    const opening = openings.find(({ from, to }) => from <= wall && wall < to);
    if (!opening) continue;
    const last = slots.at(-1);
    const goesOn =
      last?.opening === opening && at - last.at < rules.phoneOrders.slotMinutes * MINUTE;
    if (goesOn) last.until = at + STEP;
    else slots.push({ at, until: at + STEP, opening });
  }
  return slots.map(({ at, until, opening }) => ({ at, until, day: opening.day }));
}

const rulesOf = (timeZone, openingHours, settings = {}) => ({
  timeZone,
  openingHours,
  phoneOrders: {
    leadMinutes: 0,
    slotMinutes: 60,
    ordersPerSlot: 1,
    daysAhead: 7,
    closedDates: [] as string[],
    isPaused: false,
    ...settings,
  },
});

const time = fc.oneof(
  fc.constantFrom('00:00', '00:30', '01:00', '01:45', '02:00', '02:15', '03:00', '12:00', '23:30'),
  fc.nat(287).map((steps) => new Date(steps * STEP).toISOString().slice(11, 16)),
);
// Mostly around the weekend, when clocks change.
const weekday = fc.constantFrom(1, 2, 3, 5, 6, 6, 6, 7, 7, 7);
const anyHours = fc.array(fc.record({ weekday, opens: time, closes: time }), { minLength: 1 });
const hours = fc.oneof(
  fc.constantFrom(
    null,
    everyDay(['00:00', '00:00']),
    everyDay(['06:00', '06:00']),
    everyDay(['08:00', '12:30'], ['14:00', '18:00']),
    everyDay(['18:00', '00:00'], ['00:00', '02:30']),
  ),
  fc.tuple(time, time).map((period) => everyDay(period)),
  anyHours.map((all) => all.filter((_, at) => !findOverlap(all.slice(0, at + 1)))),
);
const place = fc.nat(PLACES.length - 1);
const slotMinutes = fc.oneof(
  fc.constantFrom(15, 30, 60),
  fc.integer({ min: 1, max: 48 }).map((steps) => steps * 5),
);

test('a day’s slots are those that a walk along the clock finds', () => {
  fc.assert(
    fc.property(place, hours, slotMinutes, fc.nat(7), (index, week, minutes, closed) => {
      const { timeZone, days } = PLACES[index];
      const closedDates = days.slice(closed, closed + 1);
      const rules = rulesOf(timeZone, week, { slotMinutes: minutes, closedDates });
      const expected = oracle(rules, PLACES[index]).filter(
        ({ day }) => days.includes(day) && !closedDates.includes(day),
      );
      const found = days.flatMap((day) => slotsOn(rules, day).map((slot) => ({ ...slot, day })));
      expect(JSON.stringify(found)).toBe(JSON.stringify(expected));
    }),
    { seed: 17, numRuns: 400 },
  );
});

test('even where periods overlap, each open moment is in one slot, of its own trading day', () => {
  fc.assert(
    fc.property(place, anyHours, slotMinutes, (index, week, minutes) => {
      const { timeZone, days, ticks } = PLACES[index];
      const rules = rulesOf(timeZone, week, { slotMinutes: minutes });
      const openings = openingsAround(rules, days);
      const slots = days.flatMap((day) => slotsOn(rules, day).map((slot) => ({ ...slot, day })));
      const wrong = ticks.filter(({ at, wall }, count) => {
        if (count % 7 !== 0) return false;
        const day = tradingDayAt(rules, at);
        const isDue = days.includes(day) && openings.some((it) => it.from <= wall && wall < it.to);
        const holding = slots.filter((slot) => slot.at <= at && at < slot.until);
        return holding.map((slot) => slot.day).join() !== (isDue ? day : '');
      });
      expect(wrong).toEqual([]);
      expect(slots.slice(-3).filter(({ at }) => !isOpen(rules, at))).toEqual([]);
    }),
    { seed: 17, numRuns: 60 },
  );
});

test('what is on offer keeps to the lead time, the days ahead and the notice', () => {
  const settings = fc.record({
    leadMinutes: fc.oneof(fc.constantFrom(0, 15, 1440, 2880), fc.nat(2880)),
    daysAhead: fc.nat(3),
    slotMinutes,
  });
  // From two days before the change of the clocks until a day after it.
  const moment = fc.integer({ min: DAY / STEP, max: (4 * DAY) / STEP });
  fc.assert(
    fc.property(place, hours, settings, moment, fc.nat(3), fc.nat(7), (...drawn) => {
      const [index, week, chosen, count, noticeDays, closed] = drawn;
      const { timeZone, days, ticks } = PLACES[index];
      const closedDates = days.slice(closed, closed + 1);
      const rules = rulesOf(timeZone, week, { ...chosen, closedDates });
      const { at: now, wall } = ticks[count];
      const all = oracle(rules, PLACES[index]);
      const current = all.find(({ at, until }) => at <= now && now < until);
      const today = current?.day ?? dateAt(wall);
      const allowed = [0, 1, 2, 3].slice(0, chosen.daysAhead + 1).map((n) => plus(today, n));

      expect(daysOnOffer(rules, now, noticeDays)).toEqual(allowed.slice(noticeDays));
      expect(daysUntil(rules, plus(today, noticeDays), now)).toBe(noticeDays);
      expect(isOpenForNow(rules, now)).toBe(current !== undefined && !closedDates.includes(today));
      const expected = all
        .filter(({ day }) => days.includes(day) && allowed.includes(day))
        .filter(({ day }) => !closedDates.includes(day))
        .filter(({ at }) => (at - now) / MINUTE >= chosen.leadMinutes);
      const found = days.flatMap((day) => slotsOnOffer(rules, day, now));
      expect(found.map(({ at }) => at)).toEqual(expected.map(({ at }) => at));
    }),
    { seed: 17, numRuns: 300 },
  );
});

test.each([
  ['Europe/Berlin', '2027-03-28', 46],
  ['Europe/Berlin', '2027-10-31', 50],
  ['America/Santiago', '2027-09-05', 46],
  ['America/Santiago', '2027-04-03', 50],
  ['America/Havana', '2027-03-14', 46],
  ['America/Havana', '2027-11-07', 50],
  ['Australia/Lord_Howe', '2027-10-03', 47],
  ['Australia/Lord_Howe', '2027-04-04', 49],
])('in %s, %s has %i half hours', (timeZone, day, count) => {
  expect(slotsOn(rulesOf(timeZone, null, { slotMinutes: 30 }), day)).toHaveLength(count);
});

test('a night is today while it lasts, and gives no day of notice once it has closed', () => {
  const bar = rulesOf('UTC', everyDay(['18:00', '02:00']), { daysAhead: 0 });
  const [night, morning] = ['01:00', '10:00'].map((at) => Date.parse(`2027-06-05T${at}Z`));
  expect([daysOnOffer(bar, night), daysOnOffer(bar, morning)]).toEqual([
    ['2027-06-04'],
    ['2027-06-05'],
  ]);
  expect([night, morning].map((now) => daysUntil(bar, '2027-06-05', now))).toEqual([1, 0]);
});

test.each(['2027-02-30', '2027-03', 'soon', ''])('“%s” is no day, and has no slots', (day) => {
  expect(slotsOnOffer(rulesOf('UTC', null), day, Date.parse('2027-02-27'))).toEqual([]);
});
