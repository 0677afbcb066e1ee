import { NOON_ZONE } from '#server/testing/noon-zone.ts';
import { addOffer } from '#server/testing/offers.ts';
import { markSoldOut, pausePhoneOrders } from '#server/testing/shop.ts';
import { tapEditorLink } from './support/editor-link.ts';
import { button } from './support/kiosk.ts';
import { loseNextReply } from './support/lost-reply.ts';
import { daily, dateIn, expectPlaced, expectUsableOnPhones } from './support/phone-checkout.ts';
import { fillIn, nameField, openCafe, ORDERS, radio, title } from './support/phone-checkout.ts';
import { PHONE } from './support/phone-menu.ts';
import { expect, test } from './support/test.ts';

test.use({ ...PHONE, businessZone: NOON_ZONE, timezoneId: NOON_ZONE });

const place = (page) => button(page, 'Place order').press('Enter');
const isLookUp = (route) => Date.parse(route.request().postDataJSON().placeBy) === 0;
const IN_DOUBT = 'Your order is not confirmed yet';

test('a time that fills or passes, a pause and closing are each put to the customer', async ({
  page,
  owner,
}) => {
  const cafe = await openCafe(owner, { ordersPerSlot: 1, slotMinutes: 60, leadMinutes: 0 });
  const warning = page.getByRole('alert');
  await page.clock.install();
  await fillIn(page, cafe);

  await cafe.change({ openingHours: daily('17:00', '21:00') });
  await expect(warning).toHaveText('The shop is closed at the moment. Choose a pickup time.');
  await place(page);
  await radio(page, '17:00').press('Space');
  await expect(warning).toHaveCount(0);

  const [first] = await cafe.neighbour.slots(dateIn(0));
  await cafe.neighbour.place(cafe.lines, { pickupAt: first.at });
  await expect(radio(page, '17:00 Full')).toBeDisabled();
  await expect(warning).toHaveText(/^Today at 17:00: That pickup time is full/);
  await place(page);
  await expectUsableOnPhones(page);

  await radio(page, '18:00').press('Space');
  await pausePhoneOrders(owner, cafe.shopId);
  await expect(warning).toHaveText('The shop has paused phone orders for now.');
  await expect(button(page, 'Place order')).toBeDisabled();
  await pausePhoneOrders(owner, cafe.shopId, false);
  await expect(warning).toHaveCount(0);

  await page.clock.fastForward('06:01:00');
  await expect(warning).toHaveText(/^Today at 18:00: That pickup time is not on offer/);
  await radio(page, /^Tomorrow/).press('Space');
  await radio(page, '18:00').press('Space');
  // A time is not sent from a day that is out of view.
  await radio(page, /^Today/).press('Space');
  await place(page);
  await expect(warning).toHaveText('Choose a pickup time.');
  await radio(page, /^Tomorrow/).press('Space');
  await place(page);
  await expectPlaced(page);
  await expect(page.getByRole('main')).toContainText('Tomorrow at 18:00');
  expect(await cafe.orders()).toMatchObject([{ name: 'Zoë', day: dateIn(1) }, { name: 'Ada' }]);
});

test('with no socket, the server’s refusals are explained and nothing typed is lost', async ({
  page,
  owner,
}) => {
  const cafe = await openCafe(owner, { ordersPerSlot: 1, slotMinutes: 240 });
  await (await tapEditorLink(page)).cut();
  await fillIn(page, cafe);
  await radio(page, 'Choose a time').press('Space');
  await radio(page, /^Tomorrow/).press('Space');
  await radio(page, '00:00').press('Space');

  const [first] = await cafe.neighbour.slots(dateIn(1));
  await cafe.neighbour.place(cafe.lines, { pickupAt: first.at });
  await place(page);
  await expect(page.getByRole('alert')).toHaveText(/^Nothing has been ordered.*is full/);
  await expect(radio(page, '00:00 Full')).toBeDisabled();
  await radio(page, '04:00').press('Space');

  await owner.ok('PATCH', `/api/products/${cafe.bun.id}`, { priceCents: 300 });
  await place(page);
  await expect(page.getByRole('dialog')).toContainText('Was $2.50, now $3.00');
  await button(page, 'Update my cart').press('Enter');
  await expect(nameField(page)).toHaveValue('Zoë');
  await expect(radio(page, '04:00')).toBeChecked();

  await markSoldOut(owner, cafe.shopId, cafe.bun.id);
  await place(page);
  await expect(page.getByRole('dialog')).toContainText('Sold out, so it will leave your cart.');
  expect(await cafe.orders()).toMatchObject([{ name: 'Ada' }]);
});

