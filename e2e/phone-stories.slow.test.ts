import { NOON_ZONE } from '#server/testing/noon-zone.ts';
import { addOffer } from '#server/testing/offers.ts';
import { addProduct } from '#server/testing/shop.ts';
import { COUNTER_PATH } from '#shared/protocol/pages.ts';
import { button } from './support/kiosk.ts';
import { collectErrors } from './support/page-checks.ts';
import { checkOut, daily, dateIn, expectPlaced } from './support/phone-checkout.ts';
import { expectUsableOnPhones, nameField, openCafe } from './support/phone-checkout.ts';
import { announced, radio, title } from './support/phone-checkout.ts';
import { PHONE } from './support/phone-menu.ts';
import { expect, signIn, test } from './support/test.ts';

test.use({ ...PHONE, businessZone: NOON_ZONE });

test('a cafe’s customer orders from the queue, and is followed to the counter and back', async ({
  page,
  browser,
  baseURL,
  owner,
  mail,
}) => {
  const cafe = await openCafe(owner);
  await cafe.change({ tax: { isAdded: true, standardPercent: 10 } });
  const errors = await collectErrors(page);
  const counter = await browser.newPage({ baseURL, viewport: { width: 1280, height: 900 } });
  await signIn(counter.context(), owner, baseURL);
  await counter.goto(COUNTER_PATH);
  const email = `zoe-${cafe.shopId.toLowerCase()}@example.com`;

  await page.goto(cafe.path);
  await button(page, 'Add Bun').click();
  await checkOut(page);
  await expect(radio(page, 'As soon as possible')).toBeChecked();
  await expect(page.getByRole('main')).toContainText(
    /erased 30 days after pickup.*1 × Bun.*Tax 10% \$0\.25.*Total \$2\.75.*pay at the counter/,
  );
  await page.getByLabel('Phone number').fill('ring me');
  await page.getByLabel('Email').fill('zoe@example');
  await button(page, 'Place order').click();
  await expect(page.getByRole('alert')).toHaveText([/a name/, /phone number/, /email address/]);
  await expect(nameField(page)).toBeFocused();
  await expectUsableOnPhones(page);

  await nameField(page).fill('Zoë <b>');
  await page.getByLabel('Phone number').fill('+44 20 7946 0000');
  await page.getByLabel('Email').fill(email);
  await page.keyboard.press('Enter');
  await expect(button(page, 'Place order')).toBeFocused();
  await page.reload();
  await expect(page.getByLabel('Email')).toHaveValue(email);
  await button(page, 'Place order').dblclick();
  await expectPlaced(page);
  await expect(page.getByRole('main')).toContainText(/Zoë <b>.*As soon as possible.*\$2\.75/);
  await expectUsableOnPhones(page);
  expect(new URL(await mail.linkFor(email)).hash).toBe(new URL(page.url()).hash);
  await button(page, 'Copy link').click();
  await expect(page.getByText('Link copied')).toBeVisible();

  await page.goBack();
  await expect(button(page, 'Add Bun')).toBeVisible();
  await expect(page.getByRole('button', { name: /^View cart|Place order/ })).toHaveCount(0);
  await expectUsableOnPhones(page);
  await page.getByRole('link', { name: /^Your order 1/ }).click();
  await expectPlaced(page);

  await expect(counter.getByRole('article', { name: 'order 1' })).toContainText('Zoë <b>');
  await button(counter, 'Start order 1').click();
  await expect(page.locator('[aria-current=step]')).toHaveText('Being prepared');
  await expect(button(page, 'Cancel my order')).toHaveCount(0);
  await button(counter, 'Mark order 1 ready').press('Enter');
  await expect(announced(page)).toContainText('Your order is ready');
  await expect(page).toHaveTitle('Ready · Order 1');
  await expectUsableOnPhones(page);
  await button(counter, 'Mark order 1 collected').press('Enter');
  await expect(title(page, 'Collected. Thank you!')).toBeVisible();
  await expectUsableOnPhones(page);

  await page.getByRole('link', { name: 'See the menu' }).click();
  await expect(button(page, 'Add Bun')).toBeVisible();
  await expect(page.getByRole('link', { name: /^Your order/ })).toHaveCount(0);
  expect(await cafe.orders()).toMatchObject([{ phone: '+44 20 7946 0000', totalCents: 275 }]);
  expect(errors).toEqual([]);
  await counter.close();
});

