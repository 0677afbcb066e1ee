import { expect, test } from '@jest/globals';
import { ENGLISH } from '../core/message.ts';
import { describeSchedule } from './describe.ts';

// Thursday 15:00 in Sydney, while it is still Wednesday in America.
const NOW = Date.parse('2027-01-14T04:00Z');
const words = (content, fields = {}) =>
  describeSchedule(ENGLISH, { status: 'active', content, ...fields }, 'Australia/Sydney', NOW);
const daily = (scheduledTime, scheduledEndTime?, weekdays?) => ({
  scheduleType: 'daily',
  scheduledTime,
  scheduledEndTime,
  weekdays,
});
const later = (scheduledDate) => ({ scheduleType: 'later', scheduledDate });

test.each([
  ['Plays all the time', { scheduleType: 'now', weekdays: [1], scheduledDate: '2030-01-01' }],
  ['Plays all the time', later('2027-01-14')],
  ['From tomorrow at 09:00', later('2027-01-15')],
  ['From Tue 29 Feb 2028 at 09:00', later('2028-02-29')],
  ['Weekdays 11:00 to 14:00, next tomorrow', daily('11:00', '14:00', [5, 4, 3, 2, 1, 1])],
  ['Weekends all day, next on Sat 16 Jan', daily('00:00', undefined, [6, 7])],
  ['Every day, all day, on now', daily('00:00', '00:00')],
  ['Every day 16:00 to 01:00 the next day, later today', daily('16:00', '01:00')],
  ['Wednesdays 16:00 to 16:00 the next day, on now', daily('16:00', '16:00', [3])],
  ['Tue to Sat 09:00 to midnight, on now', daily('09:00', undefined, [2, 3, 4, 5, 6])],
  ['Mon, Wed, Sun 09:00 to 10:00, next on Sun 17 Jan', daily('09:00', '10:00', [1, 3, 7])],
  [
    'Tuesdays 09:00 to 10:00, starting Tue 2 Feb',
    { ...daily('09:00', '10:00', [2]), scheduledDate: '2027-02-01' },
  ],
])('says "%s"', (expected, content) => {
  expect(words(content)).toBe(expected);
});

test.each([
  ['Plays until today at 17:30', { scheduleType: 'now' }, '2027-01-14T06:30Z'],
  ['Ran until the end of yesterday', { scheduleType: 'now' }, '2027-01-13T13:00Z'],
  ['From tomorrow at 09:00 until the end of Sun 17 Jan', later('2027-01-15'), '2027-01-17T13:00Z'],
  [
    'Mondays 09:00 to 10:00, with no turn left, until tomorrow at 12:00',
    daily('09:00', '10:00', [1]),
    '2027-01-15T01:00Z',
  ],
])('says "%s" of an item with an end', (expected, content, expiresAt) => {
  expect(words(content, { expiresAt })).toBe(expected);
});

test.each([{ status: 'paused' }, { status: 'draft' }, { media: { status: 'processing' } }])(
  'promises no turn to an item with %j',
  (fields) => {
    expect(words(daily('09:00'), fields)).toBe('Every day 09:00 to midnight');
  },
);
