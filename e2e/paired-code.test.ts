import { addScreen } from '#server/testing/screens.ts';
import { FAULTS, test } from './support/network.ts';
import { expectShowing, pairingCode } from './support/paired-tv.ts';
import { expect } from './support/test.ts';

test('a code outlasts a reload and an outage, is renewed, and pairs', async ({
  page,
  owner,
  network,
  baseURL,
}) => {
  const item = await owner.addAnnouncement();
  const trouble = page.getByText('This screen keeps trying');
  /** Skips the page's waits between attempts, until something comes of one. */
  const hurryUntil = (locator) =>
    expect(async () => {
      await page.clock.fastForward(2000);
      await expect(locator).toBeVisible({ timeout: 200 });
    }).toPass({ intervals: [0] });

  await page.clock.install();
  network.faults.set('/api/pairings', (response) => response.writeHead(429).end());
  await page.goto('/screen');
  await expect(trouble).toBeVisible();
  network.faults.clear();
  await hurryUntil(pairingCode(page));
  const first = await pairingCode(page).innerText();
  await expect(page.getByText(`${baseURL}/screens`)).toBeVisible();
  await expect(page.getByRole('img', { name: 'QR code' })).toBeVisible();

  await page.reload();
  await expect(pairingCode(page)).toHaveText(first);
  network.fail(FAULTS.portal);
  await hurryUntil(trouble);
  await expect(pairingCode(page)).toHaveText(first);

  network.faults.set('/api/pairings/current', (response) => {
    network.faults.clear();
    response.end(JSON.stringify({ status: 'expired' }));
  });
  network.restore();
  await hurryUntil(pairingCode(page).filter({ hasNotText: first }));

  const code = await pairingCode(page).innerText();
  await owner.ok('POST', '/api/screens', { name: 'Window', code });
  await expectShowing(page, item);
  await expect(page).toHaveURL('/screen');
  await page.reload();
  await expectShowing(page, item);
});

test('a screen stays paired when its browser deletes all that scripts have stored', async ({
  page,
  context,
  owner,
  baseURL,
}) => {
  const item = await owner.addAnnouncement();
  const devTools = await context.newCDPSession(page);
  async function restartAsWebKitLeavesIt() {
    await page.goto('about:blank');
    const storageTypes = 'local_storage,indexeddb,service_workers,cache_storage';
    await devTools.send('Storage.clearDataForOrigin', { origin: baseURL, storageTypes });
    await page.goto('/screen');
  }
  await page.goto('/screen');
  const { id } = await addScreen(owner, { code: await pairingCode(page).innerText() });
  await expectShowing(page, item);

  // As for a screen that was paired before there was a cookie.
  await context.clearCookies();
  await page.reload();
  await expect.poll(() => context.cookies()).toHaveLength(1);
  await page.goto('about:blank');
  await page.goto(`/screen#${(await addScreen(owner, { name: 'Visiting' })).token}`);
  await expect(page).toHaveTitle('Visiting · Screen');

  await restartAsWebKitLeavesIt();
  await expect(page).toHaveTitle('Window · Screen');
  await expectShowing(page, item);
  await owner.ok('DELETE', `/api/screens/${id}`);
  await restartAsWebKitLeavesIt();

  await addScreen(owner, { name: 'Door', code: await pairingCode(page).innerText() });
  await expect(page).toHaveTitle('Door · Screen');
  await restartAsWebKitLeavesIt();
  await expect(page).toHaveTitle('Door · Screen');
});
