import { createClient, fixturePath, newAccount } from '#server/testing/client.ts';
import { NOON_ZONE } from '#server/testing/noon-zone.ts';
import { addScreen } from '#server/testing/screens.ts';
import { turnOnPhoneOrders } from '#server/testing/shop.ts';
import { orderingPath } from '#shared/phone-orders/links.ts';
import { addLatte } from '../support/real-menu.ts';
import { ENGINES } from './webdriver/engines.ts';
import { expect, test } from './webdriver/test.ts';
import { LAPTOP, PHONE, TV } from './webdriver/window.ts';

const ON_AIR = '[data-on-air]';

for (const engineName of Object.keys(ENGINES)) {
  test.describe(engineName, () => {
    test.use({ engineName });
    test('a shop signs up, fills a display and serves two orders', ({
      open,
      product,
      pageErrors,
    }) => walk(open, product, pageErrors));
  });
}

async function walk(open, product, pageErrors) {
  const account = newAccount();
  const owner = createClient(product.url);
  const app = await open(PHONE);

  await test.step('an error in a page is noticed', async () => {
    await app.goto('/');
    await app.evaluate(() => void setTimeout(() => reportError(new Error('On purpose'))));
    await expect.poll(() => pageErrors).toHaveLength(1);
    pageErrors.pop();
  });

  await test.step('sign up, on a phone', async () => {
    await app.click('Sign up', 'link');
    await app.type('Business name', account.businessName);
    await app.type('Work email', account.email);
    await app.type('Password', account.password);
    await app.type('Confirm password', account.password);
    await app.click('Request access');
    await app.click('Content', 'link');
  });

  const { user } = await owner.ok('POST', '/api/auth/login', account);
  await owner.ok('PATCH', '/api/business', { timeZone: NOON_ZONE });
  const screen = await open(TV);

  await test.step('a display shows each edit as it is made', async () => {
    await screen.goto(`/display/${user.businessKey}`);
    await screen.text().toContain('No Content Available');
    await screen.evaluate(() => void (window.isSamePage = true));

    await app.click('Create Announcement');
    await app.type('Title', 'Fresh bread');
    await app.type('Message', 'Out of the oven at eight.');
    await app.attach('Background image', fixturePath('plain.jpg'));
    await app.click('Add to Feed');
    await screen.text(ON_AIR).toContain('Fresh bread');
    await screen
      .poll((css) => document.querySelector(css)?.naturalWidth > 0, `${ON_AIR} img`)
      .toBe(true);

    await app.click('Edit Fresh bread');
    await app.type('Title', 'Crème brûlée');
    await app.click('Save Changes');
    await screen.text(ON_AIR).toContain('Crème brûlée');
  });

  await test.step('and plays a video', async () => {
    await app.click('Create Video');
    await app.attach('Video file', fixturePath('h264-faststart.mp4'));
    await app.type('Title', 'Shop tour');
    await app.click('Add to Feed');
    await app.click('Remove Crème brûlée');
    await screen
      .poll((css) => document.querySelector(css)?.currentTime > 0, `${ON_AIR} video`)
      .toBe(true);
    expect(await screen.evaluate(() => window.isSamePage)).toBe(true);
  });

  await addLatte(owner);
  const shop = await turnOnPhoneOrders(owner);
  const { token } = await addScreen(owner, { role: 'kiosk' });

  await test.step('a kiosk takes an order with a choice', async () => {
    await screen.goto(`/screen#${token}`);
    await app.resize(LAPTOP);
    await app.click('Counter', 'link');
    await screen.click('Touch to order');
    await screen.click('Add Latte');
    await screen.click(/^Oat/, 'radio');
    await screen.click('Add to cart');
    await screen.click('Checkout');
    await screen.type('Your name (optional)', 'Amira');
    await screen.click('Confirm order');
    await screen.text('main').toMatch(/Your number 1 .*\$7\.10/i);
    await app.text('article').toMatch(/Amira.*Latte Large\W+Oat/);
  });

  const phone = await open(PHONE, 'secure');

  await test.step('a phone orders, and its cart outlasts a reload', async () => {
    await phone.goto(orderingPath(shop.id));
    await phone.click('Add Latte');
    await phone.click(/^Whole/, 'radio');
    await phone.click('Add to cart');
    await phone.navigate('refresh');
    await phone.click(/^View cart/);
    await phone.click('Checkout');
    await phone.type('Your name', 'Zoë');
    await phone.click('Place order');
    await phone.text('main').toMatch(/The shop has your order Your number 2 .*\$6\.50/i);
  });

  await test.step('the counter serves both, and the phone follows', async () => {
    await app.click('Start order 2');
    await phone.text('[aria-current=step]').toBe('Being prepared');
    await app.click('Mark order 2 ready');
    await phone.text('main').toContain('Your order is ready');
    await app.click('Mark order 2 collected');
    await phone.text('main').toContain('Collected. Thank you!');
    await app.click('Mark order 1 ready');
    await app.click('Mark order 1 collected');
    await expect
      .poll(async () => (await owner.ok('GET', '/api/orders')).orders)
      .toMatchObject([{ status: 'collected' }, { status: 'collected' }]);
  });
}
