import { addLayout } from '#server/testing/layouts.ts';
import { addScreen } from '#server/testing/screens.ts';
import { addKiosk, addProduct, firstShop } from '#server/testing/shop.ts';
import { CALL_SHOWN_MS } from '#shared/calls/limits.ts';
import { listenTo } from './support/chimes.ts';
import { loseNextReply } from './support/lost-reply.ts';
import { test } from './support/network.ts';
import { removeNewerBuiltIns } from './support/old-tv.ts';
import { expectUsable } from './support/page-checks.ts';
import { expectShowing, openingSoon, openLink } from './support/paired-tv.ts';
import { onAir } from './support/player.ts';
import { expect } from './support/test.ts';

const called = (tv) => tv.locator('output').filter({ hasText: 'Now calling' });
const calledBefore = (tv) => tv.getByRole('list', { name: 'Called before' }).getByRole('listitem');

async function queueOf(owner) {
  const path = `/api/shops/${(await firstShop(owner)).id}/calls`;
  return {
    call: (body = {}) => owner.ok('POST', path, body),
    numbers: async () => (await owner.ok('GET', path)).calls.map(({ number }) => number),
  };
}

test('a practice that sells nothing calls from a phone, and each press calls one number', async ({
  page,
  signedIn,
}) => {
  const queue = await queueOf(signedIn);
  const button = (name) => page.getByRole('button', { name });
  const next = button(/^Next/);
  const said = page.getByRole('main').getByRole('status');
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto('/settings');
  await page.getByRole('link', { name: 'Calls' }).click();
  await expect(page.getByText('No screen is showing calls.')).toBeVisible();

  await page.getByLabel('Your room').fill('2');
  await page.getByLabel('Another number').fill('a12');
  await page.keyboard.press('Enter');
  await expect(next).toHaveText('Next A13 Room 2');
  await page.reload();
  const place = await next.boundingBox();
  await next.dblclick();
  await expect(said).toHaveText('You called A13, but no screen is showing calls.');

  // The phone's clock is put back while the page is open.
  await page.evaluate(() => {
    const { now } = Date;
    Date.now = () => now() - 3_600_000;
  });
  await page.getByLabel('Another number').fill('7');
  await button(/^Call$/).click();
  await expect(said).toContainText('You called 7,');
  await queue.call({ room: 'Dr Lee' });
  await expect(page.getByRole('main').getByRole('listitem').first()).toContainText('A14Dr Lee');
  await button('Take back A14').click();
  await expect(next).toHaveText('Next A14 Room 2');
  await button('Call again: A13').click();
  await expect(said).toContainText('You called A13,');
  await expect.poll(queue.numbers).toEqual(['A13', '7', 'A13', 'A12']);
  await expectUsable(page);

  // The call goes through, but the phone hears nothing of it by any route.
  let deliver;
  await page.routeWebSocket(/socket\.io/, (socket) => {
    socket.connectToServer().onMessage((text) => {
      if (/"A1[56]"/.test(String(text))) deliver = () => socket.send(text);
      else socket.send(text);
    });
  });
  await page.reload();
  await loseNextReply(page, '/api/shops/*/calls');
  await next.click();
  await expect(said).toContainText('No answer came.');
  await expect.poll(queue.numbers).toHaveLength(5);
  expect(await next.boundingBox()).toEqual(place);
  await next.click();
  await expect(said).toContainText('You called A14,');
  await expect(next).toHaveText('Next A15 Room 2');
  expect(await queue.numbers()).toHaveLength(5);

  // This time the news comes by itself, just as a finger may be on its way to the button.
  await expect.poll(() => deliver).toBeDefined();
  deliver = undefined;
  await expect(page.locator('.press-cover')).toHaveCount(0);
  await loseNextReply(page, '/api/shops/*/calls');
  await next.click();
  await expect(said).toContainText('No answer came.');
  await expect.poll(() => deliver).toBeDefined();
  await next.evaluate((element) => {
    const note = () => (globalThis.hasPaused = true);
    new MutationObserver(note).observe(element, { attributeFilter: ['data-paused'] });
  });
  deliver();
  await expect(said).toContainText('You called A15,');
  expect(await page.evaluate(() => globalThis.hasPaused)).toBe(true);

  await page.getByLabel('Your room').clear();
  await button('Start again from…').click();
  await page.getByLabel('Next number').fill('99');
  await page.getByLabel('Your tickets').selectOption('00-99');
  await page.getByLabel('Next number').press('Enter');
  await expect(next).toHaveText('Next 99');
  await next.click();
  await button(/^Again$/).click();
  await expect.poll(queue.numbers).toEqual(['99', '99']);
  await expect(next).toHaveText('Next 00');
});

