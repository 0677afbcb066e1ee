import { NOON_ZONE } from '#server/testing/noon-zone.ts';
import { addProduct, firstShop, markSoldOut } from '#server/testing/shop.ts';
import { beginOrder, button, confirmOrder, invitation, orderNumber, tab } from './support/kiosk.ts';
import { FAULTS, test } from './support/network.ts';
import { expectUsable } from './support/page-checks.ts';
import { openLink } from './support/paired-tv.ts';
import { expect } from './support/test.ts';

test.use({ businessZone: NOON_ZONE, reducedMotion: 'reduce' });

const HOUR_MS = 3_600_000;

const ordersOf = async (owner) => (await owner.ok('GET', '/api/orders')).orders;

test('600 g is ordered in a few taps, and every change is put to the customer', async ({
  page,
  owner,
}) => {
  const meat = { group: 'Beef', unit: 'kg', priceCents: 4200 };
  const ribeye = await addProduct(owner, { ...meat, name: 'Ribeye' });
  await addProduct(owner, { ...meat, name: 'Brisket', soldOut: true });
  const description = 'Hand raised, with a hot-water crust.';
  const pie = await addProduct(owner, { description, allergens: ['gluten', 'egg'] });
  const roll = await addProduct(owner, { name: 'Sausage roll' });
  const reprice = (priceCents) => owner.ok('PATCH', `/api/products/${ribeye.id}`, { priceCents });

  let isDeaf = false;
  await page.routeWebSocket(/socket\.io/, (socket) => {
    const server = socket.connectToServer();
    server.onMessage((message) => {
      if (isDeaf && String(message).includes('menu-patched')) isDeaf = false;
      else socket.send(message);
    });
  });
  await beginOrder(page, owner);
  const brisket = page.getByRole('listitem').filter({ hasText: 'Brisket' });
  await expect(brisket).toContainText('Sold out');
  await expect(brisket.getByRole('button')).toHaveCount(0);
  await expectUsable(page);
  await button(page, 'Add Ribeye').click();
  await button(page, 'Add 500 g').click();
  // From its tile and from the cart, a new weight replaces the old one.
  await button(page, 'Change 500 g of Ribeye').click();
  await button(page, '1 kg').click();
  await button(page, 'Change to 1 kg').click();
  await button(page, 'Cart, 1 item').click();
  await button(page.getByRole('region', { name: 'Your cart' }), 'Change 1 kg of Ribeye').click();
  await button(page, '600 g').click();
  await button(page, 'Change to 600 g').click();
  await tab(page, 'Pies').dblclick();
  await expect(page.getByText(description)).toBeVisible();
  await expect(page.getByText('Contains gluten, egg')).toBeVisible();
  await button(page, 'Add Pork pie').click();
  await button(page, 'Add Sausage roll').click();
  const sum = page.getByRole('contentinfo');
  await expect(sum).toContainText('3 items about $32.20');

  const changes = page.getByRole('dialog', { name: 'Your order has changed' });
  await reprice(4500);
  await markSoldOut(owner, (await firstShop(owner)).id, pie.id);
  await owner.ok('DELETE', `/api/products/${roll.id}`);
  await expect(changes.getByRole('listitem')).toHaveText([
    'Ribeye Was $42.00 / kg, now $45.00 / kg',
    /^Pork pie Sold out/,
    /^Sausage roll No longer on sale/,
  ]);
  await expect(sum).toContainText('3 items about $32.20');
  await button(changes, 'Update my cart').click();
  await expect(sum).toContainText('1 item about $27.00');

  // The kiosk misses this one, and learns of it from the refusal.
  isDeaf = true;
  await reprice(5000);
  await expect.poll(() => isDeaf).toBe(false);
  await confirmOrder(page);
  await expect(changes).toContainText('Was $45.00 / kg, now $50.00 / kg');
  await button(changes, 'Update my cart').click();
  expect(await ordersOf(owner)).toEqual([]);

  await button(page, 'Confirm order').dblclick();
  await expect(orderNumber(page, 1)).toBeVisible();
  await expect(page.getByRole('main')).toContainText('Please pay at the counter.');
  await expect(page.getByRole('main')).toContainText('Estimated total $30.00');
  expect(await ordersOf(owner)).toMatchObject([{ totalCents: 3000, lines: [{ quantity: 600 }] }]);
});

