import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { createClient, signUp } from '#server/testing/client.ts';
import { eventually } from '#server/testing/eventually.ts';
import {
  add,
  company,
  edit,
  including,
  itemsOf,
  notice,
  screenOn,
} from '#server/testing/included-feeds.ts';
import { addFeed, addShop, reportOn } from '#server/testing/screens.ts';
import { sharedServer, startServer } from '#server/testing/server.ts';
import { markSoldOut } from '#server/testing/shop.ts';
import { connectDisplay, connectEditor } from '#server/testing/sockets.ts';
import { connectMember } from '#server/testing/sockets.ts';
import { addStaff } from '#server/testing/staff.ts';
import { anchorAt } from '#shared/feed/anchor.ts';
import { compile } from '#shared/programme/programme.ts';
import { spanAt } from '#shared/programme/spans.ts';

const server = sharedServer();
let twin;
beforeAll(async () => {
  twin = await startServer({ MONGODB_URI: server.config.MONGODB_URI });
});
afterAll(() => twin.close());

const tryIncluding = (owner, feed, other) =>
  owner.request('POST', itemsOf(feed), { content: including(other) });
const titlesIn = ({ items }) => items.map(({ content }) => content.title);
const publicFeed = (owner) => createClient(server.url).ok('GET', `/api/display/${owner.key}`);
const lastOf = ({ heard }, topic) =>
  heard.findLast(({ event }) => event === `${topic}-changed`)?.payload;
const records = () => server.db.collection('feeds');

test('an edit reaches every display through any depth, on every server, and no loop starts again', async () => {
  const { owner, main, news, first } = await company(server);
  // So long that it is on air, and far from its end, however slowly the test runs.
  await edit(owner, news, first, { content: { durationSeconds: 3600 } });
  const site = await addFeed(owner, 'Site');
  await add(owner, site, including(main));
  // As if the loops had run for hours, so that one that was worked out afresh would be elsewhere.
  const loops = { anchor: anchorAt(Date.now() - 4.5 * 3_600_000), shops: {} };
  await records().updateOne({ _id: site.id }, { $set: { loops } });
  const here = await screenOn(server, owner, { feedId: site.id });
  const there = await screenOn(twin, owner, { feedId: site.id });
  const display = await connectDisplay(twin.url, owner.key);
  const [before] = here.feeds;
  expect(before.items[1]).toMatchObject({ id: first.id, content: { type: 'notice' } });

  await add(owner, news, notice('Third', { durationSeconds: 7 }));
  expect(titlesIn(await publicFeed(owner))).toEqual(['Own', 'First', 'Second', 'Third']);
  for (const { titles } of [here, there, display])
    await eventually(() => expect(titles()).toEqual(['Own', 'First', 'Second', 'Third']));
  const after = here.feeds.at(-1);
  expect(there.feeds.at(-1)).toEqual(after);
  const [span] = after.anchor.spans;
  expect(span).toEqual(spanAt(compile(before), before.anchor, span.startedAt));
  expect(after.revision).toBe(before.revision + 1);

  await edit(owner, news, first, { content: { title: 'Changed' } });
  await eventually(() => expect(there.titles()).toContain('Changed'));
  expect(there.feeds.at(-1).anchor).toEqual(after.anchor);
  await edit(owner, news, first, { content: { durationSeconds: 3000 } });
  await eventually(() => expect(there.feeds.at(-1).anchor).not.toEqual(after.anchor));
});

