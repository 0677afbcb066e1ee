import { NOON_ZONE } from '#server/testing/noon-zone.ts';
import { addProduct, phoneAt, turnOnPhoneOrders } from '#server/testing/shop.ts';
import { orderingPath } from '#shared/phone-orders/links.ts';
import { DAY_MS, localDateAt } from '#shared/schedule/zone.ts';
import { button } from './kiosk.ts';
import { expectUsable } from './page-checks.ts';
import { expect } from './test.ts';

export const ORDERS = '**/api/ordering/*/orders';

export const dateIn = (days) => localDateAt(Date.now() + days * DAY_MS, NOON_ZONE);
export const daily = (opens, closes) =>
  [1, 2, 3, 4, 5, 6, 7].map((weekday) => ({ weekday, opens, closes }));

export const radio = (page, name) => page.getByRole('radio', { name });
export const nameField = (page) => page.getByRole('textbox', { name: 'Your name' });
export const announced = (page) => page.locator('main [aria-live]');
export const title = (page, name) => page.getByRole('heading', { name, exact: true });

/** Open all day, with one product. */
export async function openCafe(owner, settings = {}) {
  const shop = await turnOnPhoneOrders(owner, settings);
  const bun = await addProduct(owner, { name: 'Bun', group: 'Bakery', priceCents: 250 });
  return {
    shopId: shop.id,
    path: orderingPath(shop.id),
    bun,
    lines: [{ productId: bun.id, quantity: 1 }],
    neighbour: phoneAt(owner.url, shop.id),
    change: (fields) => owner.ok('PATCH', `/api/shops/${shop.id}`, fields),
    orders: async () => (await owner.ok('GET', '/api/orders')).orders,
  };
}

/** By keyboard, which does not wait out the pause that follows a press. */
export async function checkOut(page) {
  await page.getByRole('button', { name: /^View cart/ }).press('Enter');
  await button(page, 'Checkout').press('Enter');
  await nameField(page).waitFor();
}

/** Leaves the page one press from ordering a bun. */
export async function fillIn(page, cafe) {
  await page.goto(cafe.path);
  await button(page, 'Add Bun').press('Enter');
  await checkOut(page);
  await nameField(page).fill('Zoë');
}

export async function expectPlaced(page, number = 1) {
  await expect(announced(page)).toHaveText(
    new RegExp(`The shop has your order\\s*Your number ${number}$`),
  );
}

export async function expectUsableOnPhones(page) {
  for (const width of [320, 390]) {
    await page.setViewportSize({ width, height: width === 320 ? 568 : 844 });
    await expectUsable(page);
  }
}
