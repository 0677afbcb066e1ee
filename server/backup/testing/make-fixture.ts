// Adds the fixture for the built product's data format: a backup, and what the API said of its data.
import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { io } from 'socket.io-client';
import { NEWEST_DATA_FORMAT } from '#server/migrations/migrate.ts';
import { batchOf } from '#shared/reports/plays/testing/batches.ts';
import { signUp } from '../../testing/client.ts';
import { eventually } from '../../testing/eventually.ts';
import { settled } from '../../testing/media.ts';
import { startProduct } from '../../testing/product.ts';
import { addFeed, addScreen, addShop } from '../../testing/screens.ts';
import { fixtureOf, readBack } from './fixture.ts';

const DAY_MS = 86_400_000;
const dateAt = (offsetDays) => new Date(Date.now() + offsetDays * DAY_MS).toJSON().slice(0, 10);

async function play(url, { token }, items) {
  const socket = io(url, { transports: ['websocket'], auth: { screenToken: token } });
  await once(socket, 'feed-changed');
  const shown = items.map(({ id, content }) => ({ id, title: content.title, type: content.type }));
  const batch = batchOf(Date.now() - DAY_MS, [...shown, shown[0]]);
  const { error } = await socket.emitWithAck('log-plays', batch);
  socket.close();
  if (error) throw new Error(error.message);
}

// Nothing here may end by the clock: the fixture is read for years.
async function fillBakery(owner) {
  const bread = await owner.addAnnouncement({ title: 'Pain du jour 🥖', theme: 'warm' });
  const breakfast = { scheduleType: 'daily', scheduledTime: '07:00', scheduledEndTime: '10:30' };
  await owner.addAnnouncement({ title: 'Breakfast', ...breakfast, weekdays: [1, 2, 3, 4, 5] });
  await owner.addAnnouncement(
    { title: 'Centenary', scheduleType: 'later', scheduledDate: '2098-06-01' },
    { expiresAt: '2098-07-01T00:00:00.000Z' },
  );
  await owner.addAnnouncement({ title: 'Not ready' }, { status: 'draft' });
  const video = await settled(owner, await owner.upload('h264-faststart.mp4'));
  const content = { type: 'video', title: 'Tour', videoFile: video.url };
  const tour = (await owner.ok('POST', owner.itemsPath, { content })).items.at(-1);

  const counter = await addFeed(owner);
  const { url: imageFile } = await owner.upload('transparent.png');
  const menu = { type: 'image', title: 'Menu', imageFile, fit: 'fill' };
  await owner.ok('POST', `/api/feeds/${counter.id}/items`, { content: menu });
  await owner.ok('POST', `/api/feeds/${counter.id}/items`, { content, status: 'paused' });

  const openingHours = [
    { weekday: 1, opens: '07:00', closes: '19:00' },
    { weekday: 6, opens: '18:00', closes: '01:00' },
  ];
  const { id: shopId } = await addShop(owner, { timeZone: 'Europe/London', openingHours });
  const placed = { shopId, feedId: counter.id, rotation: 90, isDarkWhenClosed: true };
  const screens = [await addScreen(owner), await addScreen(owner, { name: 'Till', ...placed })];
  await owner.ok('POST', '/api/takeovers', {
    title: 'Cash only',
    body: 'Sorry!',
    shopIds: [shopId],
  });
  await play(owner.url, screens[0], [bread, tour]);
  await eventually(async () => {
    if ((await owner.ok('GET', '/api/screens'))[0].online) throw new Error('Still online');
  });
  return screens;
}

async function fillSushiBar(owner) {
  await owner.addAnnouncement({ title: '本日のおすすめ', durationSeconds: 20 });
  await owner.ok('PATCH', `/api/feeds/${owner.feedId}`, { isPublic: false });
  return [await addScreen(owner, { name: '入口' })];
}

const product = await startProduct();
try {
  const businesses = [];
  for (const [businessName, email, timeZone, fill] of [
    ['Chez Amélie', 'bakery@example.com', 'Europe/Paris', fillBakery],
    ['寿司屋', 'sushi@example.com', 'Asia/Tokyo', fillSushiBar],
  ]) {
    const owner = await signUp(product.url, { businessName, email, timeZone });
    const tokens = (await fill(owner)).map(({ token }) => token);
    const keys = { email, password: owner.password, tokens, from: dateAt(-2), to: dateAt(0) };
    businesses.push({ keys, answers: await readBack(product.url, keys) });
  }

  const { archive, answers } = fixtureOf(NEWEST_DATA_FORMAT);
  const { exitCode, output } = await product.command('backup', resolve(archive));
  if (exitCode !== 0) throw new Error(output);
  await writeFile(answers, `${JSON.stringify(businesses, null, 2)}\n`);
  console.log(`Wrote ${archive} and ${answers}`);
} finally {
  await product.dispose();
}
