import { expect, test } from '@jest/globals';
import { addFeedNameKeys } from '#server/migrations/format-2/feeds.ts';
import { createClient, signUp } from '#server/testing/client.ts';
import { eventually } from '#server/testing/eventually.ts';
import { addFeed } from '#server/testing/screens.ts';
import { sharedServer } from '#server/testing/server.ts';
import { connectDisplay } from '#server/testing/sockets.ts';

const server = sharedServer();

const rename = (owner, { id }, name) => owner.request('PATCH', `/api/feeds/${id}`, { name });
const tryAdding = (owner, name) => owner.request('POST', '/api/feeds', { name });
const TAKEN = { status: 409, body: { error: { code: 'name-taken' } } };

test('a feed cannot take another’s name, whatever its case or spacing', async () => {
  const owner = await signUp(server.url);
  const [window, till] = [await addFeed(owner, 'Shop window'), await addFeed(owner, 'Till')];
  for (const name of ['Shop window', ' SHOP  WINDOW', 'shopwindow', 'main feed']) {
    expect(await tryAdding(owner, name)).toMatchObject(TAKEN);
    expect(await rename(owner, till, name)).toMatchObject(TAKEN);
  }
  expect((await rename(owner, window, 'Shop Window')).body.name).toBe('Shop Window');
  await rename(owner, window, 'Door');
  expect((await tryAdding(owner, 'Shop window')).status).toBe(201);
  expect((await tryAdding(await signUp(server.url), 'Till')).status).toBe(201);
});

test('of those who take one name at once, one gets it', async () => {
  const owner = await signUp(server.url);
  const feeds = [await addFeed(owner, 'One'), await addFeed(owner, 'Two')];
  const replies = await Promise.all([
    ...['Bar', 'bar', 'BAR'].map((name) => tryAdding(owner, name)),
    ...feeds.map((feed) => rename(owner, feed, 'B a r')),
  ]);
  expect(replies.filter(({ status }) => status < 300)).toHaveLength(1);
  expect(replies.filter(({ body }) => body.error?.code === 'name-taken')).toHaveLength(4);
});

test('feeds that already share a name stay editable, and the name counts as taken', async () => {
  const owner = await signUp(server.url);
  const twins = [await addFeed(owner, 'One'), await addFeed(owner, 'Two')];
  await server.db
    .collection('feeds')
    .updateMany(
      { _id: { $in: twins.map(({ id }) => id) } },
      { $set: { name: 'Twin' }, $unset: { nameKey: true } },
    );
  await addFeedNameKeys(server.db);
  for (const { id } of twins) {
    await owner.ok('PATCH', `/api/feeds/${id}`, { name: 'Twin', timeZone: 'Asia/Tokyo' });
  }
  expect(await tryAdding(owner, 'twin')).toMatchObject(TAKEN);
});

test('a business is found without its accents, unless that could mean another', async () => {
  const find = async (name) =>
    (await createClient(server.url).request('GET', `/api/display/${encodeURIComponent(name)}`))
      .body;
  const rosa = await signUp(server.url, { businessName: 'Rosa’s Café' });
  expect((await find('rosascafe')).id).toBe(rosa.feedId);
  const display = await connectDisplay(server.url, 'rosascafe');
  await rosa.addAnnouncement({ title: 'Live' });
  await eventually(() => expect(display.titles()).toEqual(['Live']));

  await signUp(server.url, { businessName: 'Rosa’s Cafè' });
  expect((await find('rosascafe')).error.code).toBe('business-not-found');
  expect((await find('rosascafé')).id).toBe(rosa.feedId);

  const plain = await signUp(server.url, { businessName: 'Rosas Cafe' });
  expect((await find('rosascafe')).id).toBe(plain.feedId);
  await plain.ok('PATCH', `/api/feeds/${plain.feedId}`, { isPublic: false });
  await expect(connectDisplay(server.url, 'rosascafe')).rejects.toMatchObject({
    code: 'feed-not-public',
  });
});

test('no index has a collation, which another build of MongoDB would refuse', async () => {
  const collections = await server.db.collections();
  const indexes = (await Promise.all(collections.map((each) => each.indexes()))).flat();
  expect(indexes.map(({ name }) => name)).toContain('plainKey_1');
  expect(indexes.filter(({ collation }) => collation)).toEqual([]);
});
