// What real players add to the reports.
import { FAULTS, test } from './support/network.ts';
import {
  expectShowing,
  openLink,
  pairingCode,
  playsLogged,
  whatIsStored,
} from './support/paired-tv.ts';
import { expect } from './support/test.ts';

test('a screen that is removed while offline hands in its plays, even after a reload', async ({
  page,
  owner,
  network,
}) => {
  const item = await owner.addAnnouncement();
  await page.clock.install();
  const screen = await openLink(page, owner);
  await expectShowing(page, item);
  await screen.expectReport({ itemId: item.id });
  network.fail(FAULTS.badGateway);
  await page.clock.runFor(40_000);
  await screen.remove();
  const before = await playsLogged(owner);

  await page.route('**/api/plays', (route) => route.fulfill({ body: 'Sign in to our Wi-Fi' }));
  const firstTry = page.waitForResponse('**/api/plays');
  network.restore();
  await firstTry;
  await expect(pairingCode(page)).toBeVisible();
  await page.unroute('**/api/plays');
  await page.reload();

  await expect.poll(() => whatIsStored(page)).toEqual({ records: 0, notes: [] });
  expect(await playsLogged(owner)).toBeGreaterThanOrEqual(before + 3);
});