test('a writer that dies between its two writes leaves nothing wrong, and the loop in its place', async () => {
  const { owner, main, news, first } = await company(server);
  await edit(owner, news, first, { content: { durationSeconds: 3600 } });
  await eventually(async () =>
    expect((await publicFeed(owner)).items[1].content.durationSeconds).toBe(3600),
  );
  const loops = { anchor: anchorAt(Date.now() - 4.5 * 3_600_000), shops: {} };
  await records().updateOne({ _id: main.id }, { $set: { loops } });
  const before = (await screenOn(server, owner)).feeds[0];

  // The feeds as such a writer leaves them, in a database that no server is watching.
  const behind = await records().findOne({ _id: main.id });
  await edit(owner, news, first, { content: { title: 'Changed' } });
  await add(owner, news, notice('Third', { durationSeconds: 7 }));
  const uri = server.config.MONGODB_URI.replace('/test-', '/copy-');
  const copy = server.db.client.db(new URL(uri).pathname.slice(1));
  for (const { name } of await server.db.listCollections().toArray()) {
    const all = await server.db.collection(name).find().toArray();
    if (all.length > 0) await copy.collection(name).insertMany(all);
  }
  await copy.collection('feeds').replaceOne({ _id: main.id }, behind);

  const restarted = await startServer({ MONGODB_URI: uri });
  try {
    const stored = () => copy.collection('feeds').findOne({ _id: main.id });
    await eventually(async () => expect((await stored()).revision).toBe(behind.revision + 1));
    const [span] = (await stored()).loops.anchor.spans;
    expect(span).toEqual(spanAt(compile(before), before.anchor, span.startedAt));
    const display = await connectDisplay(restarted.url, owner.key);
    expect(display.titles()).toEqual(['Own', 'Changed', 'Second', 'Third']);
  } finally {
    await restarted.close();
  }
});

test('anonymous viewers get no draft, paused or future item, nor any of an inclusion that is one', async () => {
  const { owner, main, news, via } = await company(server);
  const later = { scheduleType: 'later', scheduledDate: '2199-01-01' };
  const { revision } = await owner.feed();
  await add(owner, news, notice('Draft'), { status: 'draft' });
  await add(owner, news, notice('Paused'), { status: 'paused' });
  expect((await publicFeed(owner)).revision).toBe(revision);
  await add(owner, news, notice('Future', later));
  const screen = await screenOn(server, owner);
  expect(screen.titles()).toEqual(['Own', 'First', 'Second', 'Future']);
  expect(titlesIn(await publicFeed(owner))).toEqual(['Own', 'First', 'Second']);
  expect(JSON.stringify(await publicFeed(owner))).not.toMatch(/News|Future/);

  for (const changes of [
    { status: 'paused' },
    { status: 'active', expiresAt: '2001-01-01T00:00:00Z' },
    { expiresAt: null, content: later },
  ]) {
    await edit(owner, main, via, changes);
    expect(titlesIn(await publicFeed(owner))).toEqual(['Own']);
  }
  await eventually(() => expect(screen.feeds.at(-1).items[1]?.within).toEqual([later]));
});

test('an included item that expires leaves the public feed with no edit', async () => {
  const { owner, news, first } = await company(server);
  const display = await connectDisplay(server.url, owner.key);
  await edit(owner, news, first, { expiresAt: new Date(Date.now() + 300).toISOString() });
  await eventually(() => expect(display.titles()).toEqual(['Own', 'Second']));
});

test('refuses a circle, too great a depth, and a feed of another business', async () => {
  const { owner, main, news, via } = await company(server);
  const codeOf = async (...pair) => (await tryIncluding(owner, ...pair)).body.error?.code;
  expect(await codeOf(main, main)).toBe('invalid-input');
  await edit(owner, main, via, { status: 'draft' });
  expect((await tryIncluding(owner, news, main)).body.error.message).toMatch(/circle/);
  expect(await codeOf(main, { id: (await signUp(server.url)).feedId })).toBe('feed-not-found');
  const copied = await owner.request('POST', `${itemsOf(main)}/${via.id}/copy`, {
    feedId: news.id,
  });
  expect(copied.body.error.message).toMatch(/circle/);

  const [b, c, d] = await Promise.all(['B', 'C', 'D'].map((name) => addFeed(owner, name)));
  expect([await codeOf(b, c), await codeOf(c, d)]).toEqual([undefined, undefined]);
  expect(await codeOf(news, b)).toBe('limit-reached');
  expect(await codeOf(news, c)).toBeUndefined();
});

