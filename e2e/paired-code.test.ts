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
