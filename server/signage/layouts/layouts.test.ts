import { expect, test } from '@jest/globals';
import { signUp } from '#server/testing/client.ts';
import { eventually } from '#server/testing/eventually.ts';
import { addLayout, columnsOf } from '#server/testing/layouts.ts';
import { rss } from '#server/testing/publisher.ts';
import { addFeed, addScreen } from '#server/testing/screens.ts';
import { sharedServer } from '#server/testing/server.ts';
import { addProduct, firstShop, markSoldOut } from '#server/testing/shop.ts';
import { connectMember } from '#server/testing/sockets.ts';
import { addSource, sharedPublisher } from '#server/testing/sources.ts';
import { addStaff } from '#server/testing/staff.ts';
import { MAX_LAYOUTS } from '#shared/layouts/limits.ts';

const publisher = sharedPublisher();
const server = sharedServer({ FETCH_ALLOW: '127.0.0.1' });

async function answerTo(member, ...request) {
  const { status, body } = await member.request(...request);
  return body.error ? `${status} ${body.error.message}` : status;
}

/** Gives a function that reads the topic's latest value. */
async function follow(member, topic, request = {}) {
  const { socket, heard } = await connectMember(member, { feeds: false });
  expect(await socket.emitWithAck(`follow-${topic}`, request)).toEqual({ result: true });
  return () => heard.findLast(({ event }) => event === `${topic}-changed`)?.payload;
}

test('a layout is added once, changed and removed, and the app hears of each', async () => {
  const owner = await signUp(server.url);
  const [listed, uses] = [await follow(owner, 'layouts'), await follow(owner, 'layout-uses')];
  const body = { name: 'Lobby', zones: columnsOf([owner.feedId, { shows: 'calls' }]) };
  const add = () => owner.request('POST', '/api/layouts', body, { 'Idempotency-Key': 'once' });
  const { status, body: added } = await add();
  expect([status, (await add()).body]).toEqual([201, added]);
  expect(added).toMatchObject({ ...body, revision: 1, orientation: 'landscape', strip: null });
  await eventually(() => expect(listed()).toEqual([added]));

  const path = `/api/layouts/${added.id}`;
  const zones = columnsOf([{ shows: 'calls' }, { shows: 'pickup' }, owner.feedId]);
  const changed = await owner.ok('PATCH', path, { zones, strip: { hasClock: true } });
  const [first, second] = added.zones.map(({ id }) => id);
  expect(changed.zones.map(({ id }) => id)).toEqual([second, expect.any(String), first]);
  expect(changed.strip).toEqual({ hasLogo: false, hasClock: true, hasDate: false });
  await eventually(() => expect(listed()).toEqual([changed]));

  const screen = await addScreen(owner, { name: 'Door', layoutId: added.id });
  await eventually(() => expect(uses()[added.id].screens).toMatchObject([{ name: 'Door' }]));
  await owner.ok('PATCH', `/api/screens/${screen.id}`, { layoutId: null });
  expect(await owner.ok('DELETE', path)).toEqual([]);
  await eventually(() => expect(listed()).toEqual([]));
});

test('faulty zones are refused by their number, and rounded thirds pass', async () => {
  const [owner, stranger] = await Promise.all([signUp(server.url), signUp(server.url)]);
  const zone = (x, width, fields = {}) => ({
    ...columnsOf([owner.feedId])[0],
    x,
    width,
    ...fields,
  });
  const add = (...zones) => answerTo(owner, 'POST', '/api/layouts', { name: 'Lobby', zones });

  expect(await add(zone(0, 60), zone(60, 10), zone(59, 41))).toBe('400 Zone 3 overlaps zone 1.');
  expect(await add(zone(0, 50), zone(50, 51))).toMatch(/^400 Zone 2 reaches outside/);
  expect(await add(zone(0, 50, { y: -1 }))).toMatch(/^400 Zone 1 reaches outside/);
  expect(await add(zone(0, 4.9))).toMatch(/^400 Zone 1 is too small/);
  expect(await add(zone(0, 50, { feedId: undefined }))).toBe('400 Zone 1 needs a feed.');
  expect(await add(zone(0, 50, { shows: 'calls' }))).toMatch(/^400 Zone 1 .* not both/);
  expect(await add(zone(0, 9, { id: 'a' }), zone(9, 9, { id: 'a' }))).toMatch(/^400 Zone 2 .* id/);
  expect(await add(zone(0, 50), zone(50, 50, { feedId: stranger.feedId }))).toMatch(
    /^404 The feed in zone 2 is not one of yours/,
  );
  for (const width of ['50', 'NaN', null, undefined])
    expect(await add(zone(0, width))).toMatch(/^400 .*width/);
  for (const count of [0, 7])
    expect(await add(...columnsOf(Array(count).fill(owner.feedId)))).toMatch(/^400 .* 1 to 6/);
  expect(await owner.ok('GET', '/api/layouts')).toEqual([]);

  expect(await add(zone(0, 33.34), zone(33.33, 33.34), zone(66.67, 33.34))).toBe(201);
});

