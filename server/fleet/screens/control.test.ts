import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { createClient, signUp } from '#server/testing/client.ts';
import { eventually } from '#server/testing/eventually.ts';
import { addFeed, addScreen, addShop } from '#server/testing/screens.ts';
import { sharedServer, startServer } from '#server/testing/server.ts';
import { connectDisplay, connectScreen } from '#server/testing/sockets.ts';

const server = sharedServer();
let twin;

// Screens connect to a second server, so each change has to reach them through the database.
beforeAll(async () => {
  twin = await startServer({ MONGODB_URI: server.config.MONGODB_URI });
});
afterAll(() => twin.close());

async function liveScreen(owner, fields = {}) {
  const { id, token } = await addScreen(owner, fields);
  return { id, token, ...(await connectScreen(twin.url, token)) };
}

const takeoverTitles = (screen) => screen.setup().takeovers.map(({ title }) => title);

test.each(['shopId', 'feedId'])(
  'a screen whose %s has gone falls back on the first',
  async (field) => {
    const owner = await signUp(server.url);
    await owner.addAnnouncement({ title: 'Main' });
    const usual = await liveScreen(owner);
    const { id, token } = await addScreen(owner);
    await server.db.collection('screens').updateOne({ _id: id }, { $set: { [field]: 'gone' } });

    const screen = await connectScreen(twin.url, token);
    expect(screen.setup().shopId).toBe(usual.setup().shopId);
    expect(screen.titles()).toEqual(['Main']);
  },
);

test('a screen gets the schedule ahead, but no drafts or account data', async () => {
  const owner = await signUp(server.url);
  const screen = await liveScreen(owner);
  await owner.addAnnouncement({ title: 'Draft' }, { status: 'draft' });
  await owner.addAnnouncement({
    title: 'Ahead',
    scheduleType: 'later',
    scheduledDate: '2199-01-01',
  });

  await eventually(() => expect(screen.titles()).toEqual(['Ahead']));
  expect(JSON.stringify([screen.feeds, screen.setup()])).not.toMatch(/Draft|@|businessId/);
});

test('new settings reach the screen, which then follows its new feed and not the old', async () => {
  const owner = await signUp(server.url);
  const [screen, feed] = [await liveScreen(owner), await addFeed(owner)];
  const openingHours = [{ weekday: 1, opens: '09:00', closes: '17:00' }];
  const shop = await addShop(owner);

  await owner.ok('PATCH', `/api/screens/${screen.id}`, {
    feedId: feed.id,
    shopId: shop.id,
    isDarkWhenClosed: true,
  });
  await eventually(() => expect(screen.feeds.at(-1).id).toBe(feed.id));
  await owner.ok('PATCH', `/api/shops/${shop.id}`, { openingHours, timeZone: 'Asia/Tokyo' });
  await eventually(() =>
    expect(screen.setup()).toMatchObject({
      isDarkWhenClosed: true,
      shop: { openingHours, timeZone: 'Asia/Tokyo' },
    }),
  );

  await owner.addAnnouncement({ title: 'On the old feed' });
  await owner.ok('POST', `/api/feeds/${feed.id}/items`, {
    content: await owner.announcement({ title: 'New' }),
  });
  await eventually(() => expect(screen.titles()).toEqual(['New']));
  expect(JSON.stringify(screen.feeds)).not.toContain('On the old feed');
});

test('a command is granted to one page only, however often it or a reloaded page asks', async () => {
  const owner = await signUp(server.url);
  const screen = await liveScreen(owner);
  await owner.ok('POST', `/api/screens/${screen.id}/actions`, { kind: 'reload' });
  await eventually(() => expect(screen.setup().commands).toMatchObject([{ kind: 'reload' }]));

  const commandId = screen.setup().commands[0].id;
  const claim = async ({ socket }, pageId) =>
    (await socket.emitWithAck('claim-command', { commandId, pageId })).result;
  expect(await claim(await liveScreen(owner), 'another-screen')).toBe(false);
  expect([await claim(screen, 'first'), await claim(screen, 'first')]).toEqual([true, true]);
  expect(await claim(await connectScreen(server.url, screen.token), 'reloaded')).toBe(false);
});

test('an action on a shop reaches its screens and no others', async () => {
  const owner = await signUp(server.url);
  const [shop, feed] = [await addShop(owner), await addFeed(owner)];
  const elsewhere = await liveScreen(owner);
  const inShop = [
    await liveScreen(owner, { shopId: shop.id }),
    await liveScreen(owner, { shopId: shop.id }),
  ];
  const act = (action) => owner.ok('POST', `/api/shops/${shop.id}/actions`, action);

  expect(await act({ kind: 'identify' })).toEqual({ screens: 2 });
  await act({ kind: 'change-feed', feedId: feed.id });
  for (const screen of inShop) {
    await eventually(() => expect(screen.feeds.at(-1).id).toBe(feed.id));
    expect(screen.setup().commands).toMatchObject([{ kind: 'identify' }]);
  }
  expect(elsewhere.setup()).toMatchObject({ commands: [], feedId: owner.feedId });
});

