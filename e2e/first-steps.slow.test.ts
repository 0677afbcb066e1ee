import { newAccount } from '#server/testing/client.ts';
import { sendLogo, setBrand, twoInkLogo } from '#server/testing/logos.ts';
import { addScreen, showCode } from '#server/testing/screens.ts';
import { submitSignUp } from './support/account.ts';
import { expectUsable } from './support/page-checks.ts';
import { openLink, pairingCode } from './support/paired-tv.ts';
import { onAir } from './support/player.ts';
import { test } from './support/reporting-tv.ts';
import { expect, signIn } from './support/test.ts';

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

const checklist = (page) => page.getByRole('region', { name: 'First steps' });
const button = (page, name) => page.getByRole('button', { name, exact: true });

/** Counted by the page itself, so that no step of the test can go uncounted. */
async function countEffort(page) {
  const effort = { taps: 0, fields: 0 };
  await page.exposeFunction('countEffort', (kind) => (effort[kind] += 1));
  await page.addInitScript(`{
    const typedIn = new WeakSet();
    addEventListener('click', () => countEffort('taps'), true);
    addEventListener('input', ({ target }) => {
      if (!typedIn.has(target)) countEffort('fields');
      typedIn.add(target);
    }, true);
  }`);
  return effort;
}

test('from sign-up to one’s own words on a paired TV takes four taps and six fields', async ({
  page,
  browser,
  baseURL,
}) => {
  const tv = await browser.newPage({ baseURL, viewport: { width: 960, height: 540 } });
  await tv.goto('/screen');
  const effort = await countEffort(page);

  await page.goto('/signup');
  await submitSignUp(page, newAccount());
  await button(page, 'Butcher').tap();
  await expect(page.getByLabel('Your own words')).toBeFocused();
  await expect(checklist(page)).toContainText('0 of 3 done');
  await page.getByLabel('Your own words').fill('Fresh sausages today');
  await button(page, 'Add my words').tap();
  await expect(page.getByLabel('Pairing code')).toBeFocused();
  await page.getByLabel('Pairing code').fill(await pairingCode(tv).innerText());
  await button(page, 'Pair screen').tap();

  // The first words that it draws, which come a moment after their frame.
  expect(await onAir(tv).filter({ hasText: /\S/ }).textContent()).toContain('Fresh sausages today');
  await expect(checklist(page)).toContainText('2 of 3 done');
  expect(effort).toEqual({ taps: 4, fields: 6 });

  await page.getByRole('link', { name: 'Choose a logo' }).tap();
  await expect(page).toHaveURL('/brand');
  await tv.close();
});

test('a TV’s QR code, scanned with no account, survives signing up', async ({ page, product }) => {
  const { code, status } = await showCode(product.url);
  await page.goto(`/screens?code=${code}`);
  await expect(page.getByText('Sign in to pair your TV')).toBeVisible();
  await page.getByRole('link', { name: 'Request onboarding' }).tap();
  await submitSignUp(page, newAccount());

  await expect(page).toHaveURL(/\/client\/cornershop/);
  await page.reload();
  await expect(page.getByLabel('Pairing code')).toHaveValue(code);
  await expectUsable(page);
  expect(await status()).toBe('waiting');
  await button(page, 'Pair screen').tap();
  await expect(checklist(page)).toContainText('Waiting for it to connect');
  expect(await status()).toBe('paired');
});

test('every step goes on when its reply is lost, and is done once', async ({
  page,
  product,
  signedIn,
}) => {
  await page.route(/\/api\/(first-steps\/|screens$)/, async (route) => {
    const { pathname } = new URL(route.request().url());
    await signedIn.ok('POST', pathname, route.request().postDataJSON());
    await route.abort();
  });
  await page.goto('/client');
  await button(page, 'Butcher').tap();
  await page.getByLabel('Your own words').fill('Fresh sausages today');
  await button(page, 'Add my words').tap();
  await page.getByLabel('Pairing code').fill((await showCode(product.url)).code);
  await button(page, 'Pair screen').tap();

  await expect(checklist(page)).toContainText('Waiting for it to connect');
  await expect(page.getByRole('alert')).toBeHidden();
  expect(await signedIn.titles()).toHaveLength(4);
});

test('the checklist ticks itself from what is so, and is put away on every device', async ({
  page,
  browser,
  baseURL,
  signedIn,
  connectTv,
}) => {
  const laptop = await browser.newPage({ baseURL });
  await signIn(laptop.context(), signedIn, baseURL);
  for (const each of [page, laptop]) await each.goto('/client');
  await expect(checklist(page)).toBeVisible();
  await expectUsable(page);

  await button(page, 'Butcher').dblclick();
  await page.getByLabel('A second line').fill('Since 1962');
  await expect(laptop.getByRole('link', { name: 'Counter', exact: true })).toBeVisible();
  await button(laptop, 'Choose another kind').click();
  await button(page, 'Office').tap();
  await expect(page.getByLabel('A second line')).toHaveValue('Since 1962');
  await button(page, 'Add my words').tap();
  await expect(page.getByRole('alert')).toHaveText('Please write a few words.');
  await expectUsable(page);

  const { items } = await signedIn.feed();
  expect(items).toHaveLength(3);
  const { token } = await addScreen(signedIn);
  await signedIn.edit(items[0].id, { content: { body: 'Reception is upstairs' } });
  await expect(checklist(page)).toContainText(/1 of 3 done.*Waiting for it to connect/);
  await connectTv(token);
  await expect(checklist(page)).toContainText('2 of 3 done');
  await signedIn.remove(items[0].id);
  await expect(checklist(page)).toContainText('1 of 3 done');

  await signedIn.addAnnouncement();
  const { body: logo } = await sendLogo(signedIn, twoInkLogo());
  await setBrand(signedIn, { color: '#8b1e2d', logo: logo.url });
  const finished = laptop.getByRole('region', { name: 'You’re all set' });
  await expect(finished).toBeVisible();
  await button(page, 'Done').tap();
  await expect(finished).toBeHidden();
  await laptop.close();
});

test('a TV that is already playing cuts to the owner’s words, and then takes the logo', async ({
  page,
  signedIn,
}) => {
  await signedIn.ok('POST', '/api/first-steps/starter-content', { kind: 'practice' });
  await openLink(page, signedIn);
  await expect(onAir(page)).toBeVisible();
  await signedIn.ok('POST', '/api/first-steps/own-words', { title: 'Flu jabs today' });
  await expect(onAir(page)).toContainText('Flu jabs today');

  const { body: logo } = await sendLogo(signedIn, twoInkLogo());
  await setBrand(signedIn, { color: '#8b1e2d', logo: logo.url });
  const withLogo = onAir(page).filter({ hasText: 'Flu jabs today' }).locator('img');
  // On a slow machine their turn may be over, and come again in a loop of 44 seconds.
  await expect(withLogo).toHaveCount(1, { timeout: 60_000 });
});
