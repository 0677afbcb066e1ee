import { addProduct } from '#server/testing/shop.ts';
import { expectAccessible, findAxeFaults } from './support/axe.ts';
import { openEditor } from './support/editor.ts';
import { expect, test } from './support/test.ts';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const isSoldOut = async (owner, shopId) =>
  (await owner.ok('GET', `/api/shops/${shopId}/menu`)).products[0].soldOut;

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

test('a product’s form does not overtake an edit that waits', async ({ page, signedIn }) => {
  await addProduct(signedIn);
  await page.goto('/catalogue');
  await page.route('**/sold-out', (route) => route.abort());
  await button(page, 'Pork pie sold out').click();
  await button(page, 'Edit Pork pie').click();
  await expect(page.getByRole('dialog').getByText('1 change is not saved yet.')).toBeVisible();
  await button(page, 'Save').click();
  await expect(page.getByRole('alert')).toContainText('Your earlier changes are not saved yet.');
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
