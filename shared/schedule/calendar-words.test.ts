import { expect, test } from '@jest/globals';
import {
  ALL_WEEKDAYS,
  dateInWords,
  dayInWords,
  shortWeekdayName,
  weekdayName,
} from './calendar-words.ts';

const today = Date.UTC(2027, 0, 1, 23, 30);

test('names the days from Monday, and each month in three letters', () => {
  expect(weekdayName(7)).toBe('Sunday');
  expect(ALL_WEEKDAYS.map(shortWeekdayName).join(' ')).toBe('Mon Tue Wed Thu Fri Sat Sun');
  expect(dateInWords(Date.UTC(2027, 8, 5), today)).toBe('5 Sep');
});

test('names the nearest days, and dates the others with a year if it differs', () => {
  const days = [-1, 0, 1, 2, 3].map((day) => dayInWords(Date.UTC(2027, 0, day), today));
  expect(days).toEqual(['Wed 30 Dec 2026', 'yesterday', 'today', 'tomorrow', 'Sun 3 Jan']);
});
