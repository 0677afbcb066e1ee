import { NOON_ZONE } from '#server/testing/noon-zone.ts';
import { statusPath } from '#shared/phone-orders/links.ts';
import { tapEditorLink } from './support/editor-link.ts';
import { button } from './support/kiosk.ts';
import { dateIn, expectPlaced, expectUsableOnPhones } from './support/phone-checkout.ts';
import { fillIn, openCafe, title } from './support/phone-checkout.ts';
import { PHONE } from './support/phone-menu.ts';
import { expect, test } from './support/test.ts';

test.use({ ...PHONE, businessZone: NOON_ZONE, timezoneId: NOON_ZONE });

const move = (owner, { id }, from, status) =>
  owner.ok('PATCH', `/api/orders/${id}`, { from, status });

test('a customer cancels with phone orders off, and is told when staff were first', async ({
  page,
  owner,
}) => {
  const cafe = await openCafe(owner);
  const [{ at: pickupAt }] = await cafe.neighbour.slots(dateIn(1));
  const ahead = await cafe.neighbour.place(cafe.lines, { pickupAt });
  const soon = await cafe.neighbour.place(cafe.lines);
  await cafe.change({ phoneOrders: null });
  const dialog = page.getByRole('dialog');

  await page.goto(statusPath(cafe.shopId, ahead.secret));
  await expect(page.getByRole('main')).toContainText('Tomorrow at 00:00');
  await button(page, 'Cancel my order').press('Enter');
  await expect(button(dialog, 'Keep my order')).toBeFocused();
  await page.route('**/cancel', (route) => route.abort(), { times: 1 });
  await button(dialog, 'Yes, cancel it').press('Enter');
  await expect(dialog.getByRole('alert')).toContainText('may not be cancelled');
  await expectUsableOnPhones(page);
  await button(dialog, 'Yes, cancel it').press('Enter');
  await expect(title(page, 'You have cancelled your order')).toBeVisible();
  await expect(dialog).toHaveCount(0);
  await expectUsableOnPhones(page);

  await page.goto(statusPath(cafe.shopId, soon.secret));
  await button(page, 'Cancel my order').press('Enter');
  await move(owner, soon, 'new', 'preparing');
  await expect(dialog).toContainText(/Too late to cancel.*has started on this order/);
  await expectUsableOnPhones(page);
  await button(dialog, 'Back to my order').press('Enter');
  await move(owner, soon, 'preparing', 'cancelled');
  await expect(title(page, 'The shop has cancelled your order')).toBeVisible();

  for (const secret of ['', soon.secret.slice(0, -1)]) {
    await page.goto(statusPath(cafe.shopId, secret));
    await expect(title(page, 'No order has this link')).toBeVisible();
  }
  await expectUsableOnPhones(page);
});

test('the status page loads no menu, says when it is offline and catches up on waking', async ({
  page,
  context,
  owner,
}) => {
  const cafe = await openCafe(owner);
  const order = await cafe.neighbour.place(cafe.lines);
  const link = await tapEditorLink(page);
  await page.clock.install();
  const asked = [];
  page.on('request', (request) => asked.push(new URL(request.url()).pathname));
  await page.goto(statusPath(cafe.shopId, order.secret));
  await expectPlaced(page);
  await expect(page.getByRole('link', { name: 'See the menu' })).toBeVisible();
  expect(asked).not.toContain(`/api/ordering/${cafe.shopId}`);

  await link.cut();
  await context.setOffline(true);
  await expect(page.getByText(/^\s*No connection/)).toBeVisible();
  await expectUsableOnPhones(page);
  await move(owner, order, 'new', 'preparing');
  await context.setOffline(false);
  await expect(title(page, 'Your order is being prepared')).toBeVisible();

  // Still with no socket, and with no timer to help.
  await page.clock.pauseAt(Date.now() + 5000);
  await move(owner, order, 'preparing', 'ready');
  await page.evaluate(() =>
    document.dispatchEvent(new Event('visibilitychange', { bubbles: true })),
  );
  await expect(page).toHaveTitle('Ready · Order 1');
});

test('the phone that placed an order shows its products in either language', async ({
  page,
  owner,
}) => {
  const cafe = await openCafe(owner);
  await cafe.change({ secondLanguage: 'de' });
  const translations = { de: { name: 'Brötchen' } };
  await owner.ok('PATCH', `/api/products/${cafe.bun.id}`, { translations });
  await fillIn(page, cafe);
  await button(page, 'Place order').press('Enter');
  await expectPlaced(page);
  await button(page, 'Deutsch').press('Enter');
  await expect(page.getByRole('main')).toContainText('1 × Brötchen');
  await expect(page).toHaveTitle('Erhalten · Bestellung 1');
  await expectUsableOnPhones(page);
});
