import { describe, expect, test } from '@jest/globals';
import { Refusal } from '#shared/core/refusal.ts';
import { add, apply, emptyFeed } from '#shared/feed/testing/items.ts';
import { changesOf, compareWithSaved, replacedBy } from './draft-changes.ts';
import { draftOf, forRetry, isChanged } from './draft.ts';

const LUNCH = { scheduleType: 'daily', scheduledTime: '11:30', scheduledEndTime: '14:00' };
const opened = apply(emptyFeed(), add('a', LUNCH));

function typing(typed) {
  const draft = draftOf(opened.items[0], { id: 'feed', timeZone: 'UTC' });
  return { ...draft, fields: { ...draft.fields, ...typed } };
}

/** Saves to `feed` from a tab that last knew of `known`. */
function save(feed, draft, known = opened) {
  const changes = changesOf(draft);
  const expected = replacedBy(changes, known.items[0]);
  return apply(feed, { kind: 'edit', itemId: 'a', changes, expected });
}

test.each([
  [{ scheduledEndTime: '12:00' }, { scheduledTime: '12:30' }],
  [{ hasEnd: true, endDate: '2027-02-01' }, { weekdays: [5] }],
  [{ title: 'Soup' }, { title: 'Stew' }],
])('a save of %j is not replaced by one of %j that crossed it', (first, second) => {
  expect(() => save(save(opened, typing(first)), typing(second))).toThrow(
    expect.objectContaining({ code: 'item-changed' }),
  );
});

test('saves that cross both stand if they change different parts, or agree', () => {
  const first = save(opened, typing({ scheduledEndTime: '12:00', title: 'Soup' }));
  const { items } = save(first, typing({ body: 'Hot', title: 'Soup' }));
  expect(items[0].content).toMatchObject({ scheduledEndTime: '12:00', title: 'Soup', body: 'Hot' });
});

test('a schedule that is saved over a known change replaces all of it', () => {
  const first = save(
    opened,
    typing({ scheduledEndTime: '12:00', hasEnd: true, endDate: '2027-02-01' }),
  );
  const [item] = save(first, typing({ scheduledTime: '12:30' }), first).items;
  expect(item.content).toMatchObject({ scheduledTime: '12:30', scheduledEndTime: '14:00' });
  expect(item.expiresAt).toBeUndefined();
});

test('a form knows what a colleague changed, and can take that and keep the rest', () => {
  const [saved] = save(opened, typing({ scheduledEndTime: '12:00', title: 'Soup' })).items;
  const mine = typing({ scheduledTime: '12:30', body: 'Hot' });
  const { theirs, clashes, withTheirs } = compareWithSaved(mine, saved);
  expect({ theirs, clashes }).toEqual({ theirs: ['title', 'schedule'], clashes: ['schedule'] });
  expect(withTheirs.fields).toMatchObject({ ...LUNCH, scheduledEndTime: '12:00', title: 'Soup' });
  expect(changesOf(withTheirs)).toEqual({ content: { body: 'Hot' } });
  expect(compareWithSaved(withTheirs, saved).theirs).toEqual([]);
});

test('a lost upload is sent again, and leaves an untouched form untouched', () => {
  const lost = new Refusal('media-not-found');
  const file = new File([], 'bread.jpg');
  const uploaded = typing({ backgroundImage: { file, url: '/media/bread' } });
  expect(forRetry(uploaded, lost).fields.backgroundImage).toEqual({ file });
  expect(isChanged(forRetry(typing({}), lost))).toBe(false);
});

describe('second texts', () => {
  const [TITLE, BODY] = ['translations.fr.title', 'translations.fr.body'];
  const written = save(opened, typing({ [TITLE]: 'Soupe', [BODY]: ' ' }));

  test('are saved one by one, so that only the same one clashes', () => {
    const { items } = save(written, typing({ [BODY]: 'Chaude' }));
    expect(items[0].content.translations).toEqual({ fr: { title: 'Soupe', body: 'Chaude' } });
    expect(() => save(written, typing({ [TITLE]: 'Potage' }))).toThrow(
      expect.objectContaining({ code: 'item-changed' }),
    );
    expect(isChanged(typing({ [TITLE]: '' }))).toBe(false);
  });

  test('can be emptied, and a form can take that from a colleague', () => {
    const draft = draftOf(written.items[0], { id: 'feed', timeZone: 'UTC' });
    const withTitle = (text) => ({ ...draft, fields: { ...draft.fields, [TITLE]: text } });
    const [emptied] = save(written, withTitle(''), written).items;
    expect(emptied.content).not.toHaveProperty('translations');

    const { clashes, withTheirs } = compareWithSaved(withTitle('Potage'), emptied);
    expect(clashes).toEqual([TITLE]);
    expect([withTheirs.fields[TITLE], changesOf(withTheirs)]).toEqual([undefined, {}]);
  });
});
