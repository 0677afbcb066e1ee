import { signUp } from '#server/testing/client.ts';
import { submitSignIn } from './support/account.ts';
import { expectUsable } from './support/page-checks.ts';
import { expect, test } from './support/test.ts';

async function openDialog(page, button) {
  await page.goto('/settings');
  await page.getByRole('button', { name: button }).click();
  return page.getByRole('dialog');
}

test('changing the password needs the current one, and keeps this browser signed in', async ({
  page,
  signedIn,
}) => {
  const dialog = await openDialog(page, 'Change password');
  await dialog.getByLabel('Current password', { exact: true }).fill('a guess');
  await dialog.getByLabel('New password', { exact: true }).fill('battery staple');
  await dialog.getByLabel('Confirm new password', { exact: true }).fill('battery staple');
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect(dialog.getByRole('alert')).toHaveText(
    'The password didn’t match. Try again or reset it.',
  );
  await expectUsable(page);

  await dialog.getByLabel('Current password', { exact: true }).fill(signedIn.password);
  await page.keyboard.press('Enter');
  await expect(page.getByText('Password changed')).toBeVisible();
  await page.reload();
  await expect(page.getByText(signedIn.email)).toBeVisible();
  await signedIn.ok('POST', '/api/auth/login', {
    email: signedIn.email,
    password: 'battery staple',
  });
});

test('deleting the business signs out and stops its displays', async ({
  page,
  context,
  signedIn,
}) => {
  await signedIn.addAnnouncement();
  const display = await context.newPage();
  await display.goto(`/display/${signedIn.key}`);
  await expect(display.locator('[data-on-air]')).toBeVisible();

  const dialog = await openDialog(page, 'Delete business');
  await dialog.getByLabel('Business name').fill(signedIn.businessName);
  await dialog.getByLabel('Password', { exact: true }).fill(signedIn.password);
  await dialog.getByRole('button', { name: 'Delete everything' }).click();
  await expect(page).toHaveURL('/');
  await expect(display.getByText('Business not found')).toBeVisible();
});

test('a tab follows when another signs in as a different business, and drops its form', async ({
  page,
  context,
  signedIn: _first,
  product,
}) => {
  const other = await signUp(product.url);
  const dialog = await openDialog(page, 'Change time zone');

  const second = await context.newPage();
  await context.clearCookies();
  await second.goto('/login');
  await submitSignIn(second, other);

  await expect(page.getByText(other.businessName)).toBeVisible();
  await expect(dialog).toBeHidden();
});

test('an owner corrects the business’s name, its time zone and their email', async ({
  page,
  signedIn,
}) => {
  const businessName = `${signedIn.businessName} & Sons`;
  const dialog = await openDialog(page, 'Change name');
  await dialog.getByLabel('Business name').fill(businessName);
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByText(businessName)).toBeVisible();
  await expect(page.getByRole('link', { name: 'Dashboard' })).toHaveAttribute(
    'href',
    `/client/${signedIn.key}`,
  );

  await page.getByRole('button', { name: 'Change time zone' }).click();
  await dialog.getByRole('combobox').selectOption('America/New York');
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByText('Schedules follow the clock in America/New York.')).toBeVisible();
  expect((await signedIn.feed()).timeZone).toBe('America/New_York');

  await page.getByRole('button', { name: 'Change email' }).click();
  await dialog.getByLabel('Email').fill(`new-${signedIn.email}`);
  await dialog.getByLabel('Password', { exact: true }).fill(signedIn.password);
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect(dialog).toBeHidden();
  await page.reload();
  await expect(page.getByText(`new-${signedIn.email}`)).toBeVisible();
});

test.describe('in German', () => {
  test.use({ locale: 'de-DE' });

  test('time zones are listed by city, with the German name of their time', async ({
    page,
    signedIn,
  }) => {
    const dialog = await openDialog(page, 'Zeitzone ändern');
    await expect(dialog.getByRole('option', { name: /^New York – / })).toHaveCount(1);
    await dialog.getByRole('combobox').selectOption({ label: 'Wien – Mitteleuropäische Zeit' });
    await dialog.getByRole('button', { name: 'Speichern' }).click();
    await expect(dialog).toBeHidden();
    expect((await signedIn.feed()).timeZone).toBe('Europe/Vienna');
  });
});
