import sharp from 'sharp';
import { sendLogo, setBrand, twoInkLogo } from '#server/testing/logos.ts';
import { NOON_ZONE } from '#server/testing/noon-zone.ts';
import { startProduct } from '#server/testing/product.ts';
import { addShop } from '#server/testing/screens.ts';
import {
  addProduct,
  firstShop,
  pausePhoneOrders,
  turnOnPhoneOrders,
} from '#server/testing/shop.ts';
import { phoneAt } from '#server/testing/shop.ts';
import { addStaff } from '#server/testing/staff.ts';
import { phoneSetupPath } from '#shared/protocol/pages.ts';
import { dateOf } from '#shared/schedule/calendar-words.ts';
import { DAY_MS, wallTimeAt } from '#shared/schedule/zone.ts';
import { findKeyboardFaults } from './support/keyboard.ts';
import { collectErrors, expectUsable } from './support/page-checks.ts';
import { scanPicture } from './support/scan.ts';
import { test as base, expect, signIn } from './support/test.ts';
import { printSheet } from './support/tickets.ts';

/** Only shown and printed. Nothing opens it. */
const PUBLIC_URL = 'http://till.local:3000';

const test = base.extend({
  product: [
    async ({}, use) => {
      const product = await startProduct({ PUBLIC_URL });
      await use(product);
      await product.dispose();
    },
    { scope: 'worker', timeout: 120_000 },
  ],
});
test.describe.configure({ mode: 'default' });
test.use({ businessZone: NOON_ZONE, contextOptions: { reducedMotion: 'reduce' } });

const button = (scope, name) => scope.getByRole('button', { name });
const settingsOf = async (owner) => (await firstShop(owner)).phoneOrders;

test('an owner sets phone orders up while someone else changes them too', async ({
  page,
  signedIn: owner,
}) => {
  await addProduct(owner);
  const { id } = await firstShop(owner);
  const hours = [1, 2, 3, 4, 5, 6, 7].map((weekday) => ({
    weekday,
    opens: '08:00',
    closes: '10:00',
  }));
  await owner.ok('PATCH', `/api/shops/${id}`, { openingHours: hours });
  const errors = await collectErrors(page);
  await page.goto('/settings');
  await page.getByRole('link', { name: 'Set up phone orders' }).click();
  await expect(page.getByRole('alert')).toContainText([
    /may not reach/,
    /only on the server’s own Wi-Fi/,
  ]);
  await button(page, 'Turn on phone orders').click();
  await expect(page.getByRole('region', { name: 'Where customers order' })).toContainText(
    `${PUBLIC_URL}/order/${id}`,
  );

  await page.getByLabel('A pickup time every').selectOption('45 min');
  await expect(page.getByRole('definition').first().locator('span')).toHaveText([
    /8:00/,
    /8:45/,
    /9:30/,
  ]);
  await turnOnPhoneOrders(owner, { ordersPerSlot: 11 });
  await pausePhoneOrders(owner, id);
  await expect(page.getByLabel('Orders for each pickup time')).toHaveValue('11');
  const saving = page.waitForRequest((request) => request.method() === 'PATCH');
  await button(page, 'Save').click();
  expect((await saving).postDataJSON()).toEqual({ phoneOrders: { slotMinutes: 45 } });
  await expect(button(page, 'Discard')).toBeHidden();
  await expect(button(page, 'Resume')).toBeVisible();

  await button(page, 'Close dates').click();
  const dialog = page.getByRole('dialog');
  for (const [first, last, reason] of [
    ['', '', 'Please choose a date.'],
    ['2999-12-31', '2999-12-30', 'cannot be before the first'],
    ['2999-01-01', '2999-12-30', 'at most 100 closed dates'],
    ['2999-12-31', '3000-01-02'],
  ]) {
    await dialog.getByLabel('First closed day').fill(first);
    await dialog.getByLabel('Last closed day').fill(last);
    await button(dialog, 'Save').press('Enter');
    if (reason) await expect(dialog.getByRole('alert')).toContainText(reason);
  }
  const closed = page.getByRole('region', { name: 'Closed dates' });
  await expect(closed.getByRole('listitem')).toContainText(['3 days']);
  await expect(page.getByText('Pickup times saved')).toBeHidden();
  await expectUsable(page);
  expect(await findKeyboardFaults(page)).toEqual([]);
  await page.setViewportSize({ width: 320, height: 640 });
  await expectUsable(page);

  for (const name of ['Reopen', 'Resume']) {
    await button(page, name).press('Enter');
    await expect(button(page, name)).toBeHidden();
  }
  const left = { slotMinutes: 45, ordersPerSlot: 11, closedDates: [], isPaused: false };
  expect(await settingsOf(owner)).toMatchObject(left);

  await button(page, 'Turn off phone orders').press('Enter');
  await expect(dialog).toContainText('Orders already placed are not cancelled');
  await button(dialog, 'Turn off').press('Enter');
  await expect(button(page, 'Turn on phone orders')).toBeVisible();
  expect(await settingsOf(owner)).toBeNull();
  expect(errors).toEqual([]);
});

