import { readFile } from 'node:fs/promises';
import { io } from 'socket.io-client';
import { NOON_ZONE } from '#server/testing/noon-zone.ts';
import { addScreen } from '#server/testing/screens.ts';
import { batchOf, itemCalled } from '#shared/reports/plays/testing/batches.ts';
import { expectUsable } from './support/page-checks.ts';
import { expect, test } from './support/test.ts';

const [HAM, PIE] = [itemCalled('Ham'), itemCalled('<b>Pie</b>', 'pie')];
const TEN_DAYS_MS = 10 * 86_400_000;

async function screenThatPlayed(owner, name, batch) {
  const { id, token } = await addScreen(owner, { name });
  const socket = io(owner.url, { auth: { screenToken: token }, forceNew: true });
  expect(await socket.emitWithAck('log-plays', batch)).toHaveProperty('result');
  socket.close();
  return id;
}

test.use({ businessZone: NOON_ZONE });

test('an owner reads, narrows and exports what played', async ({ page, signedIn }) => {
  const rows = (name) => page.getByRole('table', { name }).getByRole('row');
  const totals = page.getByRole('region', { name: 'Totals' });
  await page.goto('/insights');
  await expect(page.getByText('Only paired screens are counted')).toBeVisible();

  await screenThatPlayed(signedIn, 'Window', batchOf(Date.now(), [HAM, PIE, HAM]));
  await page.getByRole('button', { name: 'Refresh' }).click();
  await expect(totals).toHaveText(/Plays3.*Screen time30 s.*Uptime100%/);
  await expect(rows('By item')).toHaveText([/Item/, /^Ham.*220 s$/, /^<b>Pie<\/b>.*110 s$/]);

  const old = await screenThatPlayed(signedIn, 'Door', batchOf(Date.now() - TEN_DAYS_MS, [PIE]));
  await signedIn.ok('DELETE', `/api/screens/${old}`);
  await page.getByRole('radio', { name: '30 days' }).check();
  await expect(rows('By screen')).toHaveText([/Screen/, /^Window/, /^Door.*Removed/]);
  await page.getByRole('radio', { name: 'Screen time' }).check();
  await expect(page.getByText('Busiest day')).toBeVisible();
  await page.getByText('Show as a table').click();
  await expect(rows('Each day')).toHaveCount(31);
  await expectUsable(page);
  await page.setViewportSize({ width: 390, height: 844 });
  await expectUsable(page);

  await page.getByRole('combobox').selectOption({ label: 'Door (removed)' });
  await expect(totals).toHaveText(/Plays1/);
  await page.reload();
  await page.goto('/insights/sales');
  await expect(page.getByRole('heading', { name: 'No sales today' })).toBeVisible();
  await page.goBack();
  await expect(totals).toHaveText(/Plays1/);
  for (const name of ['30 days', 'Screen time']) {
    await expect(page.getByRole('radio', { name })).toBeChecked();
  }
  await page.getByRole('button', { name: 'Export CSV' }).click();
  const downloading = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Daily totals' }).click();
  const csv = await readFile(await (await downloading).path(), 'utf8');
  expect(csv).toContain('"Door","<b>Pie</b>"');
  expect(csv).not.toContain('Window');
});

test('says why there is no report, and recovers', async ({ page, signedIn }) => {
  await screenThatPlayed(signedIn, 'Window', batchOf(Date.now(), [HAM]));
  await page.route('**/api/plays?*', (route) => route.fulfill({ status: 502 }), { times: 1 });
  await page.goto('/insights');
  await expect(page.getByRole('alert')).toHaveText('The report could not be loaded.');
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(page.getByRole('rowheader', { name: 'Ham' })).toBeVisible();
});
