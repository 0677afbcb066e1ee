import { addOffer } from '#server/testing/offers.ts';
import { addProduct, markSoldOut, pausePhoneOrders } from '#server/testing/shop.ts';
import { turnOnPhoneOrders } from '#server/testing/shop.ts';
import { orderingPath } from '#shared/phone-orders/links.ts';
import { DAY_MS } from '#shared/schedule/zone.ts';
import { button } from './support/kiosk.ts';
import { FAULTS, test } from './support/network.ts';
import { expectUsable } from './support/page-checks.ts';
import { cartBar, PHONE, productRow } from './support/phone-menu.ts';
import { addGroups, addLatte } from './support/real-menu.ts';
import { expect } from './support/test.ts';

test.use(PHONE);

const weekdayIn = (days) => new Date(Date.now() + days * DAY_MS).getUTCDay() || 7;

async function openShop(owner, settings = {}) {
  const shop = await turnOnPhoneOrders(owner, settings);
  const changeShop = (changes) => owner.ok('PATCH', `/api/shops/${shop.id}`, changes);
  return { shop, changeShop, pie: await addProduct(owner), path: orderingPath(shop.id) };
}

async function expectUsableOnPhones(page) {
  for (const width of [320, 390]) {
    await page.setViewportSize({ width, height: 700 });
    await expectUsable(page);
  }
}

test('a long menu is browsed, searched and chosen from, at 320 and 390 px', async ({
  page,
  owner,
}) => {
  const { pie, path } = await openShop(owner);
  const { url: image } = await owner.upload('plain.jpg');
  await addOffer(owner, [pie], { priceCents: 300 });
  const ham = { name: 'Schwarzwälder Schinkenspezialität', unit: 'kg', priceCents: 4000 };
  await addProduct(owner, { ...ham, image, allergens: ['Mustard'] });
  await addLatte(owner);
  await addGroups(owner, 12);
  await page.goto(path);
  await expect(productRow(page, 'Pork pie')).toContainText('Was $3.50, now $3.00');
  await expect(productRow(page, ham.name)).toContainText('Contains Mustard');
  await expect(productRow(page, ham.name).locator('img')).toHaveAttribute('src', /thumbnail$/);

  const dialog = page.getByRole('dialog');
  await button(page, 'Add Latte').tap();
  await dialog.getByLabel('Oat').check();
  await dialog.getByLabel('Note (optional)').fill('Extra hot');
  await expectUsableOnPhones(page);
  await button(dialog, 'Add to cart').tap();
  await expect(cartBar(page)).toContainText('$7.10');
  await expectUsableOnPhones(page);

  await page.getByRole('searchbox').fill('schwarzwaelder');
  await expect(page.getByRole('listitem')).toHaveCount(1);
  await button(page, `Add ${ham.name}`).tap();
  await button(dialog, 'Add 500 g').press('Enter');
  await page.getByRole('searchbox').clear();

  await button(page, 'Shelf 6').tap();
  await expect(productRow(page, 'Dish 6')).toBeInViewport({ ratio: 1 });
  await expect(button(page, 'Shelf 6')).toHaveAttribute('aria-current', 'true');
  const top = await page.evaluate(() => scrollY);
  await cartBar(page).press('Enter');
  await expect(page.getByRole('main')).toContainText(/Large, Oat.*Extra hot.*total \$27\.10/);
  await expectUsableOnPhones(page);
  await page.goBack();
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(top);
  await page.evaluate(() => scrollTo(0, 0));
  await expect(button(page, 'Pies')).toHaveAttribute('aria-current', 'true');
});

test('Back closes a dialog, and a cart is shared by tabs but not by shops', async ({
  page,
  context,
  owner,
}) => {
  const { path } = await openShop(owner);
  const other = await owner.ok('POST', '/api/shops', { name: 'Harbour' });
  await turnOnPhoneOrders(owner, { shopId: other.id });
  const tab = await context.newPage();
  await Promise.all([page.goto(path), tab.goto(path)]);
  await button(page, 'Add Pork pie').tap();
  await expect(cartBar(tab)).toContainText('1 item');
  await button(tab, 'Add Pork pie').tap();
  await expect(cartBar(page)).toContainText('2 items');
  await tab.goto(orderingPath(other.id));
  await expect(tab.getByRole('banner')).toContainText('Harbour');
  await expect(cartBar(tab)).toBeHidden();

  await cartBar(page).tap();
  await button(page, 'Note for Pork pie').tap();
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('dialog')).toBeHidden();
  await button(page, 'Remove one Pork pie').press('Enter');
  await button(page, 'Remove one Pork pie').press('Enter');
  await expect(button(page, 'Pork pie')).toBeVisible();
  await expect(page).toHaveURL(path);
});

