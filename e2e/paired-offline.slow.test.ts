import sharp from 'sharp';
import { addShop } from '#server/testing/screens.ts';
import { FAULTS, test } from './support/network.ts';
import {
  expectShowing,
  openingSoon,
  openLink,
  pairingCode,
  playsLogged,
  whatIsStored,
} from './support/paired-tv.ts';
import { BOTH_HOSTS, expectStored, onAir, openDisplay } from './support/player.ts';
import { expect } from './support/test.ts';

test(
  'a screen starts offline as it was set up, and only removal unpairs it',
  BOTH_HOSTS,
  async ({ page, owner, network }) => {
    const item = await owner.addAnnouncement();
    const screen = await openLink(page, owner, { rotation: 90 });
    await screen.expectReport({ itemId: item.id, downloads: { held: 1, total: 1 } });

    await page.evaluate(() => navigator.serviceWorker?.ready.then(() => {}));
    network.fail(FAULTS.badGateway);
    await page.goto('about:blank');
    await page.goto('/screen');
    await expectShowing(page, item);
    await expect(page.locator('[data-orientation]')).toHaveAttribute(
      'data-orientation',
      'portrait',
    );
    // The feed, its picture and the plays.
    await expect.poll(async () => (await whatIsStored(page)).records).toBeGreaterThan(2);

    await screen.remove();
    network.restore();
    await expect(page.getByRole('alert')).toHaveText('This screen has been removed.');
    await expect(pairingCode(page)).toBeVisible();
    await expect.poll(() => whatIsStored(page)).toEqual({ records: 0, notes: [] });
  },
);

test('takeovers wake a dark screen, and it keeps to their ends and its hours offline', async ({
  page,
  owner,
  network,
}) => {
  const video = await owner.addVideo();
  const shop = await addShop(owner, openingSoon());
  await page.clock.install();
  const screen = await openLink(page, owner, { shopId: shop.id, isDarkWhenClosed: true });
  await screen.expectReport({ showing: 'dark', itemId: null, feed: { id: owner.feedId } });
  await expect.poll(async () => (await whatIsStored(page)).records).toBeGreaterThan(2);

  async function expectBlack() {
    await expect(page.getByRole('heading')).toHaveText('Closed');
    await expect(page.locator('video')).toHaveCount(0);
    const { data } = await sharp(await page.screenshot())
      .removeAlpha()
      .raw()
      .toBuffer({ resolveWithObject: true });
    expect(data.every((channel) => channel === 0)).toBe(true);
  }
  await expectBlack();

  await screen.command('identify');
  await expect(page.getByRole('status')).toHaveText('WindowMarket Street');
  await page.clock.fastForward(10_000);
  await expectBlack();

  await owner.ok('POST', '/api/takeovers', { title: 'Cash only', minutes: 60 });
  await owner.ok('POST', '/api/takeovers', { title: 'Fire drill', minutes: 15 });
  await expect(page.getByRole('alert')).toHaveText('Fire drill');
  await screen.expectReport({ showing: 'takeover' });
  expect(await playsLogged(owner)).toBe(0);

  network.fail();
  await expect.poll(() => network.requests.some((url) => url.includes('polling'))).toBe(true);
  await page.clock.fastForward('16:00');
  await expect(page.getByRole('alert')).toHaveText('Cash only');
  await page.clock.fastForward('45:00');
  await expectBlack();
  await page.clock.fastForward('01:00:00');
  await expectShowing(page, video);
  await page.clock.fastForward('01:00:00');
  await expectBlack();
});

test('a public display gives up a feed that is limited, until it is public again', async ({
  page,
  owner,
}) => {
  const item = await owner.addAnnouncement();
  const setPublic = (isPublic) => owner.ok('PATCH', `/api/feeds/${owner.feedId}`, { isPublic });
  await openDisplay(page, owner);
  await expectStored(page, [item.content.backgroundImage]);

  await setPublic(false);
  await expect(page.getByRole('alert')).toContainText(/only on paired screens.*\/screen on it/);
  await expect(onAir(page)).toHaveCount(0);
  await expect.poll(() => whatIsStored(page)).toEqual({ records: 0, notes: [] });

  await setPublic(true);
  await expectShowing(page, item);
});
