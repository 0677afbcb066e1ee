import { expect, test } from '@jest/globals';
import { createClient, signUp } from '#server/testing/client.ts';
import { eventually } from '#server/testing/eventually.ts';
import { addFeed, addScreen, addShop } from '#server/testing/screens.ts';
import { sharedServer } from '#server/testing/server.ts';
import { connectDisplay, connectEditor, connectScreen } from '#server/testing/sockets.ts';

const server = sharedServer();

test('a new feed is for paired screens only, and editors hear of its coming and going', async () => {
  const owner = await signUp(server.url, { timeZone: 'Europe/Paris' });
  const [editor, display] = [
    await connectEditor(owner),
    await connectDisplay(server.url, owner.key),
  ];
  const listed = [];
  editor.socket.on('feeds-listed', (ids) => listed.push(ids));

  const feed = await addFeed(owner, 'Aardvark');
  expect(feed).toMatchObject({
    isMain: false,
    isPublic: false,
    timeZone: 'Europe/Paris',
    items: [],
  });
  expect((await owner.ok('GET', '/api/feeds')).map(({ id }) => id)).toEqual([
    owner.feedId,
    feed.id,
  ]);
  expect((await owner.request('PATCH', `/api/feeds/${feed.id}`, { isPublic: true })).status).toBe(
    400,
  );

  await owner.ok('PATCH', `/api/feeds/${feed.id}`, { name: 'Renamed' });
  await eventually(() => expect(editor.feeds.at(-1).name).toBe('Renamed'));
  await owner.ok('DELETE', `/api/feeds/${feed.id}`);
  await eventually(() => expect(listed.at(-1)).toEqual([owner.feedId]));
  expect(display.feeds.map(({ id }) => id)).toEqual([owner.feedId]);
});

test('making the main feed private takes it from anonymous viewers, and not from screens', async () => {
  const owner = await signUp(server.url);
  const display = await connectDisplay(server.url, owner.key);
  const screen = await connectScreen(server.url, (await addScreen(owner)).token);

  const told = new Promise((done) => display.socket.once('feed-withdrawn', done));
  await owner.ok('PATCH', `/api/feeds/${owner.feedId}`, { isPublic: false });
  expect(await told).toBe('feed-not-public');
  await owner.addAnnouncement({ title: 'Staff only' });
  await eventually(() => expect(screen.titles()).toEqual(['Staff only']));

  await eventually(() => expect(display.socket.connected).toBe(false));
  expect(display.feeds).toHaveLength(1);
  const refusal = { code: 'feed-not-public' };
  await expect(connectDisplay(server.url, owner.key)).rejects.toMatchObject(refusal);
  expect(
    (await createClient(server.url).request('GET', `/api/display/${owner.key}`)).body.error,
  ).toMatchObject(refusal);

  await owner.ok('PATCH', `/api/feeds/${owner.feedId}`, { isPublic: true });
  expect((await connectDisplay(server.url, owner.key)).titles()).toEqual(['Staff only']);
});

test('a copy is an item of its own, whose times read the same in its feed’s zone', async () => {
  const owner = await signUp(server.url);
  const tokyo = await owner.ok('POST', '/api/feeds', { name: 'Tokyo', timeZone: 'Asia/Tokyo' });
  const item = await owner.addAnnouncement(
    { title: 'Offer' },
    { status: 'paused', expiresAt: '2199-01-15T17:00:00Z' },
  );
  const copy = (itemId) =>
    owner.request('POST', `${owner.itemsPath}/${itemId}/copy`, { feedId: tokyo.id });

  const [made] = (await copy(item.id)).body.items;
  expect(made).toMatchObject({
    status: 'paused',
    expiresAt: '2199-01-15T08:00:00.000Z',
    content: { title: 'Offer' },
  });
  expect(made.id).not.toBe(item.id);

  await owner.remove(item.id);
  expect((await owner.ok('GET', '/api/feeds'))[1].items).toEqual([made]);
  expect((await copy(item.id)).body.error.code).toBe('item-not-found');
});

test('a business’s new time zone moves the feeds and shops that shared the old one', async () => {
  const owner = await signUp(server.url);
  await owner.ok('POST', '/api/feeds', { name: 'Tokyo', timeZone: 'Asia/Tokyo' });
  await addShop(owner, { timeZone: 'Asia/Tokyo' });
  await owner.ok('PATCH', '/api/business', { timeZone: 'Europe/Paris' });

  for (const path of ['/api/feeds', '/api/shops']) {
    expect((await owner.ok('GET', path)).map(({ timeZone }) => timeZone)).toEqual([
      'Europe/Paris',
      'Asia/Tokyo',
    ]);
  }
});

test('a feed keeps its own zone when the business passes through it, until it is given up', async () => {
  const owner = await signUp(server.url, { timeZone: 'Asia/Calcutta' });
  const { id } = await owner.ok('POST', '/api/feeds', { name: 'Tokyo', timeZone: 'Asia/Tokyo' });
  async function zonesAfterMoveTo(timeZone) {
    await owner.ok('PATCH', '/api/business', { timeZone });
    return (await owner.ok('GET', '/api/feeds')).map((feed) => feed.timeZone);
  }

  await zonesAfterMoveTo('Asia/Tokyo');
  expect(await zonesAfterMoveTo('Asia/Calcutta')).toEqual(['Asia/Calcutta', 'Asia/Tokyo']);
  await owner.ok('PATCH', `/api/feeds/${id}`, { timeZone: 'Asia/Kolkata' });
  expect(await zonesAfterMoveTo('Europe/Paris')).toEqual(['Europe/Paris', 'Europe/Paris']);
});
