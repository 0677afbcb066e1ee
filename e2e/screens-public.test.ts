import { FAULTS, test } from './support/network.ts';
import { expectShowing } from './support/paired-tv.ts';
import { expectStored, onAir, openDisplay } from './support/player.ts';
import { expect } from './support/test.ts';

test('an owner with no paired screen takes over the public address, or leaves it out', async ({
  page,
  context,
  signedIn,
}) => {
  const item = await signedIn.addAnnouncement();
  const tv = await context.newPage();
  await openDisplay(tv, signedIn);
  await expectShowing(tv, item);
  await page.goto('/screens');
  const press = (name) => page.getByRole('button', { name, exact: true }).click();
  async function takeOver(title, isPublic) {
    await press('Urgent message');
    await page.getByRole('textbox', { name: 'Urgent message' }).fill(title);
    await expect(page.getByLabel('public address')).toBeChecked();
    await page.getByLabel('public address').setChecked(isPublic);
    await press('Show it now');
    await expect(page.getByRole('dialog')).toBeHidden();
  }

  await takeOver('Cash only', true);
  await expect(tv.getByRole('alert')).toHaveText('Cash only');
  await expect(onAir(tv)).toHaveCount(0);
  await takeOver('Staff meeting', false);
  await tv.reload();
  await expect(tv.getByRole('alert')).toHaveText('Cash only');
  await press('End the urgent message: Cash only');
  await expectShowing(tv, item);
});

test('a TV on the public address keeps to a takeover’s time offline, even after a restart', async ({
  page,
  owner,
  network,
}) => {
  const item = await owner.addAnnouncement();
  await page.clock.install();
  await openDisplay(page, owner);
  await expectStored(page, [item.content.backgroundImage]);
  await owner.ok('POST', '/api/takeovers', { title: 'Cash only' });
  await owner.ok('POST', '/api/takeovers', { title: 'Fire drill', minutes: 15 });
  await expect(page.getByRole('alert')).toHaveText('Fire drill');

  network.fail(FAULTS.badGateway);
  await page.goto('about:blank');
  await openDisplay(page, owner);
  await expect(page.getByRole('alert')).toHaveText('Fire drill');
  await page.clock.fastForward('15:00');
  await expect(page.getByRole('alert')).toHaveText('Cash only');

  await owner.ok('PATCH', `/api/feeds/${owner.feedId}`, { isPublic: false });
  network.restore();
  await expect(page.getByRole('alert')).toContainText('only on paired screens');
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain('Cash only');
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('only on paired screens');
  await owner.ok('PATCH', `/api/feeds/${owner.feedId}`, { isPublic: true });
  await page.clock.fastForward('01:00');
  // By the server's clock, which the page has again, the timed one is still running.
  await expect(page.getByRole('alert')).toHaveText('Fire drill');
});

test('a TV on the public address learns of an End that it missed, running or restarted', async ({
  page,
  owner,
  network,
}) => {
  const item = await owner.addAnnouncement();
  await openDisplay(page, owner);
  await expectStored(page, [item.content.backgroundImage]);

  for (const restarts of [false, true]) {
    const { id } = await owner.ok('POST', '/api/takeovers', { title: 'Cash only' });
    await expect(page.getByRole('alert')).toHaveText('Cash only');
    network.fail(FAULTS.badGateway);
    await owner.ok('DELETE', `/api/takeovers/${id}`);
    if (restarts) {
      await page.goto('about:blank');
      await openDisplay(page, owner);
    }
    await expect(page.getByRole('alert')).toHaveText('Cash only');
    network.restore();
    await expectShowing(page, item);
  }
});
