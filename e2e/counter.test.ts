import { NOON_ZONE } from '#server/testing/noon-zone.ts';
import { addShop } from '#server/testing/screens.ts';
import { addKiosk, addProduct } from '#server/testing/shop.ts';
import { listenTo } from './support/chimes.ts';
import { tapEditorLink } from './support/editor-link.ts';
import { expectUsable } from './support/page-checks.ts';
import { SECURE_ONLY } from './support/player.ts';
import { expect, test } from './support/test.ts';

test.use({ businessZone: NOON_ZONE });

async function openKiosk(owner, fields = {}) {
  const ribeye = await addProduct(owner, { name: 'Ribeye', unit: 'kg', priceCents: 4299 });
  const kiosk = await addKiosk(owner, fields);
  return async () => (await kiosk.order([{ productId: ribeye.id, quantity: 600 }])).body;
}

/** Safari grants a wake lock only during a gesture, and has an audio session. */
const actLikeAnIpad = (page) =>
  page.addInitScript(() => {
    globalThis.locks = 0;
    navigator.audioSession = { type: 'auto' };
    navigator.wakeLock.request = async () => {
      if (globalThis.event?.type !== 'click') throw new DOMException('Denied', 'NotAllowedError');
      globalThis.locks += 1;
      return new EventTarget();
    };
  });

const button = (page, name) => page.getByRole('button', { name, exact: true });
const numbersIn = (page, name) =>
  page.getByRole('region', { name, exact: true }).getByRole('heading', { level: 3 });

test('staff hear each order come, move it along, undo slips and are told when someone was first', async ({
  page,
  signedIn: owner,
}) => {
  const place = await openKiosk(owner);
  await place();
  const link = await tapEditorLink(page);
  const chimes = await listenTo(page);

  await page.goto('/counter');
  await expect(page.getByRole('article', { name: 'order 1' })).toContainText(
    /Just now.*600 g Ribeye.*Estimate, until weighed \$25\.79/,
  );
  await expect(button(page, 'Sound is off. Turn it on')).toBeVisible();
  await expect(page.getByText('cannot keep the screen on without https')).toBeVisible();
  await button(page, 'Start order 1').click();
  await expect(numbersIn(page, 'Preparing')).toHaveText(['1']);
  await expect(button(page, 'Sound is on. Test it')).toBeVisible();
  expect(await chimes()).toBe(0);

  const second = await place();
  await expect.poll(chimes).toBe(1);
  await link.cut();
  await expect(page.getByRole('alert')).toContainText('No connection');
  await expect(button(page, 'Start order 2')).toBeDisabled();
  await place();
  link.mend();
  await expect(numbersIn(page, 'New')).toHaveText(['2', '3']);
  await expect.poll(chimes).toBe(2);

  await button(page, 'Mark order 3 ready').click();
  await button(page, 'Mark order 3 collected').click();
  await expect(numbersIn(page, 'Recently finished')).toHaveText(['3']);
  await expectUsable(page);
  await button(page, 'Undo order 3').click();
  await expect(numbersIn(page, 'Ready')).toHaveText(['3']);
  await button(page, 'More for order 1').click();
  await page.getByRole('menuitem', { name: 'Cancel order' }).click();
  await expect(page.getByText('Order 1 is marked cancelled.')).toBeVisible();
  await button(page, 'Undo').click();
  await expect(numbersIn(page, 'Preparing')).toHaveText(['1']);

  await page.route(`**/api/orders/${second.id}`, async (route) => {
    await owner.ok('PATCH', `/api/orders/${second.id}`, { from: 'new', status: 'cancelled' });
    await route.continue();
  });
  await button(page, 'Start order 2').click();
  await expect(page.getByRole('alert')).toHaveText(
    'Someone else was first. Order 2 is already cancelled.',
  );
  expect(await chimes()).toBe(2);

  await owner.ok('POST', '/api/auth/logout');
  await expect(page.getByRole('link', { name: 'Sign in again' })).toBeVisible();
  await expect(page.getByRole('article')).toHaveCount(0);
});

test(
  'a phone stays awake on the chosen shop, and sets an earlier day’s orders apart',
  SECURE_ONLY,
  async ({ page, signedIn: owner }) => {
    const { id: shopId } = await addShop(owner, { name: 'Harbour' });
    const place = await openKiosk(owner, { shopId });
    await place();
    await place();
    await page.setViewportSize({ width: 390, height: 844 });
    await page.clock.install();
    const chimes = await listenTo(page);
    await actLikeAnIpad(page);

    await page.goto('/counter');
    await expect(page.getByRole('heading', { name: 'Nobody is waiting' })).toBeVisible();
    await button(page, 'Sound is off. Turn it on').click();
    await expect(button(page, 'Sound is on. Test it')).toBeVisible();
    expect(await page.evaluate(() => [globalThis.locks, navigator.audioSession.type])).toEqual([
      1,
      'playback',
    ]);
    await expect(page.getByText('cannot keep the screen on')).toBeHidden();
    await page.getByRole('combobox', { name: 'Shop' }).selectOption('Harbour');
    await expect(page.getByRole('main').getByRole('link', { name: 'Sold out' })).toHaveAttribute(
      'href',
      `/counter/sold-out?shop=${shopId}`,
    );

    await button(page, 'Mark order 1 ready').dblclick();
    await expect(numbersIn(page, 'New')).toHaveText(['2']);
    await button(page, 'Start order 2').click();
    await expect(numbersIn(page, 'Preparing')).toHaveText(['2']);
    await expect(numbersIn(page, 'Ready')).toHaveText(['1']);
    // The button's own, and none for the orders that were there already.
    expect(await chimes()).toBe(1);

    await page.clock.fastForward('26:00:00');
    await expect(numbersIn(page, 'Left from earlier days')).toHaveText(['1', '2']);
    await expect(page.getByRole('article', { name: /day’s order 1/ })).toContainText(/2[56] h ago/);
    await expectUsable(page);
  },
);

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2] as const;
}

