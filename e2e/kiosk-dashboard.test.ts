import { collectErrors, expectUsable } from './support/page-checks.ts';
import { expect, test } from './support/test.ts';

const DASHBOARD = '/selfservekiosks/dashboard';

test('the dashboard is accessible on a phone, and asks no other host', async ({
  page,
  baseURL,
}) => {
  const errors = await collectErrors(page);
  const origins = new Set();
  page.on('request', (request) => origins.add(new URL(request.url()).origin));
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto(DASHBOARD);
  await expect(page).toHaveTitle(/^Kiosk dashboard · /);
  await page.getByText('Show as a table').press('Enter');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Kiosk performance');
  await expectUsable(page);
  await page.getByRole('radio', { name: 'This month' }).check();
  await expectUsable(page);
  expect(errors).toEqual([]);
  expect([...origins]).toEqual([baseURL]);
});
