import { randomUUID } from 'node:crypto';
import { newAccount } from '#server/testing/client.ts';
import { addProduct } from '#server/testing/shop.ts';
import { newColleague } from '#server/testing/staff.ts';
import { HISTORY_PATH, SETTINGS_PATH, SOLD_OUT_PATH, STAFF_PATH } from '#shared/protocol/pages.ts';
import { expectUsable } from './support/page-checks.ts';
import { expect, test } from './support/test.ts';

const WORDS = '**/words-*.json';

const heading = (page, name) => page.getByRole('heading', { name, exact: true, level: 1 });
const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const field = (page, name) => page.locator(`input[name="${name}"]`);
const expectLanguage = (page, language) =>
  expect(page.locator('html')).toHaveAttribute('lang', language);
const userOf = (page) =>
  page.evaluate(async () => (await (await fetch('/api/auth/session')).json()).user);

async function fillPasswords(page, password) {
  for (const input of await page.locator('input[type="password"]').all())
    await input.fill(password);
}

/** Each heading that the page has shown, with its language, and each time that it went blank. */
async function watchHeadings(page) {
  await page.addInitScript(() => {
    const seen = (window.headings = []);
    new MutationObserver(() => {
      const text = document.querySelector('h1')?.textContent;
      const now = text ? `${document.documentElement.lang} ${text}` : 'blank';
      if (now !== (seen.at(-1) ?? 'blank')) seen.push(now);
    }).observe(document, { subtree: true, childList: true, characterData: true });
  });
  return () => page.evaluate(() => window.headings);
}

test.describe('in a German browser', () => {
  test.use({ locale: 'de-AT' });

  test('the site is English, and the app German with no page between', async ({ page }) => {
    const headings = await watchHeadings(page);
    const fetched = [];
    page.on('request', (request) =>
      fetched.push(...(request.url().match(/words-\w+(?=-.*\.json)/) ?? [])),
    );
    await page.goto('/');
    await page.locator('a[href="/login"]').first().waitFor();
    expect(fetched).toEqual([]);

    await page.locator('a[href="/login"]').first().click();
    await expect(heading(page, 'Anmelden')).toBeVisible();
    await expectUsable(page);
    await page.goBack();
    await expectLanguage(page, 'en');
    const [home] = await headings();
    expect(await headings()).toEqual([expect.stringMatching(/^en /), 'de Anmelden', home]);
    expect(fetched).toEqual(['words-de']);
  });

  test('a new business is German, and its owner still follows the browser', async ({ page }) => {
    const { businessName, email, password } = newAccount();
    await page.goto('/signup');
    await field(page, 'businessName').fill(businessName);
    await field(page, 'email').fill(email);
    await fillPasswords(page, password);
    await press(page, 'Zugang anfordern');
    await expect(heading(page, businessName)).toBeVisible();
    const { language, businessLanguage } = await userOf(page);
    expect([language, businessLanguage]).toEqual([undefined, 'de']);
  });

  test('words that cannot be fetched hold nothing up, and come later', async ({ page }) => {
    await page.route(WORDS, (route) => route.abort());
    await page.goto('/login');
    await expect(page.getByText('That language could not be loaded.')).toBeVisible();
    await expectLanguage(page, 'en');
    await field(page, 'email').fill('rosa@example.com');

    await page.unroute(WORDS);
    await expect(heading(page, 'Anmelden')).toBeVisible({ timeout: 10_000 });
    await expectLanguage(page, 'de');
    await expect(field(page, 'email')).toHaveValue('rosa@example.com');
  });

  test('words that never answer hold the page up only briefly', async ({ page }) => {
    await page.route(WORDS, () => undefined);
    await page.goto('/login');
    await expect(heading(page, 'Sign in')).toBeVisible({ timeout: 10_000 });
  });

  test('the history’s dates are Austrian', async ({ page, signedIn }) => {
    await page.route('**/api/history', async (route) => {
      const headers = { 'accept-language': route.request().headers()['accept-language'] };
      const { body } = await signedIn.request('GET', '/api/history', undefined, headers);
      body.entries[0].at = '2027-01-04T14:05:00Z';
      await route.fulfill({ json: body });
    });
    await signedIn.ok('PATCH', '/api/business', { isSelling: true });
    await page.goto(HISTORY_PATH);
    const day = page.getByRole('region', { name: 'Montag, 4. Jänner 2027' });
    await expect(day).toContainText('14:05Verkauf eingeschaltet.');
  });
});

test('a visitor’s choice keeps what was typed, and becomes the new account’s', async ({ page }) => {
  const { businessName, email, password } = newAccount();
  await page.goto('/signup');
  await field(page, 'businessName').fill(businessName);
  await field(page, 'email').fill(email);
  await fillPasswords(page, password);
  await page.getByLabel('Language').selectOption({ label: 'Español' });
  await press(page, 'Solicitar acceso');
  await expect(heading(page, businessName)).toBeVisible();
  await expectLanguage(page, 'es');
  expect(await userOf(page)).toMatchObject({ language: 'es', businessLanguage: 'es' });
});