test('of two halves of a circle that two servers are sent at once, one is refused', async () => {
  const owner = await signUp(server.url);
  const elsewhere = createClient(twin.url, owner.cookie);
  const [a, b, c, d] = await Promise.all(['A', 'B', 'C', 'D'].map((name) => addFeed(owner, name)));
  await add(owner, a, including(b));
  await add(owner, c, including(d));
  for (let round = 0; round < 5; round += 1) {
    const replies = await Promise.all([tryIncluding(owner, b, c), tryIncluding(elsewhere, d, a)]);
    expect(replies.map(({ status }) => status).toSorted((one, other) => one - other)).toEqual([
      201, 400,
    ]);
    const { body } = replies.find(({ status }) => status === 201);
    await owner.ok('DELETE', `${itemsOf(body)}/${body.items[0].id}`);
  }
});

test('an included feed cannot be removed, and the refusal says where it is', async () => {
  const { owner, news, via } = await company(server);
  const site = await addFeed(owner, 'Leeds');
  await owner.ok('POST', `${owner.itemsPath}/${via.id}/copy`, { feedId: site.id });
  expect((await owner.request('DELETE', `/api/feeds/${news.id}`)).body.error).toEqual({
    code: 'in-use',
    message: 'This feed is included in Leeds, Main feed. Remove it there first.',
  });

  await owner.remove(via.id);
  await owner.ok('DELETE', `/api/feeds/${site.id}`);
  expect(await records().findOne({ _id: news.id })).not.toHaveProperty('asIncluded');
  await owner.ok('DELETE', `/api/feeds/${news.id}`);
  const undo = { kind: 'restore', itemId: via.id, item: { content: via.content } };
  const { error } = await (await connectEditor(owner)).apply(owner.feedId, undo);
  expect(error.code).toBe('feed-not-found');
});

test('a limited editor includes only their own feeds, and can undo only their own removal of another', async () => {
  const { owner, main, news, via } = await company(server);
  const [own, secret] = [await addFeed(owner, 'Theirs'), await addFeed(owner, 'Secret')];
  await add(owner, news, notice('Unreleased'), { status: 'draft' });
  const sam = await addStaff(owner, 'editor', undefined, {}, { feedIds: [main.id, own.id] });
  const { apply } = await connectEditor(sam);
  const restore = (feed, content) =>
    apply(feed.id, { kind: 'restore', itemId: via.id, item: { content } });

  expect((await tryIncluding(sam, main, secret)).status).toBe(403);
  const repointed = { content: { feedId: secret.id } };
  expect((await sam.request('PATCH', `${itemsOf(main)}/${via.id}`, repointed)).status).toBe(403);
  expect((await restore(own, via.content)).error.code).toBe('forbidden');
  await edit(sam, main, via, { status: 'paused' });
  await sam.ok('DELETE', `${itemsOf(main)}/${via.id}`);
  expect((await restore(main, including(secret))).error.code).toBe('forbidden');
  const { result } = await restore(main, via.content);
  expect(result.included.map(titlesIn)).toEqual([['First', 'Second']]);
  expect(JSON.stringify(result)).not.toContain('News');
  expect((await tryIncluding(sam, main, own)).status).toBe(201);

  await owner.remove(via.id);
  expect((await restore(main, via.content)).error.code).toBe('forbidden');
  const again = await add(owner, main, including(news));
  await sam.ok('DELETE', `${itemsOf(main)}/${again.id}`);
  const aDayLater = { 'undoable.0.until': new Date() };
  await records().updateOne({ _id: main.id }, { $set: aDayLater });
  expect((await restore(main, via.content)).error.code).toBe('forbidden');
});

