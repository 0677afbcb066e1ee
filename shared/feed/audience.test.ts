import { expect, test } from '@jest/globals';
import { nextPublicChange, publicItems } from './audience.ts';
import { add, apply, emptyFeed, NOON } from './testing/items.ts';

const at = (time) => Date.parse(`2027-01-14T${time}Z`);
const start = { scheduleType: 'later', scheduledDate: '2027-01-14', scheduledTime: '15:00' };

const { items } = [
  add('draft', { ...start, scheduledTime: '13:00' }, { status: 'draft' }),
  add('paused', {}, { status: 'paused' }),
  add('timed', start, { expiresAt: '2027-01-14T16:00:00Z' }),
  add('always'),
].reduce((feed, operation) => apply(feed, operation), emptyFeed());

test.each([
  ['14:58:59.999', ['always']],
  ['14:59:00', ['timed', 'always']],
  ['15:59:59.999', ['timed', 'always']],
  ['16:00:00', ['always']],
])('at %s a visitor sees %j, numbered from 1', (time, ids) => {
  const visible = publicItems(items, 'UTC', at(time));
  expect(visible).toMatchObject(ids.map((id, index) => ({ id, order: index + 1 })));
});

test('the view next changes a minute before a start, then at an end, then never', () => {
  expect(nextPublicChange(items, 'UTC', NOON)).toBe(at('14:59:00'));
  expect(nextPublicChange(items, 'UTC', at('14:59:00'))).toBe(at('16:00:00'));
  expect(nextPublicChange(items, 'UTC', at('16:00:00'))).toBe(Infinity);
});