test('an old television shows each call over its content, and chimes for it once', async ({
  page: tv,
  context,
  signedIn,
  network,
}) => {
  const [item, queue] = [await signedIn.addAnnouncement(), await queueOf(signedIn)];
  await signedIn.ok('POST', `/api/shops/${(await firstShop(signedIn)).id}/calls/restart`, {
    next: 41,
  });
  await removeNewerBuiltIns(tv);
  const chimes = await listenTo(tv);
  await tv.clock.install();
  const screen = await openLink(tv, signedIn);
  await expectShowing(tv, item);
  const slide = await onAir(tv).elementHandle();
  const phone = await context.newPage();
  await phone.goto('/counter/calls');
  await expect(phone.getByText('Shows on 1 screen. The chime is blocked.')).toBeVisible();
  await tv.keyboard.press('Enter');
  await screen.expectReport({ chime: 'allowed' });

  await queue.call({ room: '3' });
  await expect(called(tv)).toHaveText('Now calling41Room 3');
  await queue.call();
  await expect(called(tv)).toHaveText('Now calling42');
  await expect(calledBefore(tv)).toHaveText(['41Room 3']);
  expect(await slide.evaluate((element) => element.isConnected)).toBe(true);
  await expect(phone.getByText('Shows on 1 screen. With a chime.')).toBeVisible();

  network.dropConnections();
  await screen.change({ name: 'Door' });
  await expect(tv).toHaveTitle(/Door/);
  expect(await chimes()).toBe(2);
  await tv.clock.fastForward(CALL_SHOWN_MS);
  await expect(called(tv)).toHaveCount(0);
});

test('a call is whole on a wall’s panel, outlasts a reload, and gives way to an urgent message, the dark and the owner’s choice', async ({
  page: tv,
  context,
  signedIn,
}) => {
  const queue = await queueOf(signedIn);
  const chimes = await listenTo(tv, { isBlocked: false });
  const screen = await openLink(tv, signedIn);
  await screen.expectReport({ chime: 'untried' });
  await queue.call();
  await expect(called(tv)).toHaveText('Now calling1');
  await tv.reload();
  await expect(called(tv)).toHaveText('Now calling1');
  await tv.keyboard.press('Enter');
  await screen.expectReport({ chime: 'allowed' });
  expect(await chimes()).toBe(0);

  const screenIds = [(await addScreen(signedIn, { name: 'Left' })).id, screen.id];
  const wall = { name: 'Wall', feedId: signedIn.feedId, columns: 2, rows: 1, screenIds };
  const wallPath = `/api/walls/${(await signedIn.ok('POST', '/api/walls', wall)).id}`;
  await queue.call();
  await expect(called(tv)).toHaveText('Now calling2');
  await expect(called(tv)).toBeInViewport({ ratio: 0.99 });
  await expect.poll(chimes).toBe(1);
  const urgent = await signedIn.ok('POST', '/api/takeovers', { title: 'Fire' });
  await expect(tv.getByRole('alert')).toContainText('Fire');
  expect(await called(tv).count()).toBe(0);
  await signedIn.ok('DELETE', `/api/takeovers/${urgent.id}`);

  const phone = await context.newPage();
  await phone.goto('/counter/calls');
  await phone.getByRole('button', { name: 'Screens' }).click();
  await queue.call();
  await expect(called(tv)).toHaveText('Now calling3');
  const shopPath = `/api/shops/${(await firstShop(signedIn)).id}`;
  await signedIn.ok('PATCH', shopPath, openingSoon());
  await signedIn.ok('PATCH', wallPath, { isDarkWhenClosed: true });
  await expect(phone.getByText('It is dark while the shop is closed.')).toBeVisible();
  expect(await called(tv).count()).toBe(0);
  await signedIn.ok('PATCH', wallPath, { isDarkWhenClosed: false });
  await queue.call();
  await expect(called(tv)).toHaveText('Now calling4');
  await phone.getByLabel('Window').selectOption('Show no calls');
  await expect(phone.getByText('It is left out.')).toBeVisible();
  expect(await called(tv).count()).toBe(0);
  await expectUsable(phone);
  await phone.getByRole('link', { name: 'Keep the numbers in view' }).click();
  await expect(called(phone).first()).toHaveText('Now calling42');
});