test('boards and stock work through an inclusion, and a mark reaches only its own shop', async () => {
  const { owner, news } = await company(server);
  const product = { name: 'Rye', group: 'Bread', priceCents: 400 };
  const { id: productId } = await owner.ok('POST', '/api/products', product);
  await add(owner, news, await owner.announcement({ title: 'Advert', productId }));
  const [{ id: shopId }] = await owner.ok('GET', '/api/shops');
  const screen = await screenOn(server, owner);
  const other = await screenOn(server, owner, { shopId: (await addShop(owner)).id });
  await screen.socket.emitWithAck('follow-menu', {});
  await add(owner, news, { type: 'menu', title: 'Prices' });
  await eventually(() => expect(lastOf(screen, 'menu')?.products).toMatchObject([product]));
  await eventually(() => expect(other.feeds.at(-1).items.at(-1).content.pages).toBe(1));
  const sent = other.feeds.length;

  await markSoldOut(owner, shopId, productId);
  const onAirIn = ({ feeds }) => compile(feeds.at(-1), shopId).slots.length;
  await eventually(() => expect(onAirIn(screen)).toBe(4));
  expect(titlesIn(await publicFeed(owner))).not.toContain('Advert');
  await other.socket.emitWithAck('read-clock', {});
  expect(other.feeds).toHaveLength(sent);
});

test('receipts and the screens page count a screen that plays a feed through another', async () => {
  const { owner, news, first } = await company(server);
  const screen = await screenOn(server, owner);
  const page = await connectMember(owner);
  await page.socket.emitWithAck('follow-receipts', { feedId: news.id });
  await page.socket.emitWithAck('follow-survey', { page: 0 });
  const groups = () => lastOf(page, 'receipts')?.feeds.flatMap((it) => Object.keys(it.deliveries));

  screen.socket.emit('report', reportOn(screen.feeds.at(-1), { itemId: first.id }));
  await eventually(() => expect(groups()).toEqual(['live']));
  await edit(owner, news, first, { content: { title: 'Changed' } });
  await eventually(() => expect(groups()).toEqual(['waiting']));
  await eventually(() => {
    const [shown] = lastOf(page, 'survey').page.shops[0].screens;
    expect(shown.item.content.title).toBe('Changed');
  });
});

test('a page is sent a list with no items, and one message for an edit that many feeds include', async () => {
  const { owner, news, first } = await company(server);
  const sites = await Promise.all(['A', 'B', 'C', 'D', 'E'].map((name) => addFeed(owner, name)));
  await Promise.all(sites.map((site) => add(owner, site, including(news))));
  const page = await connectMember(owner, { patches: true, feeds: false });
  await page.socket.emitWithAck('follow-feed-list', {});
  await page.socket.emitWithAck('follow-open-feed', { feedId: sites[0].id });
  await eventually(() => expect(page.heard).toHaveLength(2));
  expect(lastOf(page, 'feed-list').slice(0, 2)).toMatchObject([
    { isPublic: true, itemCount: 2, maxItems: 10, includes: [news.id] },
    { name: 'News', maxItems: 200, includerCount: 6, isInPublicFeed: true },
  ]);

  await edit(owner, news, first, { content: { title: 'Changed' } });
  await eventually(() => expect(page.heard).toHaveLength(3));
  await owner.ok('PATCH', `/api/feeds/${sites[1].id}`, { name: 'Renamed' });
  await eventually(() => expect(JSON.stringify(page.heard.at(-1))).toContain('Renamed'));
  expect(page.heard.slice(2).map(({ event }) => event)).toEqual([
    'open-feed-patched',
    'feed-list-patched',
  ]);
});

test('an edit to a feed that nothing includes is one read and one write, whatever it includes', async () => {
  const { owner, main, news } = await company(server);
  const [own] = (await owner.feed()).items;
  const queries = [];
  server.connection.set('debug', (collection, method, filter) => {
    if (collection === 'feeds' && JSON.stringify(filter).includes(main.id)) queries.push(method);
    if (collection === 'feeds' && filter._id?.$in?.includes(news.id))
      queries.push('an included feed');
  });
  await edit(owner, main, own, { content: { title: 'Changed' } });
  server.connection.set('debug', false);
  expect(queries).toEqual(['findOne', 'updateOne']);
});