test('a price that changes with the pickup time is given its reason, both ways', async ({
  page,
  owner,
}) => {
  const cafe = await openCafe(owner, { slotMinutes: 240 });
  await addOffer(owner, [cafe.bun], {
    priceCents: 200,
    scheduleType: 'later',
    scheduledDate: dateIn(1),
    scheduledTime: '06:00',
  });
  const dialog = page.getByRole('dialog');
  await fillIn(page, cafe);
  await radio(page, 'Choose a time').press('Space');
  await radio(page, /^Tomorrow/).press('Space');
  await radio(page, '08:00').press('Space');
  await expect(dialog).toContainText(/for your pickup time: tomorrow, 08:00.*now \$2\.00/);
  await button(dialog, 'Update my cart').press('Enter');
  await radio(page, 'As soon as possible').press('Space');
  await expect(dialog).toContainText(/for a pickup as soon as possible.*now \$2\.50/);
});

test('a lost reply makes one order, through Back, a reload and a second tab', async ({
  page,
  context,
  owner,
}) => {
  const cafe = await openCafe(owner);
  await fillIn(page, cafe);
  await context.route(ORDERS, (route) => route.fulfill({ body: '<h1>Sign in to Wi-Fi</h1>' }));
  await loseNextReply(page, '/orders');
  await place(page);
  await expect(title(page, IN_DOUBT)).toBeVisible();
  await expectUsableOnPhones(page);

  await page.goBack();
  await expect(title(page, IN_DOUBT)).toBeVisible();
  await page.reload();
  await expect(title(page, 'Sending your order…')).toBeVisible();
  const second = await context.newPage();
  await second.goto(cafe.path);
  await expect(title(second, IN_DOUBT)).toBeVisible();
  await expect(button(second, 'Add Bun')).toBeHidden();

  await second.route(ORDERS, (route) => route.continue());
  await expectPlaced(second);
  await expect(page.getByRole('link', { name: /^Your order 1/ })).toBeVisible();
  await expect(page.getByRole('button', { name: /^View cart|Place order/ })).toHaveCount(0);
  expect(await cafe.orders()).toHaveLength(1);
});

test('an order that never arrived is not sent behind the customer’s back', async ({
  page,
  owner,
}) => {
  const cafe = await openCafe(owner);
  await page.clock.install();
  await fillIn(page, cafe);
  // While look-ups fail too, the doubt lasts however slow this machine is.
  await page.route(ORDERS, (route) => route.abort());
  await place(page);
  await expect(title(page, IN_DOUBT)).toBeVisible();
  const second = await page.context().newPage();
  await second.route(ORDERS, (route) => route.abort());
  await second.goto(cafe.path);
  await second.getByRole('heading', { name: /your order/i }).waitFor();
  await page.clock.fastForward(20_000);
  await page.unroute(ORDERS);
  await expect(second.getByRole('alert')).toHaveText(/^Nothing has been ordered/);
  await second.close();
  await expect(page.getByRole('alert')).toHaveText(/^Nothing has been ordered.*did not reach/);
  await expect(nameField(page)).toHaveValue('Zoë');
  expect(await cafe.orders()).toEqual([]);

  await page.route(ORDERS, (route) => (isLookUp(route) ? route.abort() : route.continue()));
  await page.route(ORDERS, (route) => route.abort(), { times: 1 });
  await place(page);
  await expect(title(page, IN_DOUBT)).toBeVisible();
  // The first copy could still arrive, so a refusal of the second proves nothing.
  await pausePhoneOrders(owner, cafe.shopId);
  const refusal = page.waitForResponse(
    async (reply) => reply.status() === 409 && /paused/.test(await reply.text()),
  );
  await button(page, 'Send it again').press('Enter');
  await refusal;
  await pausePhoneOrders(owner, cafe.shopId, false);
  await expect(button(page, 'Send it again')).toBeEnabled();
  await button(page, 'Send it again').press('Enter');
  await expectPlaced(page);
  expect(await cafe.orders()).toHaveLength(1);
});

test('an order in doubt is found after the owner has turned phone orders off', async ({
  page,
  context,
  owner,
}) => {
  const cafe = await openCafe(owner);
  await fillIn(page, cafe);
  await context.route(ORDERS, (route) => route.abort());
  await loseNextReply(page, '/orders');
  await place(page);
  await expect.poll(cafe.orders).toHaveLength(1);
  await cafe.change({ phoneOrders: null });
  await page.goto('about:blank');
  await context.unroute(ORDERS);
  await page.goto(cafe.path);
  await expectPlaced(page);
});
