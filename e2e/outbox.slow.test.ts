import { addProduct, firstShop, markSoldOut } from '#server/testing/shop.ts';
import { addStaff } from '#server/testing/staff.ts';
import { expectAccessible, findAxeFaults } from './support/axe.ts';
import { openEditor } from './support/editor.ts';
import { expect, test } from './support/test.ts';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const isSoldOut = async (owner, shopId) =>
  (await owner.ok('GET', `/api/shops/${shopId}/menu`)).products[0].soldOut;
const priceOf = async (owner) => (await owner.ok('GET', '/api/catalogue')).products[0].priceCents;

test('a sold-out tap waits out an outage, says so, and is dropped by leaving', async ({
  page,
  signedIn: owner,
}) => {
  await addProduct(owner);
  const [{ id: shopId }] = await owner.ok('GET', '/api/shops');
  await owner.ok('POST', '/api/shops', { name: 'Market' });
  await page.goto('/counter/sold-out');
  const pie = button(page, 'Pork pie sold out');
  const waiting = page.getByText('1 change is not saved yet.');
  let isDown = true;
  await page.route('**/api/shops/*/products/**', (route) =>
    isDown ? route.abort() : route.continue(),
  );

  await pie.click();
  await expect(pie).toHaveAttribute('aria-pressed', 'true');
  await expect(waiting).toBeVisible();
  await page.getByRole('combobox', { name: 'Shop' }).selectOption('Market');
  await expect(pie).toHaveAttribute('aria-pressed', 'false');
  isDown = false;
  await expect(waiting).toBeHidden();
  expect(await isSoldOut(owner, shopId)).toBe(true);

  isDown = true;
  await pie.click();
  await page.getByRole('link', { name: 'Content' }).click();
  await button(page, 'Leave').click();
  await expect(page.getByRole('heading', { name: 'Content', level: 1 })).toBeVisible();
  await expect(waiting).toBeHidden();
});

test('no form or import overtakes an edit that waits', async ({ page, signedIn }) => {
  await addProduct(signedIn);
  await page.goto('/catalogue');
  await page.route('**/sold-out', (route) => route.abort());
  await button(page, 'Pork pie sold out').click();
  await button(page, 'Edit Pork pie').click();
  await expect(page.getByRole('dialog').getByText('1 change is not saved yet.')).toBeVisible();
  await button(page, 'Save').click();
  await expect(page.getByRole('alert')).toContainText('Your earlier changes are not saved yet.');
  await button(page, 'Cancel').click();

  await page.getByRole('button', { name: /^Currency:/ }).click();
  await button(page, 'Save').click();
  await expect(page.getByRole('alert')).toContainText('Your earlier changes are not saved yet.');
  await button(page, 'Cancel').click();

  await button(page, 'Import price list').click();
  const buffer = Buffer.from('name,group,price\nPork pie,Pies,4.00\n');
  await page
    .getByLabel('Price list file')
    .setInputFiles({ name: 'a.csv', mimeType: 'text/csv', buffer });
  await button(page, 'Confirm import').click();
  await expect(page.getByRole('alert')).toContainText('Your earlier changes are not saved yet.');
  expect(await priceOf(signedIn)).toBe(350);
});

test('a price whose reply was lost does not undo a colleague’s later one', async ({
  page,
  signedIn: owner,
}) => {
  const { id } = await addProduct(owner);
  await page.goto('/catalogue');
  await page.route(
    `**/api/products/${id}`,
    async (route) => {
      const { 'idempotency-key': key } = route.request().headers();
      await owner.request('PATCH', `/api/products/${id}`, route.request().postDataJSON(), {
        'idempotency-key': key,
      });
      await owner.ok('PATCH', `/api/products/${id}`, { priceCents: 500 });
      await route.abort();
    },
    { times: 1 },
  );
  const price = page.getByLabel('Price of Pork pie');
  await price.fill('4');
  const resent = page.waitForResponse(`**/api/products/${id}`);
  await price.press('Enter');
  expect((await resent).status()).toBe(200);
  await expect(price).toHaveValue(/^5/);
  expect(await priceOf(owner)).toBe(500);
});

for (const path of ['/catalogue', '/counter/sold-out']) {
  test(`a saved tap gives way to a colleague’s, on ${path}`, async ({ page, signedIn: owner }) => {
    const { id } = await addProduct(owner);
    const shop = await firstShop(owner);
    await page.goto(path);
    const saved = page.waitForResponse('**/products/*/sold-out');
    await button(page, 'Pork pie sold out').click();
    await saved;
    await markSoldOut(owner, shop.id, id, false);
    await expect(button(page, 'Pork pie sold out')).toHaveAttribute('aria-pressed', 'false');
  });
}

test('a tap that waits is not sent as a colleague who signs in beside it', async ({
  page,
  context,
  signedIn: owner,
}) => {
  await addProduct(owner);
  const colleague = await addStaff(owner, 'counter');
  await page.goto('/counter/sold-out');
  await page.route('**/products/*/sold-out', (route) => route.abort());
  await button(page, 'Pork pie sold out').click();

  const other = await context.newPage();
  await other.goto('/healthz');
  await other.evaluate(
    async ({ email, password }) => {
      const headers = { 'content-type': 'application/json' };
      const body = JSON.stringify({ email, password });
      await fetch('/api/auth/login', { method: 'POST', headers, body });
    },
    { email: colleague.email, password: colleague.password },
  );
  const resent = page.waitForResponse('**/products/*/sold-out');
  await page.unrouteAll();
  expect((await resent).status()).toBe(401);
  await expect(button(page, 'Pork pie sold out')).toHaveAttribute('aria-pressed', 'false');
  expect(await isSoldOut(colleague, colleague.shopId)).toBe(false);
});

