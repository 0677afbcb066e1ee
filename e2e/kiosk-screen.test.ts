import { addProduct, firstShop } from '#server/testing/shop.ts';
import { button, invitation } from './support/kiosk.ts';
import { FAULTS, test } from './support/network.ts';
import { expectShowing, openLink, pairingCode } from './support/paired-tv.ts';
import { BOTH_HOSTS, onAir } from './support/player.ts';
import { expect } from './support/test.ts';

test.use({ reducedMotion: 'reduce' });

test('an order outlasts a takeover and a reload, and the feed returns when it is left', async ({
  page,
  owner,
}) => {
  await page.clock.install();
  await page.goto('/screen');
  const code = await pairingCode(page).innerText();
  const settings = { name: 'Door', role: 'kiosk', rotation: 90, code };
  const path = `/api/screens/${(await owner.ok('POST', '/api/screens', settings)).id}`;
  const expectReported = (showing) =>
    expect
      .poll(async () => (await owner.ok('GET', '/api/screens'))[0].report?.showing)
      .toBe(showing);
  await expect(page.getByText('Nothing is on sale here yet')).toBeVisible();
  await expect(page.getByRole('heading', { name: 'Welcome' })).toBeVisible();

  const item = await owner.addAnnouncement({ durationSeconds: 300 });
  await addProduct(owner, { name: 'Ham', unit: '100g' });
  await expectShowing(page, item);
  await expect(invitation(page)).toBeVisible();
  await page.mouse.click(900, 100);
  await expect(onAir(page)).toHaveCount(0);
  await expectReported('ordering');
  await expect(page.getByRole('button', { name: 'Full screen', includeHidden: true })).toHaveCount(
    0,
  );

  await button(page, 'Add Ham').click();
  await expect(page.getByRole('dialog')).toBeInViewport({ ratio: 1 });
  const { width, height } = await button(page, 'Add 500 g').boundingBox();
  expect(height).toBeGreaterThan(width);

  const takeover = await owner.ok('POST', '/api/takeovers', { title: 'Leave', body: '' });
  await expect(page.getByRole('alert')).toHaveText('Leave');
  await expect(page.getByRole('dialog')).toBeHidden();
  await owner.ok('DELETE', `/api/takeovers/${takeover.id}`);
  await owner.ok('POST', `${path}/actions`, { kind: 'reload' });
  await owner.ok('POST', `${path}/actions`, { kind: 'identify' });
  await expect(page.getByRole('heading', { name: 'Door' })).toBeAttached();
  await button(page, 'Add 500 g').click();
  await expect(page.getByRole('contentinfo')).toContainText('1 item');

  await page.clock.fastForward(60_000);
  await expect(page.getByRole('dialog', { name: 'Are you still there?' })).toBeVisible();
  await Promise.all([page.waitForEvent('load'), page.clock.fastForward(20_000)]);
  await expectShowing(page, item);
  await invitation(page).click();
  await expect(page.getByRole('contentinfo')).toContainText('0 items');

  const weekday = ((new Date().getUTCDay() + 3) % 7) + 1;
  const openingHours = [{ weekday, opens: '09:00', closes: '10:00' }];
  await owner.ok('PATCH', `/api/shops/${(await firstShop(owner)).id}`, { openingHours });
  await owner.ok('PATCH', path, { isDarkWhenClosed: true });
  await expectReported('dark');
  await expect(page.getByRole('contentinfo')).toBeHidden();

  await owner.ok('DELETE', path);
  await expect(pairingCode(page)).toBeVisible();
});

test('a kiosk starts offline, plays, and says so', BOTH_HOSTS, async ({ page, owner, network }) => {
  const item = await owner.addAnnouncement();
  const kiosk = await openLink(page, owner, { role: 'kiosk' });
  await kiosk.expectReport({ itemId: item.id, downloads: { held: 1 } });
  await page.waitForFunction(
    async () => !navigator.serviceWorker || (await caches.match('/screen/kiosk')),
  );
  await page.evaluate(() => navigator.serviceWorker?.ready.then(() => {}));

  network.fail(FAULTS.badGateway);
  await page.goto('about:blank');
  await page.goto('/screen', { waitUntil: 'commit' });
  await expectShowing(page, item);
  await expect(page.getByText('This kiosk is offline')).toBeVisible();
  await expect(invitation(page)).toBeHidden();
});

test('a browser that is too old says so, on itself and to the owner', async ({
  page,
  context,
  signedIn,
}) => {
  await signedIn.ok('PATCH', '/api/business', { isSelling: true });
  await page.goto('/screens');
  await button(page, 'Add a screen').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Other ways' }).click();
  await page.getByRole('button', { name: 'Use a secret link' }).click();
  await page.getByRole('radio', { name: 'Kiosk' }).check();
  await page.getByLabel('Name').fill('Door');
  await button(page, 'Create link').click();
  const { hash } = new URL(await page.getByRole('dialog').getByRole('code').innerText());
  await button(page, 'Done').click();
  expect(await signedIn.ok('GET', '/api/screens')).toMatchObject([{ role: 'kiosk' }]);

  const tv = await context.newPage();
  await tv.addInitScript('delete HTMLElement.prototype.popover');
  await tv.goto(`/screen${hash}`);
  await expect(tv.getByRole('status')).toContainText('too old for a kiosk');
  const card = page.getByRole('article', { name: 'Door' });
  await expect(card).toContainText('Browser too old');
  await expect(card.getByText('Kiosk', { exact: true })).toBeVisible();
});
