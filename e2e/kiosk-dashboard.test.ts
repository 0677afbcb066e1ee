import { collectErrors, expectUsable } from './support/page-checks.ts';
import { expect, test } from './support/test.ts';

const DASHBOARD = '/selfservekiosks/dashboard';
const region = (page, name) => page.getByRole('region', { name });

test('today shows its metrics, prompts and promo as sample data', async ({ page }) => {
  await page.goto(DASHBOARD);
  await expect(page).toHaveTitle(/^Kiosk dashboard · /);
  await expect(page.getByText('Sample data')).toBeVisible();
  const metrics = region(page, 'Key figures');
  await expect(metrics.getByRole('term')).toHaveText([
    'Orders',
    'Average ticket',
    'Loyalty sign-ups',
    'Shrink saved',
    'Promo conversion',
  ]);
  await expect(metrics.getByRole('definition')).toContainText([
    '182',
    '$38.50',
    '24',
    '6.4 kg',
    '36%',
  ]);
  await expect(region(page, 'Prompts').getByRole('listitem')).toContainText([
    '42',
    '31',
    '24',
    '17',
  ]);
  const promo = region(page, 'Featured promo');
  await expect(promo.getByRole('heading')).toHaveText(['Chimichurri', 'Experiment']);
  await expect(promo.getByRole('definition')).toHaveText(['26%', '$210.80']);
});

test('throughput adds up to the orders, and each period ends the next longer one', async ({
  page,
}) => {
  await page.goto(DASHBOARD);
  await page.getByText('Show as a table').press('Enter');
  const ordersIn = async (scope) =>
    (await scope.getByRole('cell').allInnerTexts()).reduce((sum, text) => sum + Number(text), 0);

  const totals: number[] = [];
  const lastRows: number[] = [];
  for (const name of ['Today', 'This week', 'This month']) {
    await page.getByRole('radio', { name }).check();
    const total = await ordersIn(page);
    await expect(page.getByRole('definition').first()).toHaveText(total.toLocaleString('en-US'));
    totals.push(total);
    lastRows.push(await ordersIn(page.getByRole('row').last()));
  }
  expect(lastRows.slice(1)).toEqual(totals.slice(0, 2));
});

test('a bundle can be selected, and a new timeframe goes back to its first', async ({ page }) => {
  await page.goto(DASHBOARD);
  const bundles = region(page, 'Bundles').getByRole('radio');
  await expect(bundles.first()).toBeChecked();
  await bundles.first().press('ArrowUp');
  const grill = region(page, 'Backyard grill');
  await expect(grill.getByRole('definition')).toHaveText(['+16%', '29%']);
  await expect(grill.getByRole('listitem')).toContainText(['slaw', 'brownies', 'lemonade']);

  await page.getByRole('radio', { name: 'Today' }).press('ArrowRight');
  await expect(bundles.first()).toBeChecked();
  await expect(region(page, 'Family roast').getByRole('definition')).toHaveText(['+26%', '37%']);
});

test('the dashboard is accessible on a phone, and asks no other host', async ({
  page,
  baseURL,
}) => {
  const errors = await collectErrors(page);
  const origins = new Set();
  page.on('request', (request) => origins.add(new URL(request.url()).origin));
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto(DASHBOARD);
  await page.getByText('Show as a table').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Kiosk performance');
  await expectUsable(page);
  await page.getByRole('radio', { name: 'This month' }).check();
  await expectUsable(page);
  expect(errors).toEqual([]);
  expect([...origins]).toEqual([baseURL]);
});
