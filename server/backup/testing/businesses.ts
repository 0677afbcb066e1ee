import { once } from 'node:events';
import { io } from 'socket.io-client';
import { TYPEFACE_IDS } from '#shared/brand/typefaces.ts';
import { batchOf } from '#shared/reports/plays/testing/batches.ts';
import { signUp } from '../../testing/client.ts';
import { eventually } from '../../testing/eventually.ts';
import { settled } from '../../testing/media.ts';
import { addFeed, addScreen, addShop } from '../../testing/screens.ts';
import { addBoard, addKiosk, addProduct, firstShop, markSoldOut } from '../../testing/shop.ts';
import { addStaff } from '../../testing/staff.ts';
import { readBack } from './fixture.ts';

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

async function fillCatalogue(owner, home, market) {
  await owner.ok('PATCH', '/api/catalogue', { currency: { code: 'EUR', locale: 'de-DE' } });
  const add = (name, group, fields = {}) => addProduct(owner, { name, group, ...fields });
  const { url: image } = await owner.upload('plain.jpg');
  const steak = await add('Rumpsteak', 'Rind', { unit: 'kg', priceCents: 4290, image });
  const sausage = await add('Weißwurst', 'Wurst', { allergens: ['Senf', 'Sellerie'] });
  const ham = await add('Schinken', 'Wurst', {
    unit: '100g',
    description: 'Über Buche geräuchert',
  });
  const salad = await add('Krautsalat', '$ 1.50 Ecke');
  const goose = await add('Gans', 'Weihnachten');

  await owner.ok('PATCH', `/api/shops/${market}/products/${steak.id}`, { priceCents: 4490 });
  await owner.ok('PATCH', `/api/shops/${market}/products/${ham.id}`, { priceCents: 320 });
  await markSoldOut(owner, market, ham.id);
  await owner.ok('PATCH', `/api/products/${salad.id}`, { soldOut: true });
  await markSoldOut(owner, home, salad.id, false);

  await addBoard(owner, { title: 'Alles' });
  await addBoard(owner, { title: 'Theke', groups: ['wurst', 'Rind', 'Wild'] });
  await addBoard(owner, { title: 'Fest', groups: ['Weihnachten'] });
  for (const [title, { id }] of Object.entries({ Schinken: ham, Salat: salad, Gans: goose }))
    await owner.addAnnouncement({ title, productId: id });
  await owner.ok('POST', '/api/catalogue/rename-group', { from: 'Wurst', to: 'Wurst & Schinken' });
  await owner.ok('DELETE', `/api/products/${goose.id}`);
  // Feeds take up the catalogue's changes a moment later.
  await eventually(async () => {
    if (!(await owner.feed()).items.at(-1).stock) throw new Error('Still on sale');
  });
  return { steak, sausage };
}

async function fillButcher(owner) {
  const [{ id: home }, { id: market }] = [await firstShop(owner), await addShop(owner)];
  const { steak, sausage } = await fillCatalogue(owner, home, market);

  const kiosk = await addKiosk(owner, { shopId: market });
  const lines = [
    { productId: steak.id, quantity: 750 },
    { productId: sausage.id, quantity: 4 },
  ];
  for (const status of [undefined, 'ready', 'preparing', 'cancelled']) {
    const { body } = await kiosk.order(lines.slice(status === 'ready' ? 1 : 0));
    if (status) await owner.ok('PATCH', `/api/orders/${body.id}`, { from: 'new', status });
  }
  await addStaff(owner, 'counter', market);
  await owner.ok('POST', '/api/tokens', { name: 'Kasse' });
  return [await addScreen(owner), await addScreen(owner, { shopId: market }), kiosk];
}

async function fillDeli(owner) {
  const { url: logo } = await owner.upload('transparent.png');
  const brand = { logo, color: '#fff3a3', accentColor: '#7a1f2b', typeface: TYPEFACE_IDS.at(-1) };
  await owner.ok('PATCH', '/api/business', { language: 'de', isSelling: true, brand });
  await owner.ok('PATCH', '/api/account', { language: 'es' });
  const { id: shopId } = await addShop(owner, { language: 'fr', secondLanguage: 'de' });
  const allergens = ['Senf', 'May contain nuts', 'Weizen'];
  await addProduct(owner, { name: 'Pastete', allergens, translations: { fr: { name: 'Pâté' } } });
  await owner.addAnnouncement({
    title: 'Heute frisch',
    translations: { fr: { title: 'Frais du jour' } },
  });
  return [await addScreen(owner, { shopId })];
}

/** With what the released build cannot store. */
export const NEWER_BUSINESSES = [['Feinkost Rhein', 'deli@example.com', 'Europe/Berlin', fillDeli]];

/** Gives a server businesses with every kind of data. Says how to read each, and what it held. */
export async function addBusinesses(url, butchersZone = 'Europe/Berlin', more = []) {
  const businesses = [];
  for (const [businessName, email, timeZone, fill] of [
    ['Chez Amélie', 'bakery@example.com', 'Europe/Paris', fillBakery],
    ['寿司屋', 'sushi@example.com', 'Asia/Tokyo', fillSushiBar],
    ['Metzgerei Groß', 'butcher@example.com', butchersZone, fillButcher],
    ...more,
  ] as const) {
    const owner = await signUp(url, { businessName, email, timeZone });
    const tokens = (await fill(owner)).map(({ token }) => token);
    const keys = { email, password: owner.password, tokens, from: dateAt(-2), to: dateAt(0) };
    businesses.push({ keys, answers: await readBack(url, keys) });
  }
  return businesses;
}
