import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { signUp } from '#server/testing/client.ts';
import { eventually } from '#server/testing/eventually.ts';
import { addLayout } from '#server/testing/layouts.ts';
import { addFeed, addScreen, addShop, addWall, screenOf } from '#server/testing/screens.ts';
import { sharedServer, startServer } from '#server/testing/server.ts';
import { connectScreen } from '#server/testing/sockets.ts';
import { addStaff } from '#server/testing/staff.ts';

const server = sharedServer();
let twin;

beforeAll(async () => {
  twin = await startServer({ MONGODB_URI: server.config.MONGODB_URI });
});
afterAll(() => twin.close());

async function shopWith(...names) {
  const owner = await signUp(server.url);
  const screens = [];
  for (const name of names) screens.push(await addScreen(owner, { name }));
  return { owner, screens, ids: screens.map(({ id }) => id) };
}

const said = ({ status, body }) => `${status} ${body.error?.message}`;
const rowOf = (screenIds) => ({ name: 'Bar', columns: screenIds.length, rows: 1, screenIds });

test('each panel is told its place and the wall’s feed, and plays whole once the wall goes', async () => {
  const { owner, screens, ids } = await shopWith('A', 'B', 'C', 'D');
  const feed = await addFeed(owner);
  const third = await connectScreen(twin.url, screens[2].token);

  const body = { name: 'Bar', feedId: feed.id, columns: 2, rows: 2, screenIds: ids };
  const headers = { 'Idempotency-Key': 'a-wall-sent-twice' };
  const send = () => owner.request('POST', '/api/walls', body, headers);
  const [{ status, body: wall }, again] = [await send(), await send()];

  expect([status, again.body.id]).toEqual([201, wall.id]);
  expect(await owner.ok('GET', '/api/walls')).toMatchObject([{ ...body, columnGapMm: 0 }]);
  await eventually(() => expect(third.feeds.at(-1).id).toBe(feed.id));
  expect(third.setup().wall).toMatchObject({ id: wall.id, columns: 2, rows: 2, index: 2 });
  expect((await owner.request('DELETE', `/api/feeds/${feed.id}`)).status).toBe(409);

  const changes = { screenIds: ids.toReversed(), rotations: [180, 180, 0, 0], rowGapMm: 12 };
  await owner.ok('PATCH', `/api/walls/${wall.id}`, changes);
  const moved = { rotation: 180, wall: { index: 1, rowGapMm: 12 } };
  await eventually(() => expect(third.setup()).toMatchObject(moved));

  expect(await owner.ok('DELETE', `/api/walls/${wall.id}`)).toEqual([]);
  await eventually(() => expect(third.setup().wall).toBeUndefined());
  expect(third.setup()).toMatchObject({ feedId: feed.id, rotation: 180 });
});

test('a wall that cannot be is refused with the cause, and changes nothing', async () => {
  const { owner, screens, ids } = await shopWith('A', 'B', 'C', 'D');
  const [a, b, c] = ids;
  const kiosk = await addScreen(owner, { name: 'Till', role: 'kiosk' });
  const far = await addScreen(owner, { name: 'Far', shopId: (await addShop(owner)).id });
  const stranger = await shopWith('Theirs');
  const wall = await addWall(owner, screens.slice(2));
  const before = await owner.ok('GET', '/api/screens');

  for (const [body, answer] of [
    [rowOf([a, c]), '409 “C” is already on the wall “Counter”.'],
    [rowOf([a, a]), '400 “A” is listed twice.'],
    [{ ...rowOf([a, b]), rows: 2 }, '400 A wall of 2 × 2 needs 4 screens, not 2.'],
    [{ ...rowOf([a, b]), columns: 8, rows: 8 }, '400 A wall can have at most 25 screens.'],
    [{ ...rowOf([a, b]), rotations: [0] }, '400 Give one rotation for each place.'],
    [{ ...rowOf([a, b]), rowGapMm: -1 }, 'must be from 0 to 500 mm.'],
    [{ ...rowOf([a, b]), soundScreenId: c }, '400 The screen that plays sound must be on'],
    [rowOf([null, null]), '400 A wall needs at least one screen.'],
    [rowOf([a, kiosk.id]), '400 “Till” is a kiosk or a pickup screen.'],
    [rowOf([a, far.id]), '400 “A” and “Far” are in different shops.'],
    [rowOf([a, ...stranger.ids]), '404 Screen not found'],
    [{ ...rowOf([a, b]), feedId: stranger.owner.feedId }, '404 Feed not found'],
    [{ ...rowOf([a, b]), layoutId: 'none' }, '404 '],
  ]) {
    expect(said(await owner.request('POST', '/api/walls', body))).toContain(answer);
  }
  // This one fails after it has let go of its old panels.
  const swap = await owner.request('PATCH', `/api/walls/${wall.id}`, { screenIds: [a, far.id] });
  expect(swap.status).toBe(400);
  expect(await owner.ok('GET', '/api/screens')).toEqual(before);
});

