import { addShop } from '#server/testing/screens.ts';
import { addProduct } from '#server/testing/shop.ts';
import { ALL_WEEKDAYS, timeOf } from '#shared/schedule/calendar-words.ts';
import { instantOf, MINUTE_MS, wallTimeAt, wallTimeOf } from '#shared/schedule/zone.ts';
import { invitation } from './support/kiosk.ts';
import { FAULTS, test } from './support/network.ts';
import { removeNewerBuiltIns, spoilZoneRules } from './support/old-tv.ts';
import { expectShowing, openLink } from './support/paired-tv.ts';
import { counter, expectStored, openDisplay } from './support/player.ts';
import { expect } from './support/test.ts';

const daily = (scheduledTime, scheduledEndTime) => ({
  scheduleType: 'daily',
  scheduledTime,
  scheduledEndTime,
});

test('the player runs with every newer built-in taken away', async ({ page, owner }) => {
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  await removeNewerBuiltIns(page);

  const first = await owner.addAnnouncement({ scheduleType: 'daily', scheduledTime: '00:00' });
  const video = await owner.addVideo();
  await page.goto(`/display/${owner.key}`);
  await expect(page.locator(`[data-on-air="${first.id}"]`)).toBeVisible();
  expect(await page.evaluate('[typeof [].flat, typeof ResizeObserver].join()')).toBe(
    'undefined,undefined',
  );

  await owner.edit(first.id, { content: { title: 'Still live' } });
  await expect(page.getByText('Still live')).toBeVisible();
  await page.keyboard.press('ArrowRight');
  await expect(page.locator(`[data-on-air="${video.id}"]`)).toBeVisible();
  await expect(page.locator(`[data-on-air="${first.id}"]`)).toBeVisible();
  expect(errors).toEqual([]);
});

test('a display keeps to a zone that its browser does not know', async ({ page, owner }) => {
  const timeZone = 'Europe/Kyiv';
  await owner.ok('PATCH', `/api/feeds/${owner.feedId}`, { timeZone });
  const around = (zone) =>
    daily(
      ...[-30, 30].map((minutes) => timeOf(wallTimeAt(Date.now() + minutes * MINUTE_MS, zone))),
    );
  await owner.addAnnouncement(around('UTC'));
  const due = await owner.addAnnouncement(around(timeZone));

  await spoilZoneRules(page);
  await openDisplay(page, owner);
  await expect(counter(page)).toHaveText('1 / 1');
  await expectShowing(page, due);
});

test('a screen with old zone rules keeps its hours and schedule, offline until summer', async ({
  page,
  owner,
  network,
}) => {
  // Egypt took up daylight saving again in 2023. Until then it kept South Africa's time.
  const timeZone = 'Africa/Cairo';
  await owner.ok('PATCH', `/api/feeds/${owner.feedId}`, { timeZone });
  await owner.addAnnouncement(daily('08:00', '09:00'));
  const breakfast = await owner.addAnnouncement(daily('09:00', '10:00'));
  const openingHours = ALL_WEEKDAYS.map((weekday) => ({
    weekday,
    opens: '09:00',
    closes: '17:00',
  }));
  const shop = await addShop(owner, { timeZone, openingHours });

  await page.clock.install();
  await spoilZoneRules(page, 'Africa/Johannesburg');
  await openLink(page, owner, { shopId: shop.id, isDarkWhenClosed: true });
  await expectStored(page, [breakfast.content.backgroundImage]);

  network.fail(FAULTS.badGateway);
  await page.goto('about:blank');
  const year = new Date().getUTCFullYear();
  const summerMorning = [`${year}-06-15`, `${year}-09-15`, `${year + 1}-06-15`]
    .map((date) => instantOf(wallTimeOf(date, '09:30'), timeZone))
    .find((instant) => instant > Date.now());
  await page.clock.setSystemTime(summerMorning);
  await page.goto('/screen');
  await expectShowing(page, breakfast);
});

test('a kiosk keeps its shop’s hours in a zone that its browser does not know', async ({
  page,
  owner,
}) => {
  const timeZone = 'Asia/Kolkata';
  const hoursBetween = (...minutes) => {
    const [opens, closes] = minutes.map((each) =>
      timeOf(wallTimeAt(Date.now() + each * MINUTE_MS, timeZone)),
    );
    return { openingHours: ALL_WEEKDAYS.map((weekday) => ({ weekday, opens, closes })) };
  };
  await addProduct(owner);
  // Read as UTC, these hours would be open now.
  const shop = await addShop(owner, { timeZone, ...hoursBetween(-360, -300) });
  await spoilZoneRules(page);
  await openLink(page, owner, { role: 'kiosk', shopId: shop.id });
  await expect(page.getByText('The shop is closed')).toBeVisible();
  await owner.ok('PATCH', `/api/shops/${shop.id}`, hoursBetween(-30, 30));
  await expect(invitation(page)).toBeVisible();
});
