import { openEditor } from './support/editor.ts';
import { collectErrors, expectUsable } from './support/page-checks.ts';
import { expect, test } from './support/test.ts';

const LUNCH = {
  title: 'Lunch',
  scheduleType: 'daily',
  scheduledTime: '11:00',
  scheduledEndTime: '14:00',
  weekdays: [1, 2, 3, 4, 5],
};

const moveTo = (owner, timeZone) => owner.ok('PATCH', '/api/business', { timeZone });

test.use({ timezoneId: 'America/Los_Angeles' });

test('a schedule is typed in the feed’s zone, read back, and kept as a draft', async ({
  page,
  signedIn,
}) => {
  await moveTo(signedIn, 'Australia/Sydney');
  const { form, button, fillAnnouncement, row, choose } = await openEditor(page);
  const words = form.getByRole('status', { name: 'When it plays' });
  const items = async () => (await signedIn.feed()).items;

  await fillAnnouncement('Happy hour');
  await expect(words).toHaveText('Plays all the time');
  await form.getByRole('radio', { name: 'Daily' }).check();
  for (const name of ['Saturday', 'Sunday']) await form.getByRole('checkbox', { name }).uncheck();
  await form.getByLabel('Time', { exact: true }).fill('16:00');
  await form.getByLabel('Until (optional)').fill('01:00');
  await expect(words).toContainText('Weekdays 16:00 to 01:00 the next day');
  await expect(words).toContainText('Australia/Sydney');

  await form.getByLabel('First day (optional)').fill('2099-01-05');
  await form.getByLabel('Stop on a date').check();
  await form.getByLabel('End date').fill('2020-01-15');
  await expect(words).toContainText('That end has already passed.');
  await button('Save as Draft').click();
  await expect(form.getByLabel('End date')).toBeFocused();
  await form.getByLabel('End date').fill('2099-01-15');
  await form.getByLabel('End time (optional)').fill('09:00');
  await expectUsable(page);
  await button('Save as Draft').click();

  await expect(row('Happy hour')).toContainText(
    'starting Mon 5 Jan 2099, until Thu 15 Jan 2099 at 09:00',
  );
  const content = {
    weekdays: [1, 2, 3, 4, 5],
    scheduledEndTime: '01:00',
    scheduledDate: '2099-01-05',
  };
  const saved = { content, expiresAt: '2099-01-14T22:00:00.000Z' };
  await expect.poll(items).toMatchObject([{ ...saved, status: 'draft' }]);

  for (const [action, label] of [
    ['Publish', 'Scheduled'],
    ['Pause', 'Paused'],
    ['Resume', 'Scheduled'],
  ]) {
    await choose('Happy hour', action);
    await expect(row('Happy hour')).toContainText(label);
  }
  await choose('Happy hour', 'Duplicate');
  await expect(row('Happy hour (copy)')).toContainText('Draft');
  await expect.poll(items).toMatchObject([
    { ...saved, status: 'active' },
    { ...saved, status: 'draft' },
  ]);
});

test('labels change on the server’s time, also after a sleep, on a device set to 1970', async ({
  page,
  signedIn,
}) => {
  const start = '2099-01-05T11:00:00Z';
  await signedIn.addAnnouncement(LUNCH, { expiresAt: '2099-01-06T12:00:20Z' });
  const session = await signedIn.ok('GET', '/api/auth/session');
  expect(Math.abs(session.now - Date.now())).toBeLessThan(60_000);

  await page.clock.install({ time: 0 });
  let now = Date.parse(start) - 3_600_000;
  await page.route('**/api/auth/session', (route) => route.fulfill({ json: { ...session, now } }));
  const lunch = (await openEditor(page)).row('Lunch');
  await expect(lunch).toContainText(/Weekdays 11:00 to 14:00, later today.*Scheduled/);
  await page.clock.fastForward('01:00:00');
  await expect(lunch).toContainText(/on now.*Active/);
  await page.clock.fastForward('03:00:00');
  await expect(lunch).toContainText(/next tomorrow.*Scheduled/);

  // The device wakes a day later, and has put its clock right meanwhile.
  now = Date.parse('2099-01-06T12:00:00Z');
  await page.clock.setSystemTime(now);
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(lunch).toContainText('Active');
  await page.clock.fastForward(20_000);
  await expect(lunch).toContainText(/Ran until today at 12:00.*Expired/);
});

test('the week view lists empty hours and previews any moment', async ({ page, signedIn }) => {
  await moveTo(signedIn, 'America/New_York');
  const lunch = await signedIn.addAnnouncement(LUNCH);
  await signedIn.addAnnouncement({ title: 'Unfinished' }, { status: 'draft' });
  const errors = await collectErrors(page);
  await page.goto(`/client/${signedIn.key}`);
  await page.getByRole('link', { name: /Display schedules/ }).click();

  const region = (name) => page.getByRole('region', { name, exact: true });
  const [preview, gaps] = [region('Preview'), region('When nothing is on').getByRole('listitem')];
  const moment = preview.getByLabel('Date and time');
  const onAir = preview.getByRole('listitem');
  await moment.fill('2099-03-08T12:00');
  await expect(region('Chosen day')).toContainText(
    'The clocks go forward, so this day has 23 hours.',
  );
  await expect(preview).toContainText('Nothing is on air');
  await expect(gaps.first()).toHaveText('Mon 2 Mar 00:00 to 11:00, 14:00 to midnight');
  await expect(gaps.last()).toHaveText('Sun 8 Mar All day');

  await page.getByRole('button', { name: 'Next week' }).click();
  await page.getByRole('button', { name: 'Mon 9' }).press('Enter');
  await expect(onAir).toHaveText(['Lunch']);
  await expect(preview).toContainText('Sourdough');
  await moment.fill('2099-03-09T13:45');
  await preview.getByRole('slider').press('ArrowRight');
  await expect(moment).toHaveValue('2099-03-09T14:00');
  await expect(onAir).toHaveCount(0);

  await region('Week').getByTitle('Lunch').nth(2).click();
  await expect(moment).toHaveValue('2099-03-11T12:00');
  await expectUsable(page);

  await signedIn.edit(lunch.id, { content: { scheduleType: 'now' } });
  await expect(page.getByText('Something is on at every hour of this week.')).toBeVisible();
  await region('Chosen day').getByRole('button', { name: /Lunch/ }).click();
  await expect(page.getByRole('dialog', { name: 'Edit Announcement' })).toBeVisible();
  expect(errors).toEqual([]);
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } });

  test('the week view opens from the feed, and a tap chooses the moment', async ({
    page,
    signedIn,
  }) => {
    await signedIn.addAnnouncement(LUNCH);
    await openEditor(page);
    await page.getByRole('link', { name: 'Week view' }).tap();
    await page.getByRole('region', { name: 'Week' }).getByTitle('Lunch').first().tap();
    await expect(page.getByLabel('Date and time')).toHaveValue(/T12:00$/);
    await expect(page.getByRole('list', { name: 'On air' })).toHaveText('Lunch');
  });
});
