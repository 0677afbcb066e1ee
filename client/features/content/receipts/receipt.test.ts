import { expect, test } from '@jest/globals';
import { reportOn } from '#server/testing/screens.ts';
import { liveInWords, receiptFor } from './receipt.ts';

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
  const receipt = receiptFor({ shops, screens }, feed);
  expect(liveInWords(receipt)).toBe('Live on 1 of 4 screens');
  expect(receipt.missing).toEqual([
    { reason: 'offline', names: 'Yard' },
    { reason: 'downloading', names: 'Door' },
    { reason: 'waiting', names: 'Till' },
  ]);
});

test('speaks of one screen in the singular, with its shop when there are several', () => {
  const fleet = {
    shops: [...shops, { id: 'quay', name: 'Quay' }],
    screens: [screen('Window', { shopId: 'quay', online: false })],
  };
  const receipt = receiptFor(fleet, feed);
  expect(liveInWords(receipt)).toBe('Live on 0 of 1 screen');
  expect(receipt.missing).toEqual([{ reason: 'offline', names: 'Window (Quay)' }]);
});

test('names three of thousands and counts the rest', () => {
  const screens = Array.from({ length: 10_000 }, (_, index) =>
    screen(`TV ${index}`, { online: index >= 1500 }),
  );
  const receipt = receiptFor({ shops, screens }, feed);
  expect(liveInWords(receipt)).toBe('Live on 8,500 of 10,000 screens');
  expect(receipt.missing).toEqual([
    { reason: 'offline', names: 'TV 0, TV 1, TV 2 and 1,497 more' },
  ]);
});
