import { newAccount, signUp } from '#server/testing/client.ts';
import { addAnnouncements, counter, expectOnAir, onAir, openDisplay } from './support/player.ts';
import { expect, test } from './support/test.ts';

/** Passes the page's socket through, and lets a test send it Socket.IO packets as the server. */
async function tapSocket(page) {
  let current;
  await page.routeWebSocket(/socket\.io/, (socket) => {
    current = socket;
    socket.connectToServer();
  });
  return {
    sendFeed: (feed) => current.send(`42${JSON.stringify(['feed-changed', feed])}`),
    disconnect: () => current.send('41'),
  };
}

test('plays on while the server is away, then catches up', async ({ page, owner, product }) => {
  const [a, b] = await addAnnouncements(owner, ['A', 'B'], { durationSeconds: 3 });
  await openDisplay(page, owner);
  await expectOnAir(page, b);
  const player = await page.getByRole('region').elementHandle();

  await product.stop();
  try {
    for (const item of [a, b]) await expectOnAir(page, item);
    await expect(onAir(page).locator('img')).not.toHaveJSProperty('naturalWidth', 0);
  } finally {
    await product.start();
  }

  await owner.addAnnouncement();
  await expect(counter(page)).toContainText('/ 3');
  expect(await player.evaluate((element) => element.isConnected)).toBe(true);
});

test('starts by itself once a business of that name exists', async ({ page, product }) => {
  const account = newAccount();
  await page.goto(`/display/${account.businessName}`);
  await expect(page.getByRole('alert')).toContainText('Business not found');

  const owner = await signUp(product.url, account);
  await expectOnAir(page, await owner.addAnnouncement());
});

test('reports a server that it cannot reach, and recovers by polling', async ({ page, owner }) => {
  const item = await owner.addAnnouncement();
  await page.addInitScript(() => {
    // As behind a proxy that lets no WebSocket through.
    window.WebSocket = class extends WebSocket {
      constructor() {
        super(`ws://${location.host}/not-upgraded`);
      }
    };
  });
  await page.route(/socket\.io/, (route) => route.abort());
  await openDisplay(page, owner);
  await expect(page.getByRole('alert')).toContainText('Failed to load feed');

  await page.unrouteAll();
  await expectOnAir(page, item);
});

test('returns after the server drops it, and takes a lower revision', async ({ page, owner }) => {
  const item = await owner.addAnnouncement({ title: 'From the backup' });
  const feed = await owner.feed();
  const socket = await tapSocket(page);
  await openDisplay(page, owner);
  await expectOnAir(page, item);

  const newer = { ...item, content: { ...item.content, title: 'Since lost' } };
  socket.sendFeed({ ...feed, revision: 1000, items: [newer] });
  await expect(onAir(page)).toContainText('Since lost');
  socket.disconnect();
  await expect(onAir(page)).toContainText('From the backup');
});

test('plays through snapshots and items that it cannot read', async ({ page, owner }) => {
  const item = await owner.addAnnouncement({ durationSeconds: 3600 });
  const feed = await owner.feed();
  const socket = await tapSocket(page);
  await openDisplay(page, owner);
  await expectOnAir(page, item);

  const unknown = { ...item, id: 'unknown', content: { type: 'hologram' } };
  socket.sendFeed(null);
  socket.sendFeed({ ...feed, revision: 2000, items: 'none' });
  socket.sendFeed({ ...feed, revision: 1000, items: [unknown, item, { ...item, id: 'copy' }] });
  await expect(counter(page)).toHaveText('1 / 2');
  await expectOnAir(page, item);
});