test('what changed while the page was shut is put to the customer', async ({ page, owner }) => {
  const { shop, pie, path } = await openShop(owner);
  const tea = await addProduct(owner, { name: 'Tea', priceCents: 200 });
  const offer = await addOffer(owner, [tea], { priceCents: 150 });
  await page.goto(path);
  await button(page, 'Add Pork pie').tap();
  await button(page, 'Add Tea').tap();
  await page.goto('/healthz');
  await markSoldOut(owner, shop.id, pie.id);
  await owner.ok('DELETE', `/api/offers/${offer.id}`);

  await page.goto(path);
  await page.reload();
  const changes = page.getByRole('dialog', { name: 'Your order has changed' });
  await expect(changes).toContainText(/Pork pie Sold out.*Tea Was \$1\.50, now \$2\.00/);
  await expectUsableOnPhones(page);
  await button(changes, 'Update my cart').tap();
  await expect(cartBar(page)).toContainText('1 item $2.00');
});

test('a damaged or old cart is dropped, and blocked storage still gives one', async ({
  page,
  owner,
}) => {
  const { path } = await openShop(owner);
  async function expectFreshCart() {
    await page.goto(path);
    await button(page, 'Add Pork pie').tap();
    await expect(cartBar(page)).toContainText('1 item $3.50');
  }
  const spoil = (from, to) =>
    page.evaluate(
      (change) => {
        for (const [key, text] of Object.entries<string>(localStorage))
          localStorage.setItem(key, text.replace(change.from, change.to));
      },
      { from, to },
    );

  await expectFreshCart();
  await spoil('"Pork pie"', '{}');
  await expectFreshCart();
  await spoil('{', 'rubbish');
  await expectFreshCart();
  await page.clock.setSystemTime(Date.now() + 2 * DAY_MS);
  await expectFreshCart();
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new Error('Blocked');
      },
    }),
  );
  await expectFreshCart();
});

