import { collectErrors } from './support/page-checks.ts';
import {
  forbidStorage,
  expectShowing,
  openLink,
  pairingCode,
  playsLogged,
} from './support/paired-tv.ts';
import { counter, countdown } from './support/player.ts';
import { expect, test } from './support/test.ts';

test('a secret link plays with no storage, reloads once, and says when it is revoked', async ({
  page,
  owner,
}) => {
  const item = await owner.addAnnouncement();
  const errors = await collectErrors(page);
  await forbidStorage(page);
  let loads = 0;
  page.on('load', () => (loads += 1));
  const screen = await openLink(page, owner, { name: 'Till' });
  await expectShowing(page, item);
  await expect(counter(page).or(countdown(page))).toHaveCount(0);
  await screen.expectReport({ itemId: item.id, downloads: { held: 0, isStreaming: true } });

  await screen.command('reload');
  await expect.poll(() => loads).toBe(2);
  expect(await playsLogged(owner)).toBeGreaterThan(0);
  await expectShowing(page, item);
  // The new page has been offered the reload again by the time that it runs a later command.
  await screen.command('identify');
  await expect(page.getByRole('heading', { name: 'Till' })).toBeVisible();

  await screen.remove();
  await expect(page.getByRole('alert')).toHaveText(
    'This secret link is wrong or has been revoked.',
  );
  await expect(page).toHaveURL('/screen');
  expect(loads).toBe(2);

  await owner.ok('POST', '/api/screens', {
    name: 'Door',
    code: await pairingCode(page).innerText(),
  });
  await expectShowing(page, item);
  await page.reload();
  await expect(page).toHaveTitle('Door · Screen');
  expect(errors).toEqual([]);
});

test('a screen stays paired when the server cannot check its token', async ({ page, owner }) => {
  const item = await owner.addAnnouncement();
  const refusals = [`44${JSON.stringify({ message: 'Later', data: { code: 'unavailable' } })}`];
  await page.routeWebSocket(/socket\.io/, (socket) => {
    const server = socket.connectToServer();
    // Socket.IO's packet 40 asks to connect, and 44 refuses.
    socket.onMessage((packet) => {
      if (String(packet).startsWith('40') && refusals.length > 0) socket.send(refusals.pop());
      else server.send(packet);
    });
  });
  await openLink(page, owner);
  await expectShowing(page, item);
  expect(refusals).toEqual([]);
});
