import { expect, test } from '@jest/globals';
import { followTopic } from '#client/data/follow.ts';
import { signUp } from '#server/testing/client.ts';
import { eventually } from '#server/testing/eventually.ts';
import { addLayout } from '#server/testing/layouts.ts';
import { addFeed, addScreen, addShop, addWall, reportOn } from '#server/testing/screens.ts';
import { screenOf } from '#server/testing/screens.ts';
import { sharedServer } from '#server/testing/server.ts';
import { connectEditor, connectScreen } from '#server/testing/sockets.ts';
import { addStaff } from '#server/testing/staff.ts';

const server = sharedServer();

async function start() {
  const owner = await signUp(server.url);
  const side = await addFeed(owner, 'Side');
  return { owner, side, layout: await addLayout(owner, [owner.feedId, side.id]) };
}

const patch = (member, { id }, body) => member.request('PATCH', `/api/screens/${id}`, body);
const historyOf = async (owner) => JSON.stringify(await owner.ok('GET', '/api/history'));

test('a layout covers the feed until it is taken off, or a feed is chosen', async () => {
  const { owner, side, layout } = await start();
  const screen = await addScreen(owner, { layoutId: layout.id });
  const pickup = await addScreen(owner, { role: 'pickup', layoutId: layout.id });
  const act = (body) => owner.ok('POST', `/api/screens/${screen.id}/actions`, body);
  const { feedId } = owner;

  for (const [change, expected] of [
    [() => patch(owner, screen, { name: 'Door' }), { feedId, layoutId: layout.id }],
    [() => patch(owner, screen, { feedId }), { feedId, layoutId: null }],
    [() => act({ kind: 'change-layout', layoutId: layout.id }), { feedId, layoutId: layout.id }],
    [() => act({ kind: 'change-feed', feedId: side.id }), { feedId: side.id, layoutId: null }],
    [() => patch(owner, screen, { feedId, layoutId: layout.id }), { feedId, layoutId: layout.id }],
    [() => patch(owner, screen, { layoutId: null }), { feedId, layoutId: null }],
  ] as const) {
    await change();
    expect(await screenOf(owner, screen.id)).toMatchObject(expected);
  }
  await patch(owner, pickup, { feedId: side.id });
  expect((await screenOf(owner, pickup.id)).layoutId).toBe(layout.id);
  expect(await historyOf(owner)).toMatch(/Took the layout off .*“Door” the layout “Lobby”/);
});

test('refuses another business’s layout, a kiosk, and one beyond a manager', async () => {
  const [{ owner, side, layout }, other] = [await start(), await start()];
  const [screen, kiosk] = [await addScreen(owner), await addScreen(owner, { role: 'kiosk' })];
  const { shopId } = await screenOf(owner, screen.id);
  const manager = await addStaff(owner, 'manager');
  const tries = (member, target, layoutId, role = 'display') =>
    Promise.all([
      patch(member, target, { name: 'Lost', layoutId }),
      member.request('POST', '/api/screens', { name: 'New', role, layoutId }),
      member.request('POST', `/api/shops/${shopId}/actions`, { kind: 'change-layout', layoutId }),
    ]).then((replies) => replies.map(({ status }) => status));

  expect(await tries(owner, screen, other.layout.id)).toEqual([404, 404, 404]);
  expect(await tries(manager, screen, layout.id)).toEqual([403, 403, 403]);
  expect((await patch(manager, screen, { feedId: side.id })).status).toBe(403);
  expect(await tries(owner, kiosk, layout.id, 'kiosk')).toEqual([400, 400, 200]);
  expect(await owner.ok('GET', '/api/screens')).toMatchObject([
    { name: 'Window', layoutId: layout.id },
    { name: 'Window', layoutId: null },
  ]);

  // Their shop has it now, and so plays its feeds.
  const second = await addScreen(manager, { layoutId: layout.id });
  expect((await patch(manager, second, { feedId: side.id })).status).toBe(200);
});