test('a save over someone else’s is refused, but one’s own can be sent again', async () => {
  const owner = await signUp(server.url);
  const { id, revision } = await addLayout(owner, [owner.feedId]);
  const rename = (name) => answerTo(owner, 'PATCH', `/api/layouts/${id}`, { name, revision });

  expect([await rename('Hall'), await rename('Hall')]).toEqual([200, 200]);
  expect(await rename('Porch')).toBe('409 Someone else has changed this layout.');
  expect(await owner.ok('GET', `/api/layouts/${id}`)).toMatchObject({ name: 'Hall', revision: 2 });
});

test('a feed that a layout plays cannot be removed, even at the moment of saving', async () => {
  const owner = await signUp(server.url);
  const feed = await addFeed(owner);
  await addLayout(owner, [feed.id]);
  expect(await answerTo(owner, 'DELETE', `/api/feeds/${feed.id}`)).toMatch(
    /^409 The layout “Lobby” plays this feed/,
  );

  for (const name of ['One', 'Two', 'Three', 'Four']) {
    const { id } = await addFeed(owner, name);
    const requests = [
      ['POST', '/api/layouts', { name, zones: columnsOf([id]) }],
      ['DELETE', `/api/feeds/${id}`],
    ];
    if (name.length > 3) requests.reverse();
    const answers = await Promise.all(requests.map((request) => owner.request(...request)));
    expect(answers.filter(({ status }) => status < 300)).toHaveLength(1);
  }
});

test('headlines come from the business’s own news, which then stays as it is', async () => {
  const owner = await signUp(server.url);
  const editor = await addStaff(owner, 'editor', undefined, {}, { feedIds: [owner.feedId] });
  const { id: sourceId } = await addSource(editor, 'news', publisher.publish(rss([])));
  const { id } = await addLayout(owner, [owner.feedId], { strip: { sourceId } });
  const [path, source] = [`/api/layouts/${id}`, `/api/sources/${sourceId}`];

  expect(await answerTo(owner, 'PATCH', path, { strip: { sourceId: 'other' } })).toMatch(
    /^400 That is not one of your news feeds/,
  );
  expect(await answerTo(owner, 'DELETE', source)).toMatch(/^409 The layout “Lobby”/);
  expect(await answerTo(editor, 'DELETE', source)).toMatch(/^409 A layout /);
  expect(await answerTo(editor, 'PATCH', source, { name: 'Mine' })).toMatch(/^403 A layout /);
  await owner.ok('PATCH', path, { strip: null });
  expect(await answerTo(owner, 'DELETE', source)).toBe(200);
});

test('a limited member knows only the layouts that are made of their feeds', async () => {
  const owner = await signUp(server.url);
  const editor = await addStaff(owner, 'editor', undefined, {}, { feedIds: [owner.feedId] });
  const own = await addLayout(owner, [owner.feedId, { shows: 'calls' }]);
  await addLayout(owner, [owner.feedId, (await addFeed(owner)).id]);

  const listed = await follow(editor, 'layouts');
  expect(await editor.ok('GET', '/api/layouts')).toEqual([own]);
  await eventually(() => expect(listed()).toEqual([own]));
});

test('previews follow the feeds that they name, as the first shop plays them, and no stranger’s', async () => {
  const [owner, stranger] = await Promise.all([signUp(server.url), signUp(server.url)]);
  const feedIds = [owner.feedId, stranger.feedId];
  const playing = await follow(owner, 'zone-feeds', { feedIds });
  const stills = await follow(owner, 'zone-feeds', { feedIds, isStill: true });
  await addFeed(owner);
  const { id: productId } = await addProduct(owner);
  await owner.addAnnouncement({ productId });
  const other = await owner.addAnnouncement();

  const countsIn = (feeds) => feeds().map(({ id, items }) => [id, items.length]);
  await eventually(() => expect(countsIn(playing)).toEqual([[owner.feedId, 2]]));
  await eventually(() => expect(countsIn(stills)).toEqual([[owner.feedId, 1]]));

  await markSoldOut(owner, (await firstShop(owner)).id, productId);
  for (const feeds of [playing, stills])
    await eventually(() => expect(feeds()[0].items).toMatchObject([{ id: other.id }]));
});

test('a business has a limited number of layouts', async () => {
  const owner = await signUp(server.url);
  const { id, zones } = await addLayout(owner, [owner.feedId]);
  const layouts = server.db.collection('layouts');
  const stored = await layouts.findOne({ _id: id });
  await layouts.insertMany(
    Array.from({ length: MAX_LAYOUTS - 1 }, (_, index) => ({ ...stored, _id: `${id}-${index}` })),
  );
  expect(await answerTo(owner, 'POST', '/api/layouts', { name: 'More', zones })).toBe(
    '409 A business can have at most 1,000 layouts.',
  );
});
