import { expect, test } from '@jest/globals';
import { allAtOnce } from '../core/steps.ts';
import { deliveryTo } from './delivery.ts';
import { conditionOf, surveyFleet } from './survey.ts';

const NOW = Date.parse('2027-01-15T12:00:00Z');
const reporting = (report) => ({ online: true, lastSeenAt: null, report });

test('a playback error stops being trouble after a quarter of an hour', () => {
  const failedAt = (at) => reporting({ showing: 'item', lastError: { message: 'Stalled', at } });
  expect(conditionOf(failedAt('2027-01-15T11:46:00Z'), true, NOW)).toBe('failing');
  expect(conditionOf(failedAt('2027-01-15T11:45:00Z'), true, NOW)).toBe('online');
});

test('having nothing on air matters only while the shop is open', () => {
  const screen = reporting({ showing: 'nothing', lastError: null });
  expect(conditionOf(screen, true, NOW)).toBe('empty');
  expect(conditionOf(screen, false, NOW)).toBe('online');
});

test('a pickup screen is never behind, and a kiosk with an empty feed is no trouble', () => {
  const pickup = { ...reporting({ showing: 'pickup' }), role: 'pickup', revision: null };
  expect(deliveryTo(pickup, { revision: 9 })).toBe('live');
  expect(conditionOf(reporting({ showing: 'welcome' }), true, NOW)).toBe('online');
});

const shops = Array.from({ length: 7 }, (_, index) => ({ id: `s${index}`, name: `Shop ${index}` }));
// Ten in each shop but the last. Those of Shop 5 are offline.
const screens = Array.from({ length: 60 }, (_, index) => ({
  id: `tv${index}`,
  name: `TV ${index}`,
  shopId: `s${Math.floor(index / 10)}`,
  feedId: 'feed',
  online: index < 50,
  lastSeenAt: index < 50 ? null : '2027-01-15T11:00:00Z',
  report: null,
}));
const surveyOf = (request) =>
  allAtOnce(
    allAtOnce(
      surveyFleet(
        { shops, screens, takeovers: [] },
        [{ id: 'feed', name: 'Lunch', revision: 1 }],
        NOW,
      ),
    )({ search: '', isTroubleOnly: false, ...request }),
  );
const listed = ({ page }) => page.shops.map((shop) => `${shop.id}: ${shop.screens.length}`);

test('a survey counts every screen, leads with the shops in trouble, and lists none unasked', () => {
  const { tally, leadingShops, otherShops, page } = surveyOf({});
  expect(tally).toMatchObject({ total: 60, online: 50, troubled: 10 });
  expect(leadingShops.map(({ id }) => id)).toEqual(['s5', 's0', 's1', 's2']);
  expect(otherShops).toMatchObject({ count: 2, tally: { total: 20, troubled: 0 } });
  expect(page).toBeUndefined();
});

test('a page has 24 of the screens that match, under shops that still count all of theirs', () => {
  expect(listed(surveyOf({ page: 0 }))).toEqual(['s0: 10', 's1: 10', 's2: 4']);
  expect(surveyOf({ page: 0 }).page.shops[2].tally.total).toBe(10);
  expect(listed(surveyOf({ page: 9 }))).toEqual(['s4: 2', 's5: 10', 's6: 0']);
  expect(listed(surveyOf({ page: 0, isTroubleOnly: true }))).toEqual(['s5: 10']);
  expect(listed(surveyOf({ page: 0, search: 'LUNCH 42' }))).toEqual(['s4: 1']);
});