test('a takeover reaches its shops, also screens that connect later, until it is ended', async () => {
  const owner = await signUp(server.url);
  const shop = await addShop(owner);
  const [first, second] = [await liveScreen(owner), await liveScreen(owner, { shopId: shop.id })];

  const local = await owner.ok('POST', '/api/takeovers', {
    title: 'Closed early',
    shopIds: [shop.id],
    minutes: 30,
  });
  expect(Date.parse(local.expiresAt) - Date.parse(local.startedAt)).toBe(30 * 60_000);
  const recall = await owner.ok('POST', '/api/takeovers', { title: 'Recall' });
  await eventually(() =>
    expect([first, second].map(takeoverTitles)).toEqual([['Recall'], ['Recall', 'Closed early']]),
  );
  expect(takeoverTitles(await liveScreen(owner))).toEqual(['Recall']);

  await owner.ok('DELETE', `/api/takeovers/${recall.id}`);
  await eventually(() =>
    expect([first, second].map(takeoverTitles)).toEqual([[], ['Closed early']]),
  );
});

test('a shop or a feed that has screens cannot be removed, nor can the first of each', async () => {
  const owner = await signUp(server.url);
  const [shop, feed] = [await addShop(owner), await addFeed(owner)];
  const [firstShop] = await owner.ok('GET', '/api/shops');
  const { id } = await addScreen(owner, { shopId: shop.id, feedId: feed.id });
  const statusesOf = (...paths) =>
    Promise.all(paths.map(async (path) => (await owner.request('DELETE', `/api/${path}`)).status));

  expect(await statusesOf(`shops/${firstShop.id}`, `feeds/${owner.feedId}`)).toEqual([409, 409]);
  expect(await statusesOf(`shops/${shop.id}`, `feeds/${feed.id}`)).toEqual([409, 409]);
  await owner.ok('DELETE', `/api/screens/${id}`);
  expect(await statusesOf(`shops/${shop.id}`, `feeds/${feed.id}`)).toEqual([200, 200]);
});

test('another business’s ids are refused everywhere, and a visitor altogether', async () => {
  const [owner, rival] = [await signUp(server.url), await signUp(server.url)];
  const [shop, feed, item] = [
    await addShop(owner),
    await addFeed(owner),
    await owner.addAnnouncement(),
  ];
  const screen = await addScreen(owner, { shopId: shop.id });
  const takeover = await owner.ok('POST', '/api/takeovers', { title: 'Mine' });
  const [own, ownItem] = [await addScreen(rival), await rival.addAnnouncement()];
  const everything = () =>
    Promise.all(
      ['screens', 'shops', 'feeds', 'takeovers'].map((name) => owner.ok('GET', `/api/${name}`)),
    );
  const before = await everything();

  for (const [method, path, body] of [
    ['POST', 'screens', { name: 'x', feedId: feed.id }],
    ['POST', 'screens', { name: 'x', shopId: shop.id }],
    ['PATCH', `screens/${own.id}`, { feedId: feed.id }],
    ['PATCH', `screens/${own.id}`, { shopId: shop.id }],
    ['POST', `screens/${own.id}/actions`, { kind: 'change-feed', feedId: feed.id }],
    ['PATCH', `screens/${screen.id}`, { name: 'x' }],
    ['POST', `screens/${screen.id}/link`],
    ['POST', `screens/${screen.id}/actions`, { kind: 'reload' }],
    ['DELETE', `screens/${screen.id}`],
    ['PATCH', `shops/${shop.id}`, { name: 'x' }],
    ['POST', `shops/${shop.id}/actions`, { kind: 'reload' }],
    ['DELETE', `shops/${shop.id}`],
    ['POST', 'takeovers', { title: 'x', shopIds: [shop.id] }],
    ['DELETE', `takeovers/${takeover.id}`],
    ['PATCH', `feeds/${feed.id}`, { name: 'x' }],
    ['DELETE', `feeds/${feed.id}`],
    ['POST', `feeds/${owner.feedId}/items/${item.id}/copy`, { feedId: rival.feedId }],
    ['POST', `feeds/${rival.feedId}/items/${ownItem.id}/copy`, { feedId: feed.id }],
  ]) {
    const replies = [rival, createClient(server.url)].map((who) =>
      who.request(method, `/api/${path as string}`, body),
    );
    const statuses = (await Promise.all(replies)).map(({ status }) => status);
    expect([method, path, statuses]).toEqual([method, path, [404, 401]]);
  }
  expect(await everything()).toEqual(before);
});

test('a display with no token cannot report or claim', async () => {
  const owner = await signUp(server.url);
  const { socket } = await connectDisplay(server.url, owner.key);
  for (const event of ['report', 'claim-command']) {
    expect((await socket.emitWithAck(event, {})).error.code).toBe('screen-token-invalid');
  }
});
