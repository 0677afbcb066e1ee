import { showCode } from '#server/testing/screens.ts';
import { expectUsable } from './support/page-checks.ts';
import { test } from './support/reporting-tv.ts';
import { expect } from './support/test.ts';

test('the first screen needs only its code, however typed, and a name', async ({
  page,
  product,
  baseURL,
  signedIn,
  connectTv,
}) => {
  const { code, token } = await showCode(product.url);
  await page.goto('/screens');
  await expect(page.getByText(`${baseURL}/screen`)).toBeVisible();
  await page.getByRole('button', { name: 'Add a screen' }).click();
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByLabel('Pairing code')).toBeFocused();
  await expect(dialog.getByRole('combobox')).toHaveCount(0);

  await dialog.getByLabel('Name').fill('Window');
  await page.keyboard.press('Enter');
  await expect(dialog.getByRole('alert')).toContainText('6 characters');
  await expectUsable(page);
  await dialog
    .getByLabel('Pairing code')
    .fill(` ${code.slice(0, 3)} ${code.slice(3)}`.toLowerCase());
  await page.keyboard.press('Enter');
  await expect(page.getByText('Window is paired')).toBeVisible();
  await connectTv(token, { showing: 'dark' });
  await expect(page.getByRole('article', { name: 'Window' })).toContainText('Online');
  expect(await signedIn.ok('GET', '/api/screens')).toMatchObject([{ feedId: signedIn.feedId }]);
});

test('a secret link is copied on plain http, and a new one cuts off the old', async ({
  page,
  signedIn,
  connectTv,
}) => {
  await page.goto('/screens');
  await page.getByRole('button', { name: 'Add a screen' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Other ways' }).click();
  await page.getByRole('button', { name: 'Use a secret link' }).click();
  await page.getByLabel('Name').fill('Window');
  await page.getByRole('button', { name: 'Create link' }).click();
  await expect(page.getByRole('dialog')).toContainText('Open this on Window');
  const link = await page.getByRole('dialog').getByRole('code').innerText();
  await page.getByRole('button', { name: 'Copy' }).click();
  await expect(page.getByText('Link copied')).toBeVisible();
  await page.getByRole('button', { name: 'Done' }).click();

  await page.getByRole('button', { name: 'Add a shop' }).click();
  await page.keyboard.press('ControlOrMeta+V');
  await expect(page.getByLabel('Name')).toHaveValue(link);
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Discard', exact: true }).click();

  const old = await connectTv(new URL(link).hash.slice(1));
  await page.getByRole('button', { name: 'Actions for Window' }).click();
  await page.getByRole('menuitem', { name: 'New secret link' }).click();
  await expect(page.getByRole('dialog')).toContainText('Window is online, so it will stop');
  await page.getByRole('button', { name: 'Create link' }).click();
  const renewed = await page.getByRole('dialog').getByRole('code').innerText();
  await expect.poll(() => old.isRemoved).toBe(true);
  expect((await connectTv(new URL(renewed).hash.slice(1))).setup.name).toBe('Window');
  expect(await signedIn.ok('GET', '/api/screens')).toHaveLength(1);
});
