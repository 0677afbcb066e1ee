import { expect, test } from '@jest/globals';
import { reportOn } from '#server/testing/screens.ts';
import { receiptFor } from './delivery.ts';

const feed = { id: 'feed', revision: 4, items: [] };
const shops = [{ id: 'high', name: 'High Street' }];
const screen = (name, fields = {}) => ({
  name,
  feedId: 'feed',
  shopId: 'high',
  online: true,
  revision: 4,
  report: reportOn(feed),
  ...fields,
});

test('counts only this feed’s screens that hold the revision and its files', () => {
  const downloads = { held: 1, total: 2, isStreaming: false };
  const screens = [
    screen('Window'),
    screen('Till', { revision: 3 }),
    screen('Door', { report: reportOn(feed, { downloads }) }),
    screen('Yard', { online: false }),
    screen('Numbers', { role: 'pickup', revision: 1 }),
    screen('Office', { feedId: 'other' }),
  ];
  const only = (name) => ({ screenCount: 1, screens: [{ name, shopName: 'High Street' }] });
  expect(receiptFor({ shops, screens }, feed).deliveries).toEqual({
    live: only('Window'),
    offline: only('Yard'),
    downloading: only('Door'),
    waiting: only('Till'),
  });
});

test('names three of thousands and counts the rest', () => {
  const screens = Array.from({ length: 10_000 }, (_, index) =>
    screen(`TV ${index}`, { online: index >= 1500 }),
  );
  const { live, offline } = receiptFor({ shops, screens }, feed).deliveries;
  expect([live.screenCount, offline.screenCount]).toEqual([8500, 1500]);
  expect(offline.screens.map(({ name }) => name)).toEqual(['TV 0', 'TV 1', 'TV 2']);
});
