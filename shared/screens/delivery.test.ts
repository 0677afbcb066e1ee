import { expect, test } from '@jest/globals';
import { allAtOnce } from '../core/steps.ts';
import { reportOn } from '#server/testing/screens.ts';
import { receiptsFor } from './delivery.ts';

const feed = { id: 'feed', revision: 4, items: [], plays: [] };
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
  expect(allAtOnce(receiptsFor({ shops, screens }, [feed]))[0].deliveries).toEqual({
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
  const { live, offline } = allAtOnce(receiptsFor({ shops, screens }, [feed]))[0].deliveries;
  expect([live.screenCount, offline.screenCount]).toEqual([8500, 1500]);
  expect(offline.screens.map(({ name }) => name)).toEqual(['TV 0', 'TV 1', 'TV 2']);
});

test('a screen that plays a feed through another is live only once that one has caught up', () => {
  const news = { id: 'news', revision: 9 };
  const groupsWhen = (isBehind) =>
    allAtOnce(
      receiptsFor({ shops, screens: [screen('Window')] }, [
        news,
        { ...feed, plays: ['news'], isBehind },
      ]),
    ).map(({ deliveries }) => Object.keys(deliveries).join());
  expect(groupsWhen(true)).toEqual(['waiting', 'waiting']);
  expect(groupsWhen(false)).toEqual(['live', 'live']);
});