test('a lost answer makes one order, and offline nothing is confirmed', async ({
  page,
  owner,
  network,
}) => {
  await addProduct(owner);
  await page.clock.install();
  await openLink(page, owner, { role: 'kiosk' });
  await expect(invitation(page)).toBeVisible();
  // Where the product is about to be.
  await page.mouse.dblclick(350, 200);
  await expect(page.getByRole('contentinfo')).toContainText('0 items');
  await button(page, 'Add Pork pie').click();
  await page.route('**/api/orders/lookup?*', (route) => route.abort());
  // The order arrives, and a proxy's error comes back in place of the answer.
  network.faults.set('/api/orders', (response, pass) => {
    const writeHead = response.writeHead.bind(response);
    response.writeHead = () => writeHead(502);
    pass();
  });
  await confirmOrder(page);
  const doubt = page.getByRole('dialog', { name: 'Your order is not confirmed yet' });
  await expect(doubt).toContainText('It may have reached the counter');
  expect(await ordersOf(owner)).toHaveLength(1);
  network.faults.clear();
  await page.clock.pauseAt(Date.now() + 5000);
  await page.unrouteAll();
  await expect(async () => {
    await page.clock.runFor(100);
    expect(await orderNumber(page, 1).isVisible()).toBe(true);
  }).toPass({ intervals: [0] });
  // A press that was meant for the dialog must not clear the number.
  await button(page, 'Start a new order').click({ force: true });
  await expect(orderNumber(page, 1)).toBeVisible();
  await page.clock.resume();

  await button(page, 'Start a new order').click();
  await button(page, 'Add Pork pie').click();
  await button(page, 'Checkout').click();
  network.fail();
  await expect(page.getByRole('alert')).toContainText('This kiosk is offline');
  await expect(button(page, 'Confirm order')).toBeDisabled();
  network.restore();
  await button(page, 'Confirm order').click();
  await expect(orderNumber(page, 2)).toBeVisible();
  await expect(invitation(page)).toBeHidden();
  expect(await ordersOf(owner)).toHaveLength(2);
});

test('an order that was cut off is placed only by a fresh tap', async ({
  page,
  owner,
  network,
}) => {
  await addProduct(owner);
  await page.clock.install();
  await beginOrder(page, owner);
  const doubt = page.getByRole('dialog', { name: 'Your order is not confirmed yet' });
  const lookUps = () => network.requests.filter((path) => path.includes('/lookup')).length;
  let sent = 0;
  page.on('request', (request) => (sent += Number(request.url().endsWith('/api/orders'))));
  async function confirmAsTheNetworkFails() {
    await button(page, 'Add Pork pie').click();
    network.faults.set('/api/orders', () => network.fail(FAULTS.badGateway));
    await confirmOrder(page);
    await expect(doubt).toBeVisible();
    network.faults.clear();
  }

  await confirmAsTheNetworkFails();
  await button(page, 'I’ll ask at the counter').click();
  network.restore();
  await invitation(page).click();
  await expect(page.getByRole('contentinfo')).toContainText('0 items');

  await confirmAsTheNetworkFails();
  const before = lookUps();
  network.restore();
  await expect.poll(lookUps).toBeGreaterThan(before);
  await expect(async () => {
    await page.clock.fastForward(5000);
    await expect(page.getByRole('dialog', { name: 'Your order was not placed' })).toBeVisible({
      timeout: 500,
    });
  }).toPass();
  await expectUsable(page);
  expect([sent, await ordersOf(owner)]).toEqual([2, []]);

  await button(page, 'Send it again').dblclick();
  await expect(orderNumber(page, 1)).toBeVisible();
  expect(await ordersOf(owner)).toHaveLength(1);
});

test('a kiosk says when all is sold out, and when the shop is closed by the server’s clock', async ({
  page,
  owner,
  network,
}) => {
  const [pie, shop] = [await addProduct(owner, { soldOut: true }), await firstShop(owner)];
  const timeIn = (hours) => new Date(Date.now() + hours * HOUR_MS).toISOString().slice(11, 16);
  function openBetween(from, until) {
    const [opens, closes] = [timeIn(from), timeIn(until)];
    const openingHours = [1, 2, 3, 4, 5, 6, 7].map((weekday) => ({ weekday, opens, closes }));
    return owner.ok('PATCH', `/api/shops/${shop.id}`, { timeZone: 'UTC', openingHours });
  }
  const closed = page.getByText('The shop is closed, so this kiosk is not taking orders.');
  await openBetween(-1, 1);
  // By the device's own clock, the shop is closed and every order is late.
  await page.clock.install({ time: Date.now() - 6 * HOUR_MS });
  const kiosk = await openLink(page, owner, { role: 'kiosk', isDarkWhenClosed: true });
  await expect(page.getByText('Everything is sold out')).toBeVisible();
  await expect(invitation(page)).toBeHidden();
  await owner.ok('PATCH', `/api/products/${pie.id}`, { soldOut: false });
  await invitation(page).click();
  await button(page, 'Add Pork pie').click();
  await button(page, 'Checkout').click();

  await openBetween(-2, -1);
  await expect(closed).toBeVisible();
  await expect(button(page, 'Confirm order')).toBeDisabled();
  await kiosk.change({ isDarkWhenClosed: false });
  await openBetween(-1, 1);
  await button(page, 'Confirm order').click();
  await expect(orderNumber(page, 1)).toBeVisible();

  // Connected, it would set its clock back to the server's.
  network.fail();
  await page.clock.fastForward(30_000);
  await expect(page.getByText('This kiosk is offline')).toBeVisible();
  await page.clock.fastForward(HOUR_MS);
  await expect(closed).toBeVisible();
});