test.describe('on a phone with the wrong date, in another zone', () => {
  // No whole-hour zone agrees with it.
  test.use({ timezoneId: 'Asia/Kathmandu' });

  test('a butcher’s customer orders a turkey weeks ahead, and sees what it weighs', async ({
    page,
    owner,
  }) => {
    const closedDates = [dateIn(4)];
    const shop = await openCafe(owner, { daysAhead: 90, slotMinutes: 5, closedDates });
    await shop.change({ openingHours: daily('08:00', '18:00') });
    await owner.ok('PATCH', '/api/business', { brand: { color: '#8b0000', typeface: 'playfair' } });
    const bird = { unit: 'kg', priceCents: 1200, pieceWeight: 5000, noticeDays: 3 };
    const turkey = await addProduct(owner, { ...bird, name: 'Turkey', group: 'Poultry' });
    const hours = { scheduledTime: '09:00', scheduledEndTime: '15:00' };
    await owner.ok('POST', '/api/catalogue/group-hours', { group: 'Bakery', hours });
    await addOffer(owner, [turkey], { percentOff: 50, expiresAt: `${dateIn(20)}T00:00:00Z` });
    await page.clock.setSystemTime(Date.parse('2019-05-05'));

    await page.goto(shop.path);
    await button(page, 'Add Bun').press('Enter');
    await page.getByRole('button', { name: 'Turkey', exact: true }).press('Enter');
    await button(page, 'Add to cart').press('Enter');
    await checkOut(page);
    await expect(radio(page, 'As soon as possible')).toHaveCount(0);
    await expect(page.getByRole('main')).toContainText(
      /ordered ahead\.\s*Bun Every day 09:00 to 15:00\s*Turkey Order 3 days ahead/,
    );
    const days = page.getByRole('group', { name: 'Day', exact: true }).locator('small');
    const dayOfMonth = (ahead) => new RegExp(`^${Number(dateIn(ahead).slice(8))} `);
    await expect(days).toHaveText([3, 5, 6, 7, 8, 9].map(dayOfMonth));
    await nameField(page).fill('Mr Okafor');
    await button(page, 'Place order').click();
    await expect(page.getByRole('alert')).toHaveText('Choose a pickup time.');
    await expect(page.getByRole('group', { name: 'Pickup time' })).toBeFocused();
    await expectUsableOnPhones(page);

    await page.getByLabel('Or a later day').selectOption(dateIn(90));
    const stretches = page.getByLabel('Part of the day');
    await expect(stretches.locator('option')).toHaveText(
      ['09', '10', '11', '12', '13', '14'].map((hour) => `${hour}:00 to ${hour}:55`),
    );
    await stretches.selectOption('14:00 to 14:55');
    await radio(page, '14:35').click();
    await expect(page.getByRole('dialog')).toContainText(/Was about \$32\.50, now about \$62\.50/);
    await expectUsableOnPhones(page);
    await button(page, 'Update my cart').press('Enter');
    await page.reload();
    await expect(radio(page, '14:35')).toBeChecked();
    await expectUsableOnPhones(page);
    await button(page, 'Place order').click();

    await expectPlaced(page);
    await expect(page.getByRole('main')).toContainText(
      /at 14:35 Times are by the shop’s clock.*Estimated total \$62\.50.*depends on the weight/,
    );
    const [order] = await shop.orders();
    expect(order.day).toBe(dateIn(90));
    await owner.ok('PATCH', `/api/orders/${order.id}/lines/${order.lines[1].id}`, {
      weighed: 5400,
    });
    await expect(page.getByRole('main')).toContainText(/Weighed: 5\.4 kg.*\$64\.80Total \$67\.30/);
    await expectUsableOnPhones(page);
  });
});
