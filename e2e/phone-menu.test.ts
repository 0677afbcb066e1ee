import { addProduct, markSoldOut, turnOnPhoneOrders } from '#server/testing/shop.ts';
import { orderingPath } from '#shared/phone-orders/links.ts';
import { button } from './support/kiosk.ts';
import { collectErrors } from './support/page-checks.ts';
import { cartBar, PHONE, productRow } from './support/phone-menu.ts';
import { expect, test } from './support/test.ts';

test.use(PHONE);

test('a phone’s menu is live, and its cart survives Back and a reload', async ({ page, owner }) => {
  const shop = await turnOnPhoneOrders(owner);
  const pie = await addProduct(owner);
  const tea = await addProduct(owner, { name: 'Tea', priceCents: 200 });
  const errors = await collectErrors(page);
  await page.goto(orderingPath(shop.id));
  await expect(page).toHaveTitle(owner.businessName);
  await button(page, 'Add Pork pie').tap();

  await markSoldOut(owner, shop.id, tea.id);
  await expect(productRow(page, 'Tea')).toContainText('Sold out');
  await expect(button(page, 'Add Tea')).toBeHidden();

  await cartBar(page).tap();
  await page.reload();
  await expect(page.getByRole('heading', { name: 'Your cart' })).toBeVisible();
  await page.goBack();
  await expect(cartBar(page)).toContainText('1 item $3.50');

  await owner.ok('PATCH', `/api/products/${pie.id}`, { priceCents: 400 });
  const changes = page.getByRole('dialog', { name: 'Your order has changed' });
  await expect(changes).toContainText('Pork pie Was $3.50, now $4.00');
  await button(changes, 'Update my cart').press('Enter');
  await expect(cartBar(page)).toContainText('$4.00');
  expect(errors).toEqual([]);
});
