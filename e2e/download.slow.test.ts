import { readFile } from 'node:fs/promises';
import { unzipSync } from 'fflate';
import { expectUsable } from './support/page-checks.ts';
import { expect, test } from './support/test.ts';

test('an owner downloads the business, and reads a refusal in the page', async ({
  page,
  signedIn,
}) => {
  await signedIn.addAnnouncement();
  await page.goto('/settings');
  const saving = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download', exact: true }).click();
  const saved = await saving;
  expect(saved.suggestedFilename()).toMatch(/^Corner Shop \w+ [\d-]{10}\.zip$/);
  const files = unzipSync(await readFile(await saved.path()));
  expect(Object.keys(files)).toContain('media/plain.jpg');
  await expect(page.getByText('Look in your browser’s downloads.')).toBeVisible();

  for (let count = 1; count < 6; count += 1) await signedIn.ok('GET', '/api/business/download.zip');
  await page.getByRole('button', { name: 'Delete business' }).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('button', { name: 'Download a copy first' }).click();
  await expect(dialog.getByRole('alert')).toContainText('6 times an hour');
  await expectUsable(page);
});
