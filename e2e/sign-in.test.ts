import { newAccount } from '#server/testing/client.ts';
import { submitSignIn } from './support/account.ts';
import { expectUsable } from './support/page-checks.ts';
import { expect, test } from './support/test.ts';

const forgot = (page) => page.getByRole('button', { name: 'Forgot password?' });

async function choosePassword(page, password, confirmation = password) {
  await page.getByLabel('New password', { exact: true }).fill(password);
  await page.getByLabel('Confirm new password', { exact: true }).fill(confirmation);
  await page.getByRole('button', { name: 'Save and sign in' }).click();
}

test('a forgotten password is reset by mail, once, and other sessions end', async ({
  page,
  owner,
  mail,
}) => {
  await page.goto('/login');
  await page.getByLabel('Email').fill(` ${owner.email} `);
  await forgot(page).click();
  await expect(page.getByRole('status')).toHaveText('Check your inbox for a password reset link.');

  const link = await mail.linkFor(owner.email);
  await page.goto(link);
  await expect(page.getByText('Saving also revokes your API tokens')).toBeVisible();
  await choosePassword(page, 'battery staple', 'battery stapel');
  await expect(page.getByRole('alert')).toHaveText('Passwords do not match.');
  await expectUsable(page);
  await choosePassword(page, 'battery staple');
  await expect(page.getByRole('heading', { name: owner.businessName })).toBeVisible();
  expect((await owner.request('GET', '/api/feeds')).status).toBe(401);

  await page.goto(link);
  await expect(page.getByRole('alert')).toContainText('expired or was already used');

  await page.goto('/login');
  await submitSignIn(page, { email: owner.email, password: 'battery staple' });
  await expect(page).toHaveURL(`/client/${owner.key}`);
});

test('signing in tells a faulty server from a lost network, one action at a time', async ({
  page,
}) => {
  const account = newAccount();
  await page.goto('/login');
  await page.route('**/api/auth/login', (route) => route.fulfill({ status: 502, body: 'Bad' }));
  await submitSignIn(page, account);
  await expect(page.getByRole('alert')).toHaveText('Something went wrong. Please try again.');

  const held = new Promise((hold) => void page.route('**/api/auth/login', hold));
  await submitSignIn(page, account);
  await expect(forgot(page)).toBeDisabled();
  await expect(page.getByRole('button', { name: 'Sign in with Google' })).toBeDisabled();
  await (await held).abort();
  await expect(page.getByRole('alert')).toHaveText(
    'Network error. Check your connection and try again.',
  );
});