test('a pickup screen shares itself with a feed and the calls, and never loses its numbers', async ({
  page: tv,
  owner,
  network,
}) => {
  const [item, queue] = [await owner.addAnnouncement(), await queueOf(owner)];
  const [{ id: productId }, kiosk] = [await addProduct(owner), await addKiosk(owner)];
  const order = () => kiosk.order([{ productId, quantity: 1 }]);
  const preparing = tv.getByRole('list', { name: 'Preparing' }).getByRole('listitem');
  const shared = await addLayout(owner, [owner.feedId, { shows: 'pickup' }, { shows: 'calls' }]);
  await order();
  await removeNewerBuiltIns(tv);
  const screen = await openLink(tv, owner, { role: 'pickup', layoutId: shared.id });
  await expectShowing(tv, item);
  await expect(preparing).toHaveText(['1']);
  await expect(tv.getByText('Your number will be called here.')).toBeVisible();
  await screen.expectReport({ chime: 'untried' });

  await queue.call({ number: 'B7' });
  await expect(called(tv.locator('[data-zone]'))).toHaveText('Now callingB7');
  expect(await called(tv).count()).toBe(1);

  network.fail();
  await expect(tv.getByText('Please listen for your number.')).toBeVisible();
  await expect(tv.getByText('Please ask at the counter about your order.')).toBeVisible();
  await tv.goto('about:blank');
  await tv.goto('/screen/pickup');
  await expect(tv.getByText('Please listen for your number.')).toBeVisible();
  network.restore();
  await expect(called(tv)).toHaveText('Now callingB7');

  // A divider moves, which an old television does not notice by itself.
  const zones = shared.zones.map((zone, at) => ({ ...zone, x: at * 44, width: at < 2 ? 44 : 12 }));
  await owner.ok('PATCH', `/api/layouts/${shared.id}`, { zones });
  await expect.poll(async () => (await called(tv).boundingBox()).width).toBeLessThan(160);
  const overflow = (text) => text.scrollWidth - text.parentElement.clientWidth;
  await expect.poll(() => tv.getByText('B7').evaluate(overflow)).toBeLessThanOrEqual(0);

  await screen.change({ layoutId: (await addLayout(owner, [owner.feedId], { name: 'Plain' })).id });
  await expect(tv.locator('[data-zone]')).toHaveCount(2);
  await order();
  await expect(preparing).toHaveText(['1', '2']);
  await screen.change({ layoutId: null });
  await expect(tv.locator('[data-zone]')).toHaveCount(0);
  await order();
  await expect(preparing).toHaveText(['1', '2', '3']);
});

test('a pickup screen’s menu leads to a layout with its numbers', async ({ page, signedIn }) => {
  await addScreen(signedIn, { role: 'pickup' });
  await page.goto('/screens');
  await page.getByRole('button', { name: 'Actions for Window' }).click();
  await page.getByRole('menuitem', { name: 'Share with a feed' }).click();
  await expect(page.locator('[data-zone]').getByText('Preparing')).toBeVisible();
});
