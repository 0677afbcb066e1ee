import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { Refusal } from '../core/refusal.ts';
import { add, apply, emptyFeed, NOON } from './testing/items.ts';

const DAY = 86_400_000;
const idsOf = (feed) => feed.items.map(({ id }) => id).join('');
const feedOf = (ids) => ids.split('').reduce((feed, id) => apply(feed, add(id)), emptyFeed());
const edit = (itemId, changes) => ({ kind: 'edit', itemId, changes });
const later = (scheduledDate, scheduledTime?) => ({
  scheduleType: 'later',
  scheduledDate,
  scheduledTime,
});

test.each([
  ['c', 'a', 'cab'],
  ['a', 'c', 'bac'],
  ['a', undefined, 'bca'],
  ['a', 'gone', 'bca'],
  ['b', 'b', 'abc'],
])('moving %s before %s gives %s', (itemId, beforeId, ids) => {
  expect(idsOf(apply(feedOf('abc'), { kind: 'move', itemId, beforeId }))).toBe(ids);
});

test('an edit changes the fields it names, clears those set to null, and keeps the rest', () => {
  const feed = apply(emptyFeed(), add('a', { durationSeconds: 5 }, { status: 'draft' }));
  const changes = { content: { title: ' New ', durationSeconds: null } };
  const [item] = apply(feed, edit('a', changes), NOON + DAY).items;

  expect(item).toMatchObject({ status: 'draft', addedAt: '2027-01-14T12:00:00.000Z' });
  expect(item.content).toMatchObject({ title: 'New', body: 'Two for one' });
  expect(item.content).not.toHaveProperty('durationSeconds');
});

test.each([
  [{ title: '' }, 'Please fill in all required fields and upload a background image'],
  [{ backgroundImage: null }, 'Please fill in all required fields and upload a background image'],
  [{ body: 'x'.repeat(201) }, 'The message must be 200 characters or fewer.'],
  [{ body: 'a\n'.repeat(8) + 'z' }, 'The message can have at most 8 lines'],
  [{ titel: 'Oops' }, 'The content has no field "titel".'],
  [{ type: 'video' }, 'An item cannot change its type.'],
  [{ scheduleType: 'later' }, 'Please choose a date and time for this item to start.'],
  [later('2027-02-30'), 'Dates are written as YYYY-MM-DD'],
  [later('2027-02-01', '24:00'), 'Times are written as HH:mm'],
  [later('2027-01-13'), 'The scheduled date cannot be before today.'],
])('an edit to %j is refused', (content, message) => {
  expect(() => apply(feedOf('a'), edit('a', { content }))).toThrow(message);
});

test('a later item starts in the feed’s zone, at 09:00 unless told', () => {
  const feed = apply(emptyFeed({ timeZone: 'Australia/Sydney' }), add('a', later('2027-01-15')));
  expect(feed.items[0].scheduledFor).toBe('2027-01-14T22:00:00.000Z');
});

test('today is the feed’s today, though it is tomorrow in UTC', () => {
  const eightInLosAngeles = Date.parse('2027-01-15T04:00:00Z');
  const feed = emptyFeed({ timeZone: 'America/Los_Angeles' });
  expect(idsOf(apply(feed, add('a', later('2027-01-14', '21:00')), eightInLosAngeles))).toBe('a');
});

test('an item whose date has passed can still be edited, and its removal undone', () => {
  const adding = add('a', later('2027-01-14'));
  const nextWeek = NOON + 7 * DAY;

  const edited = apply(
    apply(emptyFeed(), adding),
    edit('a', { content: { title: 'New' } }),
    nextWeek,
  );
  expect(edited.items[0].content.title).toBe('New');
  expect(idsOf(apply(feedOf('b'), { ...adding, kind: 'restore', beforeId: 'b' }, nextWeek))).toBe(
    'ab',
  );
  expect(() => apply(emptyFeed(), adding, nextWeek)).toThrow('before today');
});

test('an item cannot end before it starts', () => {
  const backwards = add('a', later('2027-02-01'), { expiresAt: '2027-01-20T00:00:00Z' });
  expect(() => apply(emptyFeed(), backwards)).toThrow('The end must come after the start.');
});

const id = fc.constantFrom(...'abcdefg'.split(''));
const anyOperation = fc.oneof(
  id.map((itemId) => add(itemId)),
  fc.record({ kind: fc.constant('remove'), itemId: id }),
  fc.record({ kind: fc.constant('move'), itemId: id, beforeId: fc.option(id, { nil: undefined }) }),
  fc.tuple(id, fc.string()).map(([itemId, title]) => edit(itemId, { content: { title } })),
);

function applyOrSkip(feed, operation) {
  try {
    return apply(feed, operation);
  } catch (error) {
    if (error instanceof Refusal) return feed;
    throw error;
  }
}

test('any operations keep the limit and the numbering, touch one item, and can be repeated', () => {
  fc.assert(
    fc.property(fc.array(anyOperation, { minLength: 20, maxLength: 40 }), (operations) => {
      let feed = emptyFeed({ maxItems: 4 });
      for (const operation of operations) {
        const others = (each) => idsOf(each).replace(operation.itemId, '');
        const untouched = structuredClone(feed);
        const next = applyOrSkip(feed, operation);

        expect(feed).toEqual(untouched);
        expect(next.items.map(({ order }) => order)).toEqual(
          [1, 2, 3, 4].slice(0, next.items.length),
        );
        expect(others(next)).toBe(others(feed));
        expect(applyOrSkip(next, operation)).toEqual(next);
        feed = next;
      }
    }),
    { seed: 3, numRuns: 50 },
  );
});