test('a scanned code opens its product or offer once, and the order names its advert', async ({
  page,
  owner,
}) => {
  const { pie, path } = await openShop(owner);
  const offer = await addOffer(owner, [pie], { name: 'Pie day', percentOff: 20 });
  const main = page.getByRole('main');
  await page.goto(`${path}?p=gone`);
  await expect(main).toContainText('That product is no longer on sale.');
  await page.goto(`${path}?o=gone`);
  await expect(main).toContainText('That offer has ended.');
  await page.goto(`${path}?o=${offer.id}`);
  await expect(main).toContainText(/Pie day\s*Pork pie\s*Was \$3\.50, now \$2\.80/);

  await page.goto(`${path}?a=poster&p=${pie.id}`);
  await button(page.getByRole('dialog', { name: 'Pork pie' }), 'Add to cart').tap();
  await expect.poll(() => page.evaluate(() => history.state?.productId)).toBeUndefined();
  await page.reload();
  await expect(page).toHaveURL(path);
  await cartBar(page).tap();
  await button(page, 'Checkout').press('Enter');
  await page.getByLabel(/name/i).fill('Ada');
  const sent = page.waitForRequest('**/orders');
  await page.getByRole('button', { name: /^Place order/ }).press('Enter');
  expect((await sent).postDataJSON().advertId).toBe('poster');

  await expect(page).toHaveURL(/\/status#./);
  await page.goBack();
  await expect(button(page, 'Add Pork pie')).toBeVisible();
  await expect(cartBar(page)).toBeHidden();
});

test('the page says what is for later, and when the shop is closed, paused, off or unknown', async ({
  page,
  owner,
}) => {
  const { shop, changeShop, path } = await openShop(owner, { daysAhead: 7 });
  await addProduct(owner, { name: 'Turkey', noticeDays: 3 });
  await addProduct(owner, { name: 'Goose', noticeDays: 8 });
  await addProduct(owner, { name: 'Porridge', group: 'Breakfast' });
  const hours = { weekdays: [weekdayIn(3)], scheduledTime: '07:00', scheduledEndTime: '11:00' };
  await owner.ok('POST', '/api/catalogue/group-hours', { group: 'Breakfast', hours });
  const main = page.getByRole('main');
  await page.goto(path);
  await expect(productRow(page, 'Turkey')).toContainText('Order 3 days ahead');
  await expect(productRow(page, 'Goose')).toContainText('Ask at the counter');
  await button(page, 'Add Turkey').tap();
  await button(page, 'Add Porridge').tap();
  await cartBar(page).tap();
  await expect(main.getByRole('listitem').last()).toContainText(/Porridge.*days 07:00 to 11:00/);

  const opening = (days, opens) => ({ weekday: weekdayIn(days), opens, closes: '12:00' });
  await changeShop({ openingHours: [opening(2, '09:00'), opening(4, '08:00')] });
  // The first day is too soon for the turkey.
  await expect(page.getByText(/closed now, but you can order ahead.*08:00/)).toBeVisible();
  await changeShop({ phoneOrders: { daysAhead: 0 } });
  await expect(main).toContainText('closed now, and have no pickup times');
  await pausePhoneOrders(owner, shop.id);
  await expect(main).toContainText('paused phone orders');
  await expect(button(page, 'Checkout')).toBeDisabled();
  await changeShop({ phoneOrders: null });
  await expect(main).toContainText('This shop takes no phone orders.');
  await changeShop({ phoneOrders: {} });
  await expect(main).toContainText('Your cart');

  await page.goto(orderingPath('unknown'));
  await expect(main).toContainText('This shop takes no phone orders.');
  await expectUsableOnPhones(page);
});

test('the page recovers by itself from a bad start, and from going offline', async ({
  page,
  owner,
  network,
}) => {
  const { shop, pie, path } = await openShop(owner);
  const main = page.getByRole('main');
  network.faults.set(`/api/ordering/${shop.id}`, FAULTS.portal);
  await page.goto(path);
  await expect(main).toContainText('The shop cannot be reached');
  network.faults.clear();
  const connected = page.waitForEvent('websocket');
  await button(page, 'Add Pork pie').tap();
  await connected;

  network.fail();
  await expect(page.getByText('No connection.')).toBeInViewport();
  await button(page, 'Add Pork pie').tap();
  await owner.ok('PATCH', `/api/products/${pie.id}`, { priceCents: 400 });
  network.restore();
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await expect(page.getByRole('dialog')).toContainText('Was $7.00, now $8.00');
  await expect(page.getByText('No connection.')).toBeHidden();
});

test.describe('on a French phone', () => {
  test.use({ locale: 'fr-CH' });

  test('the page is in French if the shop offers it, and keeps a choice', async ({
    page,
    owner,
  }) => {
    const { changeShop, path } = await openShop(owner);
    await addProduct(owner, { name: 'Schinken', translations: { fr: { name: 'Jambon' } } });
    await changeShop({ language: 'de' });
    const html = page.locator('html');
    await page.goto(path);
    await expect(button(page, 'Schinken hinzufügen')).toBeVisible();
    await expect(html).toHaveAttribute('lang', 'de');

    await changeShop({ secondLanguage: 'fr' });
    await page.reload();
    await expect(productRow(page, 'Jambon')).toBeVisible();
    await expect(html).toHaveAttribute('lang', 'fr');
    await button(page, 'Deutsch').tap();
    await expect(html).toHaveAttribute('lang', 'de');
    await page.reload();
    await expect(button(page, 'Schinken hinzufügen')).toBeVisible();
    await expect(page.locator('body')).not.toContainText('Vitrine');
  });
});

test('the menu can be used while its photos, fonts, socket and checkout have yet to come', async ({
  page,
  owner,
}) => {
  const { path } = await openShop(owner);
  await addProduct(owner, { name: 'Tart', image: (await owner.upload('plain.jpg')).url });
  await page.route(/\/media\/|\.woff2$|\/assets\/(socket|checkout|status)/, () => {});
  await page.goto(path, { waitUntil: 'commit' });
  await button(page, 'Add Tart').tap();
  await expect(cartBar(page)).toContainText('1 item');
});
