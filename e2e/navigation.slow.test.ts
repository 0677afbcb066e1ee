import { addProduct, firstShop } from '#server/testing/shop.ts';
import { addStaff } from '#server/testing/staff.ts';
import { tapEditorLink } from './support/editor-link.ts';
import { expectUsable, findCrowded } from './support/page-checks.ts';
import { expect, signIn, test } from './support/test.ts';

const PHONE = { width: 390, height: 800 };
const SIGNAGE = [
  'Content',
  'Schedule',
  'Library',
  'Screens',
  'Layouts',
  'Walls',
  'Insights',
  'Messages',
  'Calls',
];
const SELLING = ['Catalogue', 'Counter', 'Sold out', 'Sales'];
const SETTINGS = ['Settings', 'Brand', 'Staff', 'History'];

const navigation = (page) => page.getByRole('banner').getByRole('navigation');
const links = (page) => navigation(page).getByRole('link');
const group = (page, name) => navigation(page).getByRole('group', { name }).getByRole('link');
const button = (page, name) => page.getByRole('button', { name, exact: true });
const sell = (owner) => owner.ok('PATCH', '/api/business', { isSelling: true });

test('every page is one click away, is marked when open, and can sign out', async ({
  page,
  signedIn,
}) => {
  await sell(signedIn);
  await page.goto('/client');
  await expect(group(page, 'Signage')).toHaveText(SIGNAGE);
  await expect(group(page, 'Selling')).toHaveText(SELLING);
  await expect(group(page, 'Settings')).toHaveText(SETTINGS);
  await expect(button(page, 'More')).toBeHidden();

  for (const name of [...SIGNAGE, ...SELLING, ...SETTINGS, 'Dashboard']) {
    await navigation(page).getByRole('link', { name }).click();
    await expect(navigation(page).locator('a[aria-current]')).toHaveText(name);
    await expect(button(page, 'Sign out')).toBeInViewport();
  }
});

test('an office sees no selling until it is turned on, but a selling address opens', async ({
  page,
  signedIn,
}) => {
  const selling = page.getByRole('switch', { name: 'Selling' });
  for (const path of ['/insights', `/client/${signedIn.key}`]) {
    await page.goto(path);
    await expect(links(page)).toHaveText(['Dashboard', ...SIGNAGE, ...SETTINGS]);
    await expect(page.getByRole('link', { name: 'Sales' })).toBeHidden();
  }

  await page.goto('/account/staff');
  await button(page, 'Invite someone').click();
  await expect(page.getByRole('dialog')).toContainText('Changes content and schedules.');
  await expect(page.getByText(/orders|catalogue/i)).toHaveCount(0);

  await page.goto('/counter/sold-out');
  await expect(navigation(page).locator('a[aria-current]')).toHaveText('Sold out');

  await navigation(page).getByRole('link', { name: 'Settings' }).click();
  await selling.click();
  await expect(group(page, 'Selling')).toHaveText(SELLING);
  await page.reload();
  await selling.click();
  await expect(group(page, 'Selling')).toHaveCount(0);
});

test('selling comes with the first product and goes with the last, without a reload', async ({
  page,
  signedIn,
}) => {
  const selling = page.getByRole('switch', { name: 'Selling' });
  await page.goto('/settings');
  await expect(selling).not.toBeChecked();

  const { id } = await addProduct(signedIn);
  await expect(group(page, 'Selling')).toHaveText(SELLING);
  await expect(selling).toBeChecked();
  await expect(selling).toBeDisabled();
  await expect(page.getByText('Stays on while your catalogue has products.')).toBeVisible();

  await signedIn.ok('DELETE', `/api/products/${id}`);
  await expect(group(page, 'Selling')).toHaveCount(0);
  await expect(selling).toBeEnabled();
});

test('a colleague’s open page follows the owner’s settings', async ({
  page,
  context,
  owner,
  baseURL,
}) => {
  await signIn(context, await addStaff(owner, 'editor'), baseURL);
  await page.goto('/settings');
  await expect(links(page)).toHaveText([
    'Content',
    'Schedule',
    'Library',
    'Layouts',
    'Messages',
    'Calls',
    'Settings',
  ]);

  await sell(owner);
  await expect(group(page, 'Selling')).toHaveText(['Catalogue', 'Sold out']);
  const businessName = `Renamed ${owner.key}`;
  await owner.ok('PATCH', '/api/business', { businessName, isSelling: false });
  await expect(group(page, 'Selling')).toHaveCount(0);
  await expect(page.getByRole('main')).toContainText(businessName);
});

test('a business with products is shown selling before its socket opens', async ({
  page,
  signedIn,
}) => {
  await addProduct(signedIn);
  await (await tapEditorLink(page)).cut();
  await page.goto('/settings');
  await expect(group(page, 'Selling')).toHaveText(SELLING);
});

test('a phone has the most used pages as tabs, and all under More, by keyboard too', async ({
  page,
  signedIn,
}) => {
  await sell(signedIn);
  await page.setViewportSize(PHONE);
  await page.goto('/settings');
  await expect(links(page)).toHaveText(['Dashboard', 'Content', 'Screens', 'Counter', 'Sold out']);
  await expect(button(page, 'More')).toBeInViewport({ ratio: 1 });
  await expect(button(page, 'More')).toHaveAttribute('aria-current', 'true');
  await expect(button(page, 'Sign out')).toBeInViewport();

  await button(page, 'More').click();
  await page.mouse.click(200, 100);
  await expect(page.getByRole('dialog')).toBeHidden();

  await button(page, 'More').press('Enter');
  const all = page.getByRole('dialog').getByRole('link');
  await expect(all).toHaveText(['Dashboard', ...SIGNAGE, ...SELLING, ...SETTINGS]);
  await expect(all.last()).toBeInViewport({ ratio: 1 });
  await expectUsable(page);
  await all.filter({ hasText: 'Sales' }).press('Enter');
  await expect(page).toHaveURL('/insights/sales');
  await expect(page.getByRole('dialog')).toBeHidden();

  await page.keyboard.press('Tab');
  await button(page, 'Skip the navigation').press('Enter');
  await expect(page.getByRole('main')).toBeFocused();
});