test('of two people on two servers who want one screen, one is told of the other’s wall', async () => {
  const { owner, ids } = await shopWith('A', 'B', 'C');
  const { token } = await owner.ok('POST', '/api/tokens', { name: 'Script' });
  const post = (url, screenIds) =>
    fetch(`${url}/api/walls`, {
      method: 'POST',
      headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
      body: JSON.stringify(rowOf(screenIds)),
    });

  const replies = await Promise.all([
    post(server.url, ids.slice(0, 2)),
    post(twin.url, ids.slice(1)),
  ]);

  expect(replies.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([201, 409]);
  const walls = await owner.ok('GET', '/api/walls');
  expect(walls).toHaveLength(1);
  expect(walls[0].screenIds).not.toContain(null);
});

test('a removed panel leaves a place to fill, and the others keep theirs', async () => {
  const { owner, screens, ids } = await shopWith('A', 'B', 'New');
  const layout = await addLayout(owner, [owner.feedId]);
  const { id } = await addWall(owner, screens.slice(0, 2), { layoutId: layout.id });

  await owner.ok('DELETE', `/api/screens/${ids[0]}`);
  const renamed = await owner.ok('PATCH', `/api/walls/${id}`, { name: 'Bar' });
  expect(renamed.screenIds).toEqual([null, ids[1]]);

  await owner.ok('PATCH', `/api/walls/${id}`, { screenIds: [ids[2], ids[1]] });
  expect(await screenOf(owner, ids[2])).toMatchObject({ layoutId: layout.id, wall: { index: 0 } });
  const plain = await owner.ok('PATCH', `/api/walls/${id}`, { feedId: owner.feedId });
  expect(plain.layoutId).toBeNull();
});

test('panels play and go dark as one, and only one is heard', async () => {
  const { owner, screens, ids } = await shopWith('A', 'B');
  const change = (id, body) => owner.request('PATCH', `/api/screens/${id}`, body);
  const heard = async () => (await owner.ok('GET', '/api/screens')).map((s) => s.playsSound);
  for (const id of ids) await change(id, { playsSound: true });
  const [wall, feed] = [await addWall(owner, screens), await addFeed(owner)];
  expect(await heard()).toEqual([true, false]);
  await change(ids[1], { playsSound: true, feedId: owner.feedId });
  expect(await heard()).toEqual([false, true]);

  const shopId = (await addShop(owner)).id;
  for (const body of [{ feedId: feed.id }, { shopId }, { isDarkWhenClosed: true }])
    expect(said(await change(ids[0], body))).toContain('409 “A” is part of the wall “Counter”.');

  const action = { kind: 'change-feed', feedId: feed.id };
  await owner.ok('POST', `/api/shops/${wall.shopId}/actions`, action);
  expect((await owner.ok('GET', `/api/walls/${wall.id}`)).feedId).toBe(feed.id);
});

test('a manager has their own shop’s walls, and only the feeds and layouts that are theirs', async () => {
  const { owner, screens } = await shopWith('A');
  const [shop, feed] = [await addShop(owner), await addFeed(owner)];
  await addWall(owner, screens);
  const manager = await addStaff(owner, 'manager', shop.id, {}, { feedIds: [owner.feedId] });
  const wall = await addWall(manager, [await addScreen(owner, { shopId: shop.id })]);

  expect(await manager.ok('GET', '/api/walls')).toEqual([wall]);
  for (const body of [{ feedId: feed.id }, { layoutId: (await addLayout(owner, [feed.id])).id }])
    expect((await manager.request('PATCH', `/api/walls/${wall.id}`, body)).status).toBe(403);
});

test('a test pattern numbers screens and tries settings on them, but saves none', async () => {
  const { owner, screens, ids } = await shopWith('A', 'B');
  const [first, second] = await Promise.all(screens.map((s) => connectScreen(twin.url, s.token)));
  const before = second.setup();
  const grid = { columns: 2, rows: 1, inches: 43, columnGapMm: 20, rowGapMm: 0 };

  const { id } = await owner.ok('POST', '/api/test-patterns', { screenIds: ids });
  await eventually(() => expect(first.setup().pattern.number).toBe(1));
  const trial = { ...grid, screenIds: [null, ids[1]], rotations: [0, 90] };
  await owner.ok('POST', '/api/test-patterns', { id, screenIds: trial.screenIds, trial });

  const tried = { rotation: 90, place: { ...grid, index: 1 } };
  await eventually(() => expect(second.setup().pattern).toMatchObject({ number: 2, trial: tried }));
  await eventually(() => expect(first.setup().pattern).toBeUndefined());
  await owner.ok('DELETE', `/api/test-patterns/${id}`);
  await eventually(() => expect(second.setup()).toEqual(before));
});
