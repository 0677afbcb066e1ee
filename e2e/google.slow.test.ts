import { randomUUID } from 'node:crypto';
import { newAccount } from '#server/testing/client.ts';
import { expectUsable } from './support/page-checks.ts';
import { expect, test } from './support/test.ts';

const FAILED = 'We couldn’t connect with Google. Please try again.';
const profileOf = (email, fields = {}) => ({
  sub: randomUUID(),
  email,
  email_verified: true,
  ...fields,
});
const googleButton = (page) => page.getByRole('button', { name: /Google/ });

async function openPopup(page) {
  const [popup] = await Promise.all([page.waitForEvent('popup'), googleButton(page).click()]);
  return popup;
}

async function answerInPopup(page, answer = 'Allow') {
  const popup = await openPopup(page);
  await Promise.all([
    popup.waitForEvent('close'),
    popup.getByText(answer).click({ noWaitAfter: true }),
  ]);
}

async function signOut(page) {
  await page.getByRole('button', { name: 'Sign out' }).click();
  await expect(page).toHaveURL('/');
  await page.goto('/login');
}

async function nameBusiness(page, businessName) {
  await page.getByLabel('Business name').fill(businessName);
  await page.getByRole('button', { name: 'Request access' }).click();
}

test('a first sign-in asks for the business name, and later ones match by Google’s id', async ({
  page,
  google,
  owner,
  product,
}) => {
  const { email, businessName } = newAccount();
  google.profile = profileOf(email);
  await page.goto('/login');
  await answerInPopup(page);

  await nameBusiness(page, owner.businessName);
  await expect(page.getByRole('alert')).toContainText('already taken');
  await expectUsable(page);
  await nameBusiness(page, businessName);
  await expect(page.getByRole('heading', { name: businessName })).toBeVisible();
  await page.getByRole('link', { name: 'Settings' }).click();
  await expect(page.getByRole('button', { name: 'Add a password' })).toBeVisible();

  await signOut(page);
  google.profile = { ...google.profile, email: 'renamed@example.com' };
  await answerInPopup(page);
  await expect(page.getByRole('heading', { name: businessName })).toBeVisible();

  await signOut(page);
  await product.command('accounts', 'disable', email);
  await answerInPopup(page);
  await expect(page.getByRole('alert')).toHaveText(
    'This account has been disabled. Contact support for assistance.',
  );
});

test('an account with a password is linked only once that is entered', async ({
  page,
  google,
  owner,
}) => {
  google.profile = profileOf(owner.email.toUpperCase());
  await page.goto('/login');
  await answerInPopup(page);

  const link = async (password) => {
    await page.getByLabel('Password', { exact: true }).fill(password);
    await page.getByRole('button', { name: 'Link and sign in' }).click();
  };
  await expect(page.getByRole('heading', { name: 'Link your account' })).toBeVisible();
  await link('a guess');
  await expect(page.getByRole('alert')).toHaveText(
    'The password didn’t match. Try again or reset it.',
  );
  expect(await page.evaluate(async () => (await fetch('/api/feeds')).status)).toBe(401);
  await link(owner.password);
  await expect(page).toHaveURL(`/client/${owner.key}`);

  await signOut(page);
  await answerInPopup(page);
  await expect(page).toHaveURL(`/client/${owner.key}`);
});

test('a blocked popup becomes a redirect, which still returns to the page that was wanted', async ({
  page,
  google,
}) => {
  const { email, businessName } = newAccount();
  google.profile = profileOf(email);
  await page.addInitScript(() => (window.open = () => null));
  await page.goto('/content');

  await googleButton(page).click();
  await page.getByText('Deny').click();
  await expect(page.getByRole('alert')).toHaveText(FAILED);

  await page.goto('/content');
  await googleButton(page).click();
  await page.getByText('Allow').click();
  await nameBusiness(page, businessName);
  await expect(page).toHaveURL('/content');
});

for (const [cause, fields, answer] of [
  ['an unverified email', { email_verified: false }, 'Allow'],
  ['a refusal', {}, 'Deny'],
  ['a state that this browser did not send', {}, 'Answer another request'],
] as const) {
  test(`${cause} signs nobody in`, async ({ page, google }) => {
    google.profile = profileOf(newAccount().email, fields);
    await page.goto('/login');
    await answerInPopup(page, answer);
    await expect(page.getByRole('alert')).toHaveText(FAILED);
    expect(await page.evaluate(async () => (await fetch('/api/auth/google/newcomer')).status)).toBe(
      401,
    );
  });
}

test('while the popup is open nothing else can start, and closing it frees the page', async ({
  page,
}) => {
  await page.goto('/login');
  const popup = await openPopup(page);
  await expect(page.getByRole('button', { name: 'Sign in', exact: true })).toBeDisabled();
  await expect(page.getByRole('button', { name: 'Forgot password?' })).toBeDisabled();

  await popup.close();
  await expect(page.getByRole('button', { name: 'Sign in', exact: true })).toBeEnabled();
});

test('it works when the provider cuts the popup off from its opener', async ({ page, google }) => {
  google.profile = profileOf(newAccount().email);
  google.headers = { 'Cross-Origin-Opener-Policy': 'same-origin' };
  await page.goto('/login');
  const popup = await openPopup(page);
  await popup.getByText('Allow').click({ noWaitAfter: true });
  google.headers = {};
  await expect(page.getByRole('heading', { name: 'Name your business' })).toBeVisible();
});
