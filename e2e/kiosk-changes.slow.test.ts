import { NOON_ZONE } from '#server/testing/noon-zone.ts';
import { addOffer } from '#server/testing/offers.ts';
import { addOptionSet, addProduct, firstShop } from '#server/testing/shop.ts';
import { beginOrder, button, confirmOrder, orderNumber } from './support/kiosk.ts';
import { loseNextReply } from './support/lost-reply.ts';
import { expect, test } from './support/test.ts';

test.use({ businessZone: NOON_ZONE, reducedMotion: 'reduce' });

test('an order whose reply is lost keeps its figures, while the menu changes and closes', async ({
  page,
  owner,
}) => {
  const choices = [{ name: 'Cream', priceCents: 150, isDefault: true }];
  const topping = await addOptionSet(owner, { name: 'Topping', min: 0, choices });
  const waffle = await addProduct(owner, {
    name: 'Waffle',
    priceCents: 500,
    optionSetIds: [topping.id],
  });
  const offer = await addOffer(owner, [waffle], { count: 2, priceCents: 800 });
  await beginOrder(page, owner);
  await expect(page.getByRole('main')).toContainText('$6.50 2 for $11.00');
  await button(page, 'Add Waffle').click();
  await button(page, 'One more').click();
  await button(page, 'Add to cart').click();

  await page.route('**/api/orders/lookup?*', (route) => route.abort());
  await loseNextReply(page, '/api/orders');
  await confirmOrder(page);
  await expect(page.getByRole('dialog', { name: 'Your order is not confirmed yet' })).toBeVisible();
  await owner.ok('DELETE', `/api/offers/${offer.id}`);
  const tax = { isAdded: true, standardPercent: 10 };
  await owner.ok('PATCH', `/api/shops/${(await firstShop(owner)).id}`, { tax });
  const hours = { scheduledTime: '18:00' };
  await owner.ok('POST', '/api/catalogue/group-hours', { group: waffle.group, hours });
  await button(page, 'Send it again').click();
  await expect(orderNumber(page, 1)).toBeVisible();
  await expect(page.getByRole('main')).toContainText('Total $11.00You save $2.00');
  expect((await owner.ok('GET', '/api/orders')).orders).toMatchObject([{ totalCents: 1100 }]);

  await button(page, 'Start a new order').click();
  await expect(page.getByText('Nothing is on sale here at the moment.')).toBeVisible();
  await button(page, 'Start over').click();
  await expect(page.getByText('Nothing is on sale here at this hour.')).toBeVisible();
});

test('a product that comes to need notice leaves the kiosk, and its customer is told', async ({
  page,
  owner,
}) => {
  const cake = await addProduct(owner, { name: 'Cake' });
  await addProduct(owner, { name: 'Bun' });
  await beginOrder(page, owner);
  await button(page, 'Add Cake').click();
  await owner.ok('PATCH', `/api/products/${cake.id}`, { noticeDays: 2 });
  await expect(page.getByRole('dialog')).toContainText('Cake');
  await page.getByRole('dialog').getByRole('button').last().click();
  await expect(button(page, 'Add Bun')).toBeVisible();
  await expect(page.getByText('Cake')).toBeHidden();
});