test('a press finds the order that it was aimed at, whatever has happened meanwhile', async ({
  page,
  signedIn: owner,
}) => {
  const place = await openKiosk(owner);
  const move = ({ id }, from, status) => owner.ok('PATCH', `/api/orders/${id}`, { from, status });
  const orders = [await place(), await place(), await place()];
  for (const order of orders) await move(order, 'new', 'ready');
  const card = (number) => page.getByRole('article', { name: `order ${number}` });
  const chimes = await listenTo(page);
  await page.setViewportSize({ width: 390, height: 1400 });
  await page.clock.install();
  await page.goto('/counter');
  await button(page, 'Sound is off. Turn it on').click();
  await expect(button(page, 'Sound is on. Test it')).toBeVisible();
  const spot = await centreOf(button(page, 'Mark order 1 collected'));
  await page.clock.pauseAt(Date.now() + 5000);

  // A colleague is a second quicker, and a new order is about to push everything down.
  await move(orders[0], 'ready', 'collected');
  await expect(card(1).getByRole('strong')).toHaveText('Collected');
  await place();
  await expect.poll(chimes).toBe(2);
  await page.clock.runFor(1000);
  await page.mouse.click(...spot);
  await expect(page.getByText('Order 1 is already collected.')).toBeVisible();

  // Order 2 has only just come to that place.
  await page.clock.runFor(1600);
  await expect(numbersIn(page, 'Ready')).toHaveText(['2', '3']);
  expect(await centreOf(button(page, 'Mark order 2 collected'))).toEqual(spot);
  await page.mouse.click(spot[0] + 80, spot[1]);

  await page.clock.resume();
  await button(page, 'Start order 4').click();
  await expect(card(4).getByRole('strong')).toHaveText('Preparing');
  await button(page, 'Mark order 4 ready').click();
  await expect(numbersIn(page, 'Ready')).toHaveText(['2', '3', '4']);
});

test('a new order shows at once where it moves nothing, and soon however busy staff are', async ({
  page,
  signedIn: owner,
}) => {
  const place = await openKiosk(owner);
  const first = await place();
  await owner.ok('PATCH', `/api/orders/${first.id}`, { from: 'new', status: 'ready' });
  const chimes = await listenTo(page);
  await page.clock.install();
  await page.goto('/counter');
  await button(page, 'Sound is off. Turn it on').click();
  await expect(numbersIn(page, 'Ready')).toHaveText(['1']);
  await page.clock.pauseAt(Date.now() + 5000);

  await place();
  await expect(numbersIn(page, 'New')).toHaveText(['2']);

  // On a phone, it would push the ready order down.
  await page.setViewportSize({ width: 390, height: 1400 });
  await place();
  await expect.poll(chimes).toBe(3);
  for (let second = 0; second < 3; second += 1) {
    await expect(numbersIn(page, 'New')).toHaveText(['2']);
    await page.getByRole('heading', { name: 'Counter' }).click();
    await page.clock.runFor(1000);
  }
  await expect(numbersIn(page, 'New')).toHaveText(['2', '3']);
});

test('the offline notice stays in sight, and an error goes once it is out of date', async ({
  page,
  signedIn: owner,
}) => {
  const place = await openKiosk(owner);
  const [first] = [await place(), await place(), await place(), await place()];
  const link = await tapEditorLink(page);
  const error = page.getByRole('alert').filter({ hasText: 'may not have moved' });
  await page.setViewportSize({ width: 390, height: 600 });
  await page.route('**/api/orders/*', (route) => route.abort());
  await page.goto('/counter');

  await button(page, 'Start order 1').click();
  await expect(error).toContainText('Order 1');
  await owner.ok('PATCH', `/api/orders/${first.id}`, { from: 'new', status: 'preparing' });
  await expect(error).toBeHidden();

  await button(page, 'Start order 4').click();
  await expect(error).toContainText('Order 4');
  await link.cut();
  await expect(page.getByText('No connection')).toBeInViewport({ ratio: 1 });
  link.mend();
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('the counter speaks its person’s language on a phone, with the catalogue’s own names', async ({
  page,
  signedIn,
}) => {
  const name = 'Kalbsleberwurstaufschnitt';
  const translations = { fr: { name: 'Pâté de foie' } };
  const { id } = await addProduct(signedIn, { name, translations });
  await (await addKiosk(signedIn)).order([{ productId: id, quantity: 2 }]);
  await signedIn.ok('PATCH', '/api/account', { language: 'fr' });
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto('/counter');
  await expect(page.getByRole('article', { name: 'commande 1' })).toContainText(`2 × ${name}`);
  await expectUsable(page);
  await button(page, 'Préparer la commande 1').click();
  await expect(numbersIn(page, 'En préparation')).toHaveText(['1']);
});
