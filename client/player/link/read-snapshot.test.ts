import { expect, it } from '@jest/globals';
import fc from 'fast-check';
import { anchorAt } from '#shared/feed/anchor.ts';
import { compile } from '#shared/programme/programme.ts';
import { spanAt } from '#shared/programme/spans.ts';
import { DAY_MS, MINUTE_MS, wallTimeAt } from '#shared/schedule/zone.ts';
import { readSnapshot } from './read-snapshot.ts';

const words = { type: 'announcement', title: 'A', body: 'B', backgroundImage: '/c', theme: 'warm' };
const item = (id, content = {}) => ({ id, status: 'active', content: { ...words, ...content } });
const feed = (...items) => ({
  id: 'main',
  revision: 1,
  businessName: 'Shop',
  timeZone: 'Asia/Tokyo',
  items,
});

it('refuses what is not a feed', () => {
  for (const value of [null, 'feed', [], { ...feed(), items: {} }, { ...feed(), revision: '1' }]) {
    expect(readSnapshot(value)).toBeUndefined();
  }
});

it('skips items that it cannot play, and keeps the rest', () => {
  const snapshot = readSnapshot(
    feed(
      item('unknown type', { type: 'hologram' }),
      null,
      item('good'),
      item('no text', { title: {} }),
      item('no length', { durationSeconds: 0 }),
      item('bad date', { scheduleType: 'later', scheduledDate: 'soon' }),
    ),
  );
  expect(snapshot?.items).toEqual([item('good')]);
});

it('plays on with a theme or a zone that it does not know', () => {
  const snapshot = readSnapshot({ ...feed(item('a', { theme: 'neon' })), timeZone: 'Moon/Base' });
  expect(snapshot).toMatchObject({
    timeZone: 'UTC',
    items: [item('a', { theme: 'professional' })],
  });
});

it('follows the server’s offsets, also once stored, and the name if it has none', () => {
  const sent = readSnapshot({ ...feed(), timeZone: 'Moon/Base', zoneOffsets: '60 10:-90' });
  for (const { timeZone } of [sent, readSnapshot(sent)]) {
    expect([wallTimeAt(0, timeZone), wallTimeAt(DAY_MS, timeZone)]).toEqual([
      60 * MINUTE_MS,
      DAY_MS - 90 * MINUTE_MS,
    ]);
  }
  for (const zoneOffsets of [undefined, 60, '60 soon']) {
    expect(readSnapshot({ ...feed(), zoneOffsets })?.timeZone).toBe('Asia/Tokyo');
  }
});

it('lets nothing through that would stop the timeline', () => {
  const fields =
    'durationSeconds scheduleType scheduledDate scheduledTime scheduledEndTime weekdays';
  const damage = fc.dictionary(fc.constantFrom(...fields.split(' ')), fc.jsonValue());
  const property = fc.property(fc.constantFrom('now', 'daily'), damage, (scheduleType, damaged) => {
    const snapshot = readSnapshot(feed(item('a', { scheduleType, ...damaged }), item('b')))!;
    expect(spanAt(compile(snapshot), anchorAt(0), 60_000).itemId).toBeDefined();
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

it('plays what was stored when one feed served all shops, as its own shop sells it', () => {
  const anchor = { spans: [{ itemId: 'a', startedAt: 0, endsAt: 11_000 }] };
  const stored = {
    ...feed({ ...item('a'), stock: { soldOut: false, exceptIn: ['north'] } }, item('b')),
    anchor,
    shopAnchors: [{ shopId: 'north', anchor: { spans: [{ ...anchor.spans[0], itemId: 'b' }] } }],
  };
  const snapshot = readSnapshot(stored)!;
  const playedIn = (shopId) =>
    [11_000, 22_000].map((at) => spanAt(compile(snapshot, shopId), snapshot.anchor, at).itemId);
  expect([playedIn('north'), playedIn('south')]).toEqual([
    ['b', 'b'],
    ['b', 'a'],
  ]);
});

it('keeps an anchor only if it is sound', () => {
  const anchor = { spans: [{ itemId: 'a', startedAt: 1, endsAt: 2 }] };
  expect(readSnapshot({ ...feed(), anchor })?.anchor).toEqual(anchor);
  for (const spans of [undefined, [], [null], [{ startedAt: '1', endsAt: 2 }]]) {
    expect(readSnapshot({ ...feed(), anchor: { spans } })).toHaveProperty('anchor', undefined);
  }
});
