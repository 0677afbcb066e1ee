import { newAccount, signUp } from '#server/testing/client.ts';
import { submitSignIn, submitSignUp } from './support/account.ts';
import { collectErrors, expectUsable } from './support/page-checks.ts';
import { expect, test } from './support/test.ts';

test.use({ timezoneId: 'Australia/Sydney', viewport: { width: 390, height: 844 } });

test('sign-up opens the dashboard in the browser’s zone', async ({ page }) => {
  const account = newAccount();
  await page.goto('/signup');
  await submitSignUp(page, account);
  await expect(page.getByRole('heading', { name: account.businessName })).toBeVisible();
  await expect(page.getByText(account.email)).toBeVisible();
  const { user } = await page.evaluate(async () => (await fetch('/api/auth/session')).json());
  expect(user.timeZone).toBe('Australia/Sydney');
  await expect(page).toHaveURL(`/client/${user.businessKey}`);
});

test('a visitor is sent to sign in and back', async ({ page, owner }) => {
  await page.goto('/content');
  await expect(page).toHaveURL('/login');

  await page.route('**/api/auth/login', (route) => route.abort(), { times: 1 });
  await submitSignIn(page, owner);
  await expect(page.getByRole('alert')).toHaveText(
    'Network error. Check your connection and try again.',
  );

  await submitSignIn(page, owner);
  await expect(page).toHaveURL('/content');
});

test('the dashboard is always one’s own, and signing out leads home', async ({
  page,
  signedIn,
}) => {
  await page.goto('/client/someoneelse');
  await expect(page).toHaveURL(`/client/${signedIn.key}`);
  await expect(page.getByRole('heading', { name: signedIn.businessName })).toBeVisible();
  await expectUsable(page);

  await page.getByRole('button', { name: 'Sign out' }).click();
  await expect(page.getByRole('link', { name: 'Sign up' })).toBeVisible();
  await expect(page).toHaveURL('/');
  await page.goto('/content');
  await expect(page).toHaveURL('/login');
});

test('the public pages link up, and are accessible on a phone', async ({ page }) => {
  const errors = await collectErrors(page);
  await page.goto('/no/such/page');
  for (const [title, link] of [
    ['Page not found', 'Go to the home page'],
    ['Digital signage', 'Sign in'],
    ['Sign in', 'Request onboarding'],
    ['Request managed access', 'Go to sign in'],
  ]) {
    await expect(page).toHaveTitle(`${title} · Vitrine`);
    await expectUsable(page);
    await page.getByRole('link', { name: link }).click();
  }
  await expect(page).toHaveURL('/login');
  expect(errors).toEqual([]);
});

test('while the server is away, nobody is taken for a visitor', async ({ page, signedIn }) => {
  await page.route('**/api/auth/session', (route) =>
    route.fulfill({ status: 502, body: '<h1>Bad Gateway</h1>' }),
  );
  await page.clock.install();
  await page.goto(`/client/${signedIn.key}`);
  await expect(page.getByRole('heading', { name: 'We can’t reach the server' })).toBeVisible();
  await page.unrouteAll();
  await page.clock.fastForward(5000);
  await expect(page.getByRole('heading', { name: signedIn.businessName })).toBeVisible();
});

test('a page whose code is gone offers a reload', async ({ page }) => {
  await page.route('**/assets/sign-in-page-*.js', (route) => route.abort());
  await page.goto('/login');
  await expect(page.getByRole('heading', { name: 'Something went wrong' })).toBeVisible();
  await page.unrouteAll();
  await page.getByRole('button', { name: 'Reload the page' }).click();
  await expect(page.getByRole('heading', { name: 'Sign in' })).toBeVisible();
});

test('a sign-up whose reply was lost goes through on a second try', async ({ page, product }) => {
  const account = newAccount();
  await page.goto('/signup');
  const lose = (route) => signUp(product.url, account).then(() => route.abort());
  await page.route('**/api/auth/signup', lose, { times: 1 });
  await submitSignUp(page, account);
  await expect(page.getByRole('alert')).toContainText('Network error');

  await page.getByRole('button', { name: 'Request access' }).click();
  await expect(page.getByRole('heading', { name: account.businessName })).toBeVisible();
});