test('Back closes a menu or a preview, and keeps the page', async ({ page, signedIn: owner }) => {
  await owner.addAnnouncement({ title: 'Bread' });
  await owner.ok('PATCH', owner.itemsPath.replace('/items', ''), { isPublic: false });
  await page.setViewportSize({ width: 390, height: 800 });
  // Only a phone can press Android's Back, so the test asks the menu's watcher as that would.
  await page.addInitScript(() => {
    window.CloseWatcher = class extends CloseWatcher {
      constructor() {
        super();
        window.lastWatcher = this;
      }
    };
  });
  await page.goto('/screens');
  await page.getByRole('link', { name: 'Content', exact: true }).click();

  for (const [opener, role, goBack] of [
    ['More for Bread', 'menu', () => history.back()],
    ['More', 'dialog', () => history.back()],
    ['More for Bread', 'menu', () => window.lastWatcher.requestClose()],
    ['Preview Display', 'dialog', () => history.back()],
  ]) {
    await button(page, opener).click();
    await expect(page.getByRole(role)).toBeVisible();
    await page.evaluate(goBack);
    await expect(page.getByRole(role)).toBeHidden();
    await expect(page).toHaveURL('/content');
    await expect(button(page, opener)).toBeFocused();
  }
});

test('toasts still show after a preview has gone with its feed', async ({
  page,
  signedIn: owner,
}) => {
  await owner.addAnnouncement({ title: 'Bread' });
  const { id } = await owner.ok('POST', '/api/feeds', { name: 'Bar' });
  await page.goto(`/content?feed=${id}`);
  await button(page, 'Preview Display').click();
  await owner.ok('DELETE', `/api/feeds/${id}`);
  await button(page, 'Remove Bread').click();
  await expect(page.getByText('Removed “Bread”')).toBeVisible();
});

test('signing out shows no fault while its answer is on the way', async ({ page, signedIn }) => {
  const opened = page.waitForEvent('websocket');
  await page.goto(`/client/${signedIn.key}`);
  await expect(page.getByText('No screens are paired yet')).toBeVisible();
  await opened;
  // The server drops the socket at the sign-out, so a new one shows that the page has noticed.
  const reopened = page.waitForEvent('websocket');
  await page.route('**/api/auth/logout', () => signedIn.ok('POST', '/api/auth/logout'));
  await button(page, 'Sign out').click();
  await reopened;
  await expect(button(page, 'Sign out')).toBeVisible();
  await expect(page.getByRole('alert')).toBeHidden();
});

test('menus and toasts work by keyboard, on a phone, and above a dialog', async ({
  page,
  signedIn: owner,
}) => {
  await owner.addAnnouncement({ title: 'Bread' });
  await owner.addAnnouncement({ title: 'Soup' });
  await owner.ok('POST', '/api/feeds', { name: 'Bar' });
  await page.setViewportSize({ width: 390, height: 800 });
  const errors = [];
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  const editor = await openEditor(page);

  await button(page, 'More for Bread').press('Enter');
  await expect(page.getByRole('menuitem').first()).toBeFocused();
  await expect(page.getByRole('menu')).toBeInViewport({ ratio: 0.99 });
  // A menu's focus guards are hidden and focusable, but pass the focus on at once.
  const faulty = (await findAxeFaults(page)).flatMap(([, elements]) => elements);
  expect(faulty.filter((html) => !html.includes('data-base-ui-focus-guard'))).toEqual([]);
  await page.keyboard.press('End');
  await expect(page.getByRole('menuitem', { name: 'Copy to…' })).toBeFocused();
  await page.keyboard.press('Enter');
  await page.getByRole('dialog').press('Escape');
  await expect(button(page, 'More for Bread')).toBeFocused();

  await button(page, 'Remove Bread').press('Enter');
  await button(page, 'Remove Soup').press('Enter');
  await button(page, 'Create Announcement').press('Enter');
  await expectAccessible(page);
  for (const key of ['F6', 'Tab', 'Escape']) await page.keyboard.press(key);
  await expect(page.getByText('Removed “Soup”')).toBeHidden();
  await button(page, 'Undo').click();
  await expect.poll(owner.titles).toEqual(['Bread']);
  await expect(editor.form).toBeVisible();
  // The content security policy reports a library's inline styles here.
  expect(errors).toEqual([]);
});

test('a heading’s buttons hold their labels at twice the text size', async ({ page, signedIn }) => {
  await signedIn.addAnnouncement();
  await page.setViewportSize({ width: 390, height: 800 });
  await openEditor(page);
  await page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
  const create = button(page, 'Create Announcement');
  expect(await create.evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
  const { x, width } = await create.boundingBox();
  expect(x + width).toBeLessThanOrEqual(390);
});
