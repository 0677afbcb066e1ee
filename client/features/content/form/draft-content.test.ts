import { expect, test } from '@jest/globals';
import { CONTENT_MESSAGES } from '#shared/content/messages.ts';
import { ENGLISH } from '#shared/core/message.ts';
import { add, apply, emptyFeed } from '#shared/feed/testing/items.ts';
import { WEEKDAYS_MISSING } from '#shared/schedule/schedule.ts';
import { changesOf } from './draft-changes.ts';
import { faultsOf } from './draft-content.ts';
import { draftOf } from './draft.ts';

const ZONE = 'America/Los_Angeles';
// 20:00 on Thursday the 14th there, and already the 15th in UTC.
const NOW = Date.parse('2027-01-15T04:00Z');
const LUNCH = {
  scheduleType: 'daily',
  scheduledDate: '2027-02-01',
  scheduledTime: '11:00',
  scheduledEndTime: '14:00',
  weekdays: [5, 1],
};

function edit(content, typed, item = {}) {
  const { items } = apply(emptyFeed({ timeZone: ZONE }), add('a', content, item), NOW);
  const draft = draftOf(items[0], { id: 'feed', timeZone: ZONE });
  return { ...draft, fields: { ...draft.fields, ...typed } };
}

test('a new title leaves the schedule and an end with seconds alone', () => {
  const draft = edit(LUNCH, { title: 'New' }, { expiresAt: '2027-03-01T10:00:30Z' });
  expect(changesOf(draft)).toEqual({ content: { title: 'New' } });
});

test('another kind of schedule takes no field from the last', () => {
  const cleared = { scheduledDate: null, scheduledEndTime: null, weekdays: null, typedEnd: null };
  expect(changesOf(edit(LUNCH, { scheduleType: 'now' }))).toEqual({
    content: { ...cleared, scheduleType: 'now', scheduledTime: null },
    expiresAt: null,
  });
  expect(changesOf(edit({ ...LUNCH, scheduleType: 'later' }, { scheduleType: 'daily' }))).toEqual({
    content: { ...cleared, scheduleType: 'daily', scheduledTime: '11:00' },
    expiresAt: null,
  });
});

test('an end is typed in the feed’s zone, and is the end of its day without a time', () => {
  const end = { hasEnd: true, endDate: '2027-03-14' };
  expect(changesOf(edit({}, { ...end, endTime: '01:00' })).expiresAt).toBe(
    '2027-03-14T09:00:00.000Z',
  );
  const { expiresAt } = changesOf(edit({}, end));
  expect(expiresAt).toBe('2027-03-15T07:00:00.000Z');
  expect(edit({}, {}, { expiresAt }).fields).toMatchObject({ ...end, endTime: '' });
  expect(changesOf(edit({}, { hasEnd: false }, { expiresAt })).expiresAt).toBeNull();
});

test('21:00 today is accepted at 20:00 in Los Angeles, and an expired item can be edited', () => {
  const tonight = { scheduleType: 'later', scheduledDate: '2027-01-14', scheduledTime: '21:00' };
  expect(faultsOf(edit({}, tonight), NOW)).toEqual([]);
  expect(faultsOf(edit({}, { title: 'New' }, { expiresAt: '2020-01-01T00:00:00Z' }), NOW)).toEqual(
    [],
  );
});

test.each([
  ['endInPast', {}, { hasEnd: true, endDate: '2027-01-14', endTime: '20:00' }],
  ['endMissing', {}, { hasEnd: true }],
  ['yearUnusable', {}, { hasEnd: true, endDate: '202777-01-14' }],
  ['yearUnusable', LUNCH, { firstDay: '0002-01-14' }],
  ['endBeforeStart', LUNCH, { hasEnd: true, endDate: '2027-01-31' }],
  ['endBeforeNextTurn', LUNCH, { weekdays: [5], hasEnd: true, endDate: '2027-02-04' }],
  ['startInPast', LUNCH, { firstDay: '2027-01-13' }],
  ['startTimeMissing', LUNCH, { scheduledTime: '' }],
  ['weekdaysMissing', LUNCH, { weekdays: [] }],
  ['startMissing', LUNCH, { scheduleType: 'later' }],
])('finds the fault %s', (name, content, typed) => {
  const messages = faultsOf(edit(content, typed), NOW).map(({ message }) => message);
  expect(messages).toEqual([
    ENGLISH({ ...CONTENT_MESSAGES, weekdaysMissing: WEEKDAYS_MISSING }[name]),
  ]);
});

test('an end date with no time lets the last night run to its close', () => {
  const night = { scheduleType: 'daily', scheduledTime: '22:00', scheduledEndTime: '02:00' };
  const end = { hasEnd: true, endDate: '2027-01-16' };
  expect(changesOf(edit(night, end)).expiresAt).toBe('2027-01-17T10:00:00.000Z');
  expect(changesOf(edit({}, end)).expiresAt).toBe('2027-01-17T08:00:00.000Z');
});