test('a layout that a screen has is never removed, even at the same instant', async () => {
  const { owner, layout } = await start();
  const screen = await addScreen(owner, { layoutId: layout.id });
  const refused = await owner.request('DELETE', `/api/layouts/${layout.id}`);
  expect([refused.status, JSON.stringify(refused.body)]).toEqual([
    409,
    expect.stringContaining('The screen “Window” has this layout.'),
  ]);

  for (let round = 0; round < 5; round += 1) {
    const { id } = await addLayout(owner, [owner.feedId], { name: `Round ${round}` });
    const replies = await Promise.all([
      patch(owner, screen, { layoutId: id }),
      owner.request('DELETE', `/api/layouts/${id}`),
    ]);
    expect(replies.filter(({ status }) => status < 300)).toHaveLength(1);
  }
});

test('a feed that is only kept under a layout can be removed, and gives way to the layout’s', async () => {
  const { owner, side } = await start();
  const layout = await addLayout(owner, [{ shows: 'calls' }, side.id]);
  const numbers = await addLayout(owner, [{ shows: 'calls' }], { name: 'Numbers' });
  const old = await addFeed(owner, 'Old');
  const screens = [
    await addScreen(owner, { layoutId: layout.id }),
    await addScreen(owner, { feedId: old.id, layoutId: layout.id }),
    await addScreen(owner, { feedId: old.id, layoutId: numbers.id }),
  ];
  await owner.ok('DELETE', `/api/feeds/${old.id}`);
  const stored = screens.map(({ id }) => server.db.collection('screens').findOne({ _id: id }));
  expect(await Promise.all(stored)).toMatchObject([
    { feedId: side.id, layoutId: layout.id },
    { feedId: side.id, layoutId: layout.id },
    { feedId: owner.feedId, layoutId: numbers.id },
  ]);
});

test('an unknown kind of action is refused in the words that programs know', async () => {
  const owner = await signUp(server.url);
  const { id } = await addScreen(owner);
  const { body } = await owner.request('POST', `/api/screens/${id}/actions`, { kind: 'dance' });
  expect(body.error.message).toBe('The kind must be identify, reload or change-feed.');
});

test('an editor of one zone’s feed gets its receipts, and learns nothing of the rest', async () => {
  const { owner, side, layout } = await start();
  await addScreen(owner, { layoutId: layout.id });
  await addScreen(owner, { name: 'Office' });
  const editor = await addStaff(
    owner,
    'editor',
    undefined,
    {},
    { feedIds: [side.id], shopIds: [] },
  );
  const { socket } = await connectEditor(editor, {}, { patches: true });
  let receipts;
  followTopic(socket, 'receipts', {}, (value) => (receipts = value));

  const offline = { screenCount: 1, screens: [{ name: 'Window', shopName: expect.any(String) }] };
  const feeds = [{ id: side.id, revision: expect.any(Number), deliveries: { offline } }];
  await eventually(() => expect(receipts).toEqual({ screenCount: 1, feeds }));
  expect(await editor.ok('GET', '/api/layouts')).toEqual([]);
  for (const path of [`/api/layouts/${layout.id}`, '/api/screens', '/api/plays?days=1'])
    expect((await editor.request('GET', path)).status).toBe(403);
});

test('a change for a whole shop says what it changed and what it left out', async () => {
  const { owner, side, layout } = await start();
  const { id: shopId } = await addShop(owner);
  const add = (fields = {}) => addScreen(owner, { shopId, ...fields });
  await addScreen(owner);
  await add();
  await add({ layoutId: layout.id });
  await add({ role: 'kiosk' });
  await add({ role: 'pickup', layoutId: layout.id });
  await addWall(owner, [await add(), await add()]);
  const act = (body) => owner.ok('POST', `/api/shops/${shopId}/actions`, body);
  const marks = async (has) =>
    (await owner.ok('GET', '/api/screens')).map((it) => (has(it) ? 'x' : '-')).join('');
  const hasLayout = ({ layoutId }) => layoutId;
  const leftOut = { kiosks: 1, pickupScreens: 1, wallPanels: 2 };

  const laidOut = await act({ kind: 'change-layout', layoutId: layout.id });
  expect(laidOut).toEqual({ screens: 2, changed: 1, leftOut });
  expect(await marks(hasLayout)).toBe('-xx-x--');
  expect((await act({ kind: 'change-layout', layoutId: null })).changed).toBe(2);
  expect((await act({ kind: 'change-layout', layoutId: null })).changed).toBe(0);

  await act({ kind: 'change-layout', layoutId: layout.id });
  const fed = await act({ kind: 'change-feed', feedId: side.id });
  expect(fed).toMatchObject({ screens: 6, changed: 5, leftOut: { pickupScreens: 1 } });
  expect(await marks(hasLayout)).toBe('----x--');

  expect((await act({ kind: 'change-dark', isDarkWhenClosed: true })).changed).toBe(6);
  expect(await marks(({ isDarkWhenClosed }) => isDarkWhenClosed)).toBe('-xxxxxx');
  expect(await historyOf(owner)).toMatch(/to go dark when it is closed.*Took the layouts off/);
});