test('closing a date keeps its orders, and leads to them', async ({ page, signedIn: owner }) => {
  const [product, shop] = [await addProduct(owner), await turnOnPhoneOrders(owner)];
  const phone = phoneAt(owner.url, shop.id);
  const date = dateOf(wallTimeAt(Date.now(), NOON_ZONE) + DAY_MS);
  const [{ at: pickupAt }] = await phone.slots(date);
  await phone.place([{ productId: product.id, quantity: 1 }], { name: 'Ada', pickupAt });
  await page.goto(phoneSetupPath(shop.id));
  await button(page, 'Close dates').click();
  await page.getByLabel('First closed day').fill(date);
  await page.keyboard.press('Enter');
  await page.getByRole('link', { name: '1 order' }).press('Enter');
  await expect(page.getByRole('main')).toContainText('Ada');
  expect(await phone.slots(date)).toEqual([]);
});

test('changing shop asks before unsaved times are lost', async ({ page, signedIn: owner }) => {
  const first = await turnOnPhoneOrders(owner);
  const second = await turnOnPhoneOrders(owner, { shopId: (await addShop(owner)).id });
  await addProduct(owner);
  await page.goto('/client');
  await page.getByRole('link', { name: 'Phone orders' }).click();
  const shop = page.getByRole('combobox', { name: 'Shop' });
  await page.getByLabel('Ordering ahead').selectOption('42');
  for (const [answer, shopId, daysAhead] of [
    ['Keep editing', first.id, '42'],
    ['Discard', second.id, '7'],
  ]) {
    await shop.selectOption(second.id);
    await button(page.getByRole('dialog'), answer).press('Enter');
    await expect(shop).toHaveValue(shopId);
    await expect(page.getByLabel('Ordering ahead')).toHaveValue(daysAhead);
  }
});

test('a manager can print their own shop’s poster, and change nothing', async ({
  page,
  owner,
  baseURL,
}) => {
  const shop = await turnOnPhoneOrders(owner, { shopId: (await addShop(owner)).id });
  await signIn(page.context(), await addStaff(owner, 'manager', shop.id), baseURL);
  await page.goto(phoneSetupPath((await firstShop(owner)).id));
  await expect(page.getByRole('alert')).toHaveText('Shop not found');
  await page.getByRole('combobox', { name: 'Shop' }).selectOption(shop.name);
  await expect(page.getByLabel('A pickup time every')).toBeDisabled();
  await expect(page.getByRole('main').getByRole('button')).toHaveText([
    'Copy link',
    'Print the poster',
  ]);
});

test('the poster is one sheet of A4 or Letter, with long names in two languages', async ({
  page,
  signedIn: owner,
}) => {
  const businessName = 'Fleischerfachgeschäft Müller und Söhne, Partyservice GmbH';
  const name = 'Filiale am Hauptbahnhof, Ausgang zur Kaiserstraße im Norden';
  await owner.ok('PATCH', '/api/business', { businessName });
  await setBrand(owner, { color: '#8b1e2d', logo: (await sendLogo(owner, twoInkLogo())).body.url });
  const shop = await addShop(owner, { name, language: 'de', secondLanguage: 'fr' });
  const { orderingUrl } = await turnOnPhoneOrders(owner, { shopId: shop.id });
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto(phoneSetupPath(shop.id));
  const preview = page.getByRole('region', { name: 'The poster' });
  await expect(preview).toContainText(/Mit dem Handy bestellen.*Commandez/);
  await preview.getByRole('img', { name: businessName }).evaluate((logo) => logo.decode());
  await page.evaluate(() => document.fonts.ready);

  for (const format of ['A4', 'Letter']) {
    const { text, margins, picture } = await printSheet(page, format, { format });
    for (const words of [businessName, name, orderingUrl, 'WLAN', 'au comptoir'])
      expect(text.replaceAll(' ', '')).toContain(words.replaceAll(' ', ''));
    expect(text).not.toContain('Phone orders');
    for (const margin of Object.values(margins)) {
      expect(margin).toBeGreaterThan(8);
      expect(margin).toBeLessThan(16);
    }
    const { data, width, height } = picture;
    const found = await scanPicture(sharp(data, { raw: { width, height, channels: 4 } }));
    expect(found).toEqual({ text: `${orderingUrl}?a=poster`, hasQuietZone: true });
  }
});
