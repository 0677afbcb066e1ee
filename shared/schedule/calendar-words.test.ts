import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { listInWords, sizeInWords, weightInWords } from '../core/figures.ts';
import { createTranslate, ENGLISH } from '../core/message.ts';
import {
  ALL_WEEKDAYS,
  dateInWords,
  dayInWords,
  hoursInWords,
  shortWeekdayName,
  timeInWords,
  weekdayName,
  weekdaysInWords,
} from './calendar-words.ts';
import { agoInWords, durationInWords, spanInWords } from './span-words.ts';
import { firstWeekday, startOfWeek, weekdaysInOrder } from './week.ts';
import { DAY_MS, MINUTE_MS, weekdayOf } from './zone.ts';

const today = Date.UTC(2027, 0, 1, 23, 30);
const AMERICAN = createTranslate('en-US');
const SEEDED = { seed: 1 };
const LOCALES = ['en', 'en-GB', 'en-US', 'en-EG', 'de', 'de-AT', 'fr', 'fr-CA', 'es', 'es-MX'];
const anyReader = fc.constantFrom(...LOCALES.map((locale) => createTranslate(locale)));

test('names the days from Monday, and each month in three letters', () => {
  expect(weekdayName(ENGLISH, 7)).toBe('Sunday');
  const names = ALL_WEEKDAYS.map((day) => shortWeekdayName(ENGLISH, day));
  expect(names.join(' ')).toBe('Mon Tue Wed Thu Fri Sat Sun');
  expect(dateInWords(ENGLISH, Date.UTC(2027, 8, 5), today)).toBe('5 Sep');
});

test('names the nearest days, and dates the others with a year if it differs', () => {
  const days = [-1, 0, 1, 2, 3].map((day) => dayInWords(ENGLISH, Date.UTC(2027, 0, day), today));
  expect(days).toEqual(['Wed 30 Dec 2026', 'yesterday', 'today', 'tomorrow', 'Sun 3 Jan']);
});

test.each([
  ['en', '15 Jan', '14:05', 1, '1.5 kg', 'A, B and C'],
  ['en-GB', '15 Jan', '14:05', 1, '1.5 kg', 'A, B and C'],
  ['en-US', 'Jan 15', '2:05 PM', 7, '1.5 kg', 'A, B, and C'],
  ['de', '15. Jan.', '14:05', 1, '1,5 kg', 'A, B und C'],
  ['fr', '15 janv.', '14:05', 1, '1,5 kg', 'A, B et C'],
  ['es', '15 ene', '14:05', 1, '1,5 kg', 'A, B y C'],
])('writes as a reader of %s would', (locale, ...expected) => {
  const t = createTranslate(locale);
  expect([
    dateInWords(t, Date.UTC(2027, 0, 15), today),
    timeInWords(t, '14:05'),
    firstWeekday(t),
    weightInWords(t, 1500),
    listInWords(t, ['A', 'B', 'C']),
  ]).toEqual(expected);
});

test('runs days together across an American weekend, either way', () => {
  expect(weekdaysInWords(AMERICAN, [1, 2, 3, 4, 7])).toBe('Sun to Thu');
  expect(weekdaysInWords(AMERICAN, [5, 6, 7])).toBe('Fri to Sun');
  expect(weekdaysInWords(AMERICAN, [1, 3, 7])).toBe('Sun, Mon, Wed');
  expect(hoursInWords(AMERICAN, '09:00', '12:00')).toBe('9:00 AM to 12:00 PM');
});

test('rounds spans and sizes to a unit that suits them', () => {
  const spans = [0.9, 1, 119, 120, 2880].map((minutes) => minutes * MINUTE_MS);
  expect(spans.map((ms) => agoInWords(ENGLISH, ms)).join()).toBe(
    'just now,1 minute ago,119 minutes ago,2 hours ago,2 days ago',
  );
  expect(spans.map((ms) => agoInWords(ENGLISH, ms, 'short')).join()).toBe(
    'just now,1 min ago,119 min ago,2 h ago,2 days ago',
  );
  expect(spans.map((ms) => durationInWords(ENGLISH, ms)).join()).toBe(
    '54 s,1 min,1 h 59 min,2 h,48 h',
  );
  expect(spanInWords(createTranslate('de'), 2 * DAY_MS)).toBe('2 Tage');
  expect(sizeInWords(ENGLISH, 65_536)).toBe('64 kB');
  expect(sizeInWords(ENGLISH, 100 * 2 ** 20 - 1)).toBe('100 MB');
});

test('a week holds its moment, and starts on the reader’s first day', () => {
  const property = fc.property(anyReader, fc.integer({ min: 0, max: 4e12 }), (t, wallTime) => {
    const start = startOfWeek(t, wallTime);
    expect(start % DAY_MS).toBeCloseTo(0);
    expect(Math.floor((wallTime - start) / (7 * DAY_MS))).toBe(0);
    const days = ALL_WEEKDAYS.map((day) => weekdayOf(start + (day - 1) * DAY_MS));
    expect(days).toEqual(weekdaysInOrder(t));
  });
  fc.assert(property, SEEDED);
});

test('two times, or two sets of days, never read alike', () => {
  const sets = Array.from({ length: 127 }, (_, bits) =>
    ALL_WEEKDAYS.filter((day) => (bits + 1) & (1 << (day - 1))),
  );
  const minutes = Array.from({ length: 1440 }, (_, minute) => minute * MINUTE_MS);
  for (const t of LOCALES.map((locale) => createTranslate(locale))) {
    expect(new Set(sets.map((days) => weekdaysInWords(t, days))).size).toBe(127);
    expect(new Set(minutes.map((time) => timeInWords(t, time))).size).toBe(1440);
  }
});

test('knows the first day of the week where the engine does not', () => {
  const readers = ['en', 'en-US', 'en-CA', 'en-IE', 'es-MX', 'es-AR', 'fr', 'de-CH'];
  const ask = () => readers.map((locale) => firstWeekday(createTranslate(locale)));
  const [byEngine, { Locale }] = [ask(), Intl];
  Object.assign(Intl, {
    Locale: function (tag: string) {
      return { region: new Locale(tag).region };
    },
  });
  try {
    expect(ask()).toEqual(byEngine);
  } finally {
    Object.assign(Intl, { Locale });
  }
});
