import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { startProduct } from '#server/testing/product.ts';
import { submitSignIn, submitSignUp } from './support/account.ts';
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
  await forgot(page).click();
  await expect(page.getByRole('alert')).toHaveText('Enter your email so we can send a reset link.');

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

test('a mail server that is down is reported', async ({ page, owner, mail }) => {
  await page.goto('/login');
  await page.getByLabel('Email').fill(owner.email);
  mail.isDown = true;
  await forgot(page).click();
  await expect(page.getByRole('alert'))
    .toHaveText('We couldn’t send the reset link. Please try again.')
    .finally(() => (mail.isDown = false));
});

test('each way in which signing in fails has its message, one action at a time', async ({
  page,
  owner,
  product,
}) => {
  const expectMessage = async (credentials, message) => {
    await submitSignIn(page, credentials);
    await expect(page.getByRole('alert')).toHaveText(message);
  };
  await page.goto('/login');
  await expectMessage({ email: 'nobody', password: 'x' }, 'Please enter a valid email address.');

  await product.command('accounts', 'disable', owner.email);
  await expectMessage(owner, 'This account has been disabled. Contact support for assistance.');

  const guess = { email: owner.email, password: 'a guess' };
  for (let n = 0; n < 10; n += 1) await owner.request('POST', '/api/auth/login', guess);
  await expectMessage(
    guess,
    'Too many attempts. Please wait a moment and try again. You can try again in 15 minutes.',
  );

  await page.route('**/api/auth/login', (route) => route.fulfill({ status: 502, body: 'Bad' }));
  await expectMessage(guess, 'Something went wrong. Please try again.');

  const held = new Promise((hold) => void page.route('**/api/auth/login', hold));
  await submitSignIn(page, guess);
  await expect(forgot(page)).toBeDisabled();
  await expect(page.getByRole('button', { name: 'Sign in with Google' })).toBeDisabled();
  await (await held).abort();
  await expect(page.getByRole('alert')).toHaveText(
    'Network error. Check your connection and try again.',
  );

  await page.getByRole('link', { name: 'Request onboarding' }).click();
  await submitSignUp(page, { ...owner, businessName: 'A second try' });
  await expect(page.getByRole('alert')).toHaveText(
    'This account has been disabled. Contact our support team for assistance.',
  );
});

test('a service with no mail, no Google and closed sign-up says so', async ({ page }) => {
  const product = await startProduct({ SIGN_UP: 'closed', SERVICE_NAME: 'High Street Screens' });
  try {
    await product.command('accounts', 'create', 'pat@example.com', 'Made by hand');
    await page.goto(`${product.url}/signup`);
    await expect(page).toHaveTitle(/High Street Screens/);
    await expect(page.getByRole('status')).toContainText('not taking new accounts');

    await page.getByRole('link', { name: 'Go to sign in' }).click();
    await page.getByRole('button', { name: 'Sign in with Google (not set up)' }).click();
    await expect(page.getByRole('alert')).toContainText('Google sign-in is not set up');

    await page.getByLabel('Email').fill('pat@example.com');
    await forgot(page).click();
    await expect(page.getByRole('status')).toContainText('with the operator: please ask them');

    const outbox = join(product.dataDir, 'outbox');
    await expect(async () => {
      const [name] = await readdir(outbox);
      await page.goto((await readFile(join(outbox, name), 'utf8')).match(/http\S+/)![0]);
    }).toPass();
    await choosePassword(page, 'battery staple');
    await expect(page.getByRole('heading', { name: 'Made by hand' })).toBeVisible();
  } finally {
    await product.dispose();
  }
});