test('receipts, cards and searches follow each zone, and not the feed under the layout', async () => {
  const { owner, side, layout } = await start();
  const [kept, news] = [await addFeed(owner, 'Kept'), await addFeed(owner, 'News')];
  const addTo = ({ id }, content) => owner.ok('POST', `/api/feeds/${id}/items`, { content });
  await addTo(side, { type: 'feed', title: 'News', feedId: news.id });
  const item = await owner.addAnnouncement({ title: 'Ham' });
  const { id, token } = await addScreen(owner, { feedId: kept.id, layoutId: layout.id });
  const tv = await connectScreen(server.url, token);
  const { socket } = await connectEditor(owner, {}, { patches: true });
  const latest = {};
  followTopic(socket, 'receipts', {}, (value) => (latest.receipts = value));
  followTopic(socket, 'survey', { page: 0, search: 'lobby side' }, (it) => (latest.survey = it));
  const expectDeliveries = (expected) =>
    eventually(() =>
      expect(latest.receipts.feeds.map((it) => Object.keys(it.deliveries).join())).toEqual(
        expected,
      ),
    );

  const [main, second] = await owner.ok('GET', '/api/feeds');
  const report = reportOn({ ...main, items: [item] });
  function reportSide(revision, held) {
    const zones = [
      report,
      { feed: { id: side.id, revision }, downloads: { ...report.downloads, held }, itemId: null },
    ].map((zone, place) => ({ ...zone, id: tv.setup().layout.zones[place].id }));
    tv.socket.emit('report', { ...report, zones });
  }

  // As from a player that knows no layouts.
  tv.socket.emit('report', report);
  await expectDeliveries(['live', 'waiting', '', 'waiting']);
  reportSide(second.revision, 0);
  await expectDeliveries(['live', 'downloading', '', 'downloading']);
  reportSide(second.revision, 1);
  await expectDeliveries(['live', 'live', '', 'live']);
  expect(await screenOf(owner, id)).toMatchObject({
    revision: main.revision,
    zoneFeeds: [main, second].map((feed) => ({ id: feed.id, revision: feed.revision })),
  });

  await addTo(news, { ...item.content, title: 'Snow' });
  await expectDeliveries(['live', 'waiting', '', 'waiting']);
  await eventually(() => {
    const [card] = latest.survey.page.shops[0].screens;
    expect(card).toMatchObject({ delivery: 'waiting', layout: { name: 'Lobby' } });
    expect(card.zoneItems[card.layout.zones[0].id].content.title).toBe('Ham');
  });

  await owner.ok('PATCH', `/api/screens/${id}`, { layoutId: null });
  await expectDeliveries(['', '', 'waiting', '']);
});

test('a display is told order numbers only if its layout has a zone for them', async () => {
  const owner = await signUp(server.url);
  async function ask(shows) {
    const { id: layoutId } = await addLayout(owner, [{ shows }]);
    const { socket } = await connectScreen(
      server.url,
      (await addScreen(owner, { layoutId })).token,
    );
    const board = new Promise((resolve) => socket.once('pickup-changed', resolve));
    const { error } = await socket.emitWithAck('follow-pickup', {});
    return error?.code ?? board;
  }

  expect(await ask('pickup')).toEqual({ preparing: [], ready: [] });
  expect(await ask('calls')).toBe('forbidden');
});