test('a choice outlasts the trip to Google', async ({ page, google }) => {
  const { businessName, email } = newAccount();
  google.profile = { sub: randomUUID(), email, email_verified: true };
  await page.addInitScript(() => (window.open = () => null));
  await page.goto('/login');
  await page.getByLabel('Language').selectOption('fr');
  await press(page, 'Se connecter avec Google');
  await page.getByText('Allow').click();
  await field(page, 'businessName').fill(businessName);
  await press(page, 'Demander un accès');
  await expect(heading(page, businessName)).toBeVisible();
  expect(await userOf(page)).toMatchObject({ language: 'fr', businessLanguage: 'fr' });
});

test('a choice on an invitation is the newcomer’s, and not that of whoever is signed in', async ({
  page,
  signedIn,
}) => {
  const { link } = await signedIn.ok('POST', '/api/invitations', { role: 'editor' });
  const { name, email, password } = newColleague();
  await page.goto(new URL(link).pathname + new URL(link).hash);
  await field(page, 'name').fill(name);
  await field(page, 'email').fill(email);
  await fillPasswords(page, password);
  await page.getByLabel('Language').selectOption('de');
  await expect(page.getByText('Ihre Rolle: Redaktion.')).toBeVisible();
  await press(page, 'Beitreten');

  await expect(page.getByRole('link', { name: 'Einstellungen' })).toBeVisible();
  expect(await userOf(page)).toMatchObject({ email, language: 'de', businessLanguage: 'en' });
  const owner = { email: signedIn.email, password: signedIn.password };
  expect((await signedIn.ok('POST', '/api/auth/login', owner)).user.language).toBeUndefined();
});

async function signInWithForm(page, { email, password }) {
  await field(page, 'email').fill(email);
  await field(page, 'password').fill(password);
  await field(page, 'password').press('Enter');
}

test('a choice at sign-in is kept by an account that has none', async ({ page, owner }) => {
  await page.goto('/login');
  await page.getByLabel('Language').selectOption('de');
  await page.reload();
  await expect(heading(page, 'Anmelden')).toBeVisible();
  await signInWithForm(page, owner);
  await expect(heading(page, owner.businessName)).toBeVisible();
  expect(await userOf(page)).toMatchObject({ language: 'de', businessLanguage: 'en' });
});

test('an account’s choice holds on a new device from its first page', async ({ page, owner }) => {
  await owner.ok('PATCH', '/api/account', { language: 'fr' });
  const headings = await watchHeadings(page);
  await page.goto('/login');
  await signInWithForm(page, owner);
  await expect(heading(page, owner.businessName)).toBeVisible();
  expect((await headings()).filter((each) => each.includes(owner.businessName))).toEqual([
    `fr ${owner.businessName}`,
  ]);
});

test('a change in the settings reaches another tab, and leaves its form open', async ({
  page,
  context,
  signedIn,
}) => {
  await page.goto(STAFF_PATH);
  await press(page, 'Invite someone');
  await field(page, 'email').fill('kim@example.com');

  const settings = await context.newPage();
  await settings.goto(SETTINGS_PATH);
  await settings.getByLabel('Business language').selectOption('es');
  await settings.getByLabel('Your language').selectOption('de');
  await expect(heading(settings, 'Einstellungen')).toBeVisible();
  await expectUsable(settings);

  await expect(page.getByRole('dialog', { name: 'Person einladen' })).toBeVisible();
  await expect(field(page, 'email')).toHaveValue('kim@example.com');
  const saved = async () => (await signedIn.ok('GET', '/api/auth/session')).user;
  await expect.poll(saved).toMatchObject({ language: 'de', businessLanguage: 'es' });

  await settings.getByLabel('Ihre Sprache').selectOption({ label: 'Wie im Browser (English)' });
  await expect(page.getByRole('dialog', { name: 'Invite someone' })).toBeVisible();
});

test('a change on another device leaves a waiting edit to be saved', async ({ page, signedIn }) => {
  await addProduct(signedIn);
  await page.goto(SOLD_OUT_PATH);
  const isMark = (url) => url.pathname.includes('sold-out') && url.pathname.startsWith('/api');
  await page.route(isMark, (route) => route.abort());
  const pie = page.getByRole('button', { name: /Pork pie/ });
  await pie.click();

  await signedIn.ok('PATCH', '/api/account', { language: 'de' });
  await page.evaluate(() => dispatchEvent(new Event('focus')));
  await expect(pie).toContainText(/ausverkauft/i);
  await page.unroute(isMark);
  const latest = async () => (await signedIn.ok('GET', '/api/history')).entries[0].changes[0].code;
  await expect.poll(latest, { timeout: 15_000 }).toBe('sold-out-in-shop');
});

test('a choice that cannot be saved says so, and goes back', async ({ page, signedIn }) => {
  await page.route('**/api/account', (route) => route.abort());
  await page.goto(SETTINGS_PATH);
  await page.getByLabel('Your language').selectOption('de');
  await expect(page.getByRole('alert')).toContainText('Network error.');
  await expect(page.getByLabel('Your language')).toHaveValue('');
  expect((await signedIn.ok('GET', '/api/auth/session')).user.language).toBeUndefined();
});