test('the keyboard goes along a phone’s tabs without scrolling the page', async ({
  page,
  signedIn,
}) => {
  await sell(signedIn);
  await page.setViewportSize(PHONE);
  await page.goto('/settings');
  await links(page).first().focus();
  for (let tab = 0; tab < 5; tab += 1) await page.keyboard.press('Tab');
  await expect(button(page, 'More')).toBeFocused();
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test('staff see only their own pages, and at the counter all at once on a phone', async ({
  page,
  context,
  owner,
  baseURL,
}) => {
  await sell(owner);
  await page.setViewportSize(PHONE);
  for (const [role, names] of Object.entries({
    counter: ['Counter', 'Sold out', 'Messages', 'Calls', 'Settings'],
    editor: ['Content', 'Messages', 'Calls', 'Catalogue', 'Sold out'],
  })) {
    await signIn(context, await addStaff(owner, role), baseURL);
    await page.goto('/settings');
    await expect(links(page)).toHaveText(names);
    await expect(button(page, 'More')).toBeVisible({ visible: role === 'editor' });
    await expect(page.getByRole('heading', { level: 2 })).toHaveText(['Your account']);
  }
  await button(page, 'More').click();
  await expect(page.getByRole('dialog').getByRole('link')).toHaveText([
    'Content',
    'Schedule',
    'Library',
    'Layouts',
    'Messages',
    'Calls',
    'Catalogue',
    'Sold out',
    'Settings',
  ]);
});

test('signing out asks about unsent changes, and goes ahead once they are saved', async ({
  page,
  signedIn,
}) => {
  await addProduct(signedIn);
  await page.goto('/counter/sold-out');
  await page.route('**/products/*/sold-out', (route) => route.abort());
  await button(page, 'Pork pie sold out').click();
  await button(page, 'Sign out').click();
  await button(page, 'Stay').click();
  await expect(page.getByText('1 change is not saved yet.')).toBeVisible();

  await button(page, 'Sign out').click();
  await expect(page.getByRole('dialog', { name: 'Sign out without saving?' })).toBeVisible();
  await page.unrouteAll();
  await expect(page).toHaveURL('/', { timeout: 15_000 });
  await signedIn.ok('POST', '/api/auth/login', {
    email: signedIn.email,
    password: signedIn.password,
  });
  const menu = await signedIn.ok('GET', `/api/shops/${(await firstShop(signedIn)).id}/menu`);
  expect(menu.products[0].soldOut).toBe(true);
});

test('signing out without saving asks only once, and a failure leaves the page as it was', async ({
  page,
  signedIn,
}) => {
  await signedIn.addAnnouncement({ title: 'Bread' });
  const link = await tapEditorLink(page);
  await page.goto('/content');
  link.hold();
  await button(page, 'Remove Bread').click();
  async function signOutAnyway() {
    await button(page, 'Sign out').click();
    await button(page.getByRole('dialog'), 'Sign out').click();
  }

  await page.route('**/api/auth/logout', (route) => route.abort(), { times: 1 });
  await signOutAnyway();
  await expect(page.getByRole('alert')).toContainText('Network error');
  await signOutAnyway();
  await expect(page).toHaveURL('/');
  await expect(page.getByRole('dialog')).toBeHidden();
});

for (const locale of ['en-GB', 'de-DE', 'fr-FR', 'es-ES']) {
  test.describe(locale, () => {
    test.use({ locale });

    test('a tablet has the most used pages in one row, and the settings beside the logo', async ({
      page,
      signedIn,
    }) => {
      await sell(signedIn);
      await page.setViewportSize({ width: 768, height: 1024 });
      await page.goto('/settings');
      await expect(links(page)).toHaveCount(13);
      const controls = links(page).or(navigation(page).getByRole('button'));
      const tops = await controls.evaluateAll((all) => all.map(({ offsetTop }) => offsetTop));
      expect(tops).toEqual([...Array(9).fill(tops[0]), ...Array(4).fill(tops[9]), tops[0]]);
      expect((await page.getByRole('banner').boundingBox()).height).toBeLessThan(130);
      await navigation(page).getByRole('button').click();
      await expect(page.getByRole('dialog').getByRole('link')).toHaveCount(18);
      await page.keyboard.press('Escape');

      await page.setViewportSize({ width: 1024, height: 768 });
      await expect(controls).toHaveCount(18);
      expect((await page.getByRole('banner').boundingBox()).height).toBeLessThan(130);
    });

    test('the labels stay apart and in the window, with large text too', async ({
      page,
      signedIn,
    }) => {
      await sell(signedIn);
      await page.goto('/settings');
      for (const [width, height, count, textSize = '100%'] of [
        [1280, 720, 18],
        [1024, 768, 18],
        [768, 1024, 13],
        [390, 800, 5],
        [390, 800, 5, '130%'],
        [390, 800, 5, '200%'],
      ]) {
        await page.setViewportSize({ width, height });
        await page.evaluate((size) => (document.documentElement.style.fontSize = size), textSize);
        await expect(links(page)).toHaveCount(count);
        expect(await navigation(page).evaluate(findCrowded), `${width} px, ${textSize}`).toEqual(
          [],
        );
      }
    });
  });
}
