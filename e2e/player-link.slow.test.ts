import { newAccount, signUp } from '#server/testing/client.ts';
import { FAULTS, test } from './support/network.ts';
import {
  addAnnouncements,
  BOTH_HOSTS,
  counter,
  expectOnAir,
  expectPicture,
  onAir,
  openDisplay,
  tapSocket,
} from './support/player.ts';
import { expect } from './support/test.ts';

test(
  'finishes its item through a 502, plays on, and catches up',
  BOTH_HOSTS,
  async ({ page, owner, network }) => {
    const [a, b] = await addAnnouncements(owner, ['A', 'B'], { durationSeconds: 600 });
    await page.clock.install();
    await openDisplay(page, owner);
    await expectPicture(page, a);

    network.fail(FAULTS.badGateway);
    await expect.poll(() => network.requests.join()).toContain('transport=polling');
    await page.clock.fastForward(590_000);
    await expectOnAir(page, a);
    await page.clock.fastForward(10_000);
    await expectPicture(page, b);
    const slide = await onAir(page).elementHandle();

    await owner.addAnnouncement();
    network.restore();
    await expect(counter(page)).toHaveText('2 / 3');
    expect(await slide.evaluate((element) => element.isConnected)).toBe(true);
  },
);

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

test('asks for the time again when the first answer is lost', async ({ page, owner }) => {
  const scheduledDate = new Date().toISOString().slice(0, 10);
  const item = await owner.addAnnouncement({
    scheduleType: 'daily',
    scheduledDate,
    scheduledTime: '00:00',
  });
  let asked = 0;
  await page.routeWebSocket(/socket\.io/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((message) => {
      const isLost = String(message).includes('read-clock') && (asked += 1) === 1;
      if (!isLost) server.send(message);
    });
  });
  await page.clock.install({ time: 0 });
  await page.goto(`/display/${owner.key}`);
  await expectOnAir(page, item);
  expect(asked).toBeGreaterThan(1);
});
