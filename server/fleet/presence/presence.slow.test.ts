import { once } from 'node:events';
import { expect, test } from '@jest/globals';
import { connectDatabase } from '#server/platform/db/database.ts';
import { signUp } from '#server/testing/client.ts';
import { eventually } from '#server/testing/eventually.ts';
import { addFeed, addScreen, reportOn, screenOf } from '#server/testing/screens.ts';
import { sharedServer, startServer } from '#server/testing/server.ts';
import { connectEditor, connectScreen } from '#server/testing/sockets.ts';
import { deliveryTo } from '#shared/screens/delivery.ts';
import { batchingPauseMs, createPresence } from './service.ts';

const server = sharedServer();

test('an editor on another server sees a screen come, download, go live and leave', async () => {
  const twin = await startServer({ MONGODB_URI: server.config.MONGODB_URI });
  const owner = await signUp(server.url);
  await owner.addAnnouncement();
  const feed = await owner.feed();
  const editor = await connectEditor(owner);
  const { token } = await addScreen(owner);
  const shown = () => editor.fleets.at(-1).screens[0];
  const expectDelivery = (delivery) =>
    eventually(() => expect(deliveryTo(shown(), feed)).toBe(delivery));

  try {
    await expectDelivery('offline');
    const { socket } = await connectScreen(twin.url, token);
    await expectDelivery('waiting');
    socket.emit('report', reportOn(feed, { downloads: { held: 0, total: 1, isStreaming: false } }));
    await expectDelivery('downloading');
    socket.emit('report', reportOn(feed));
    await expectDelivery('live');
    expect(deliveryTo(shown(), { revision: feed.revision + 1 })).toBe('waiting');

    const { presence } = server.services;
    const played = once(presence.events, 'played');
    socket.emit('report', reportOn(feed, { itemId: 'next' }));
    const [businessId] = await played;
    const reports = await presence.reportsOf(businessId, [shown().id, 'unknown']);
    expect([...reports.values()]).toMatchObject([{ itemId: 'next' }]);
    await socket.emitWithAck('report', reportOn(feed));

    socket.close();
    await expectDelivery('offline');
    expect(shown()).toMatchObject({ lastSeenAt: expect.any(String), report: reportOn(feed) });
  } finally {
    await twin.close();
  }
});

test('a revision of some other feed does not count, and a malformed report is refused', async () => {
  const owner = await signUp(server.url);
  const { id, token } = await addScreen(owner, { feedId: (await addFeed(owner)).id });
  const { socket } = await connectScreen(server.url, token);
  const report = reportOn(await owner.feed());

  await socket.emitWithAck('report', report);
  expect((await socket.emitWithAck('report', { ...report, width: '1' })).error.code).toBe(
    'invalid-input',
  );
  expect(await screenOf(owner, id)).toMatchObject({ online: true, revision: null, report });
});

test('a screen stays online while any of its connections is open', async () => {
  const owner = await signUp(server.url);
  const { id, token } = await addScreen(owner);
  const [old, fresh] = [
    await connectScreen(server.url, token),
    await connectScreen(server.url, token),
  ];
  old.socket.close();
  await fresh.socket.emitWithAck('read-clock', {});
  expect((await screenOf(owner, id)).online).toBe(true);
});

test('the screens of a server that stops, or dies unannounced, are offline since then', async () => {
  const owner = await signUp(server.url);
  const [stopped, killed] = [await addScreen(owner), await addScreen(owner)];
  const twin = await startServer({ MONGODB_URI: server.config.MONGODB_URI });
  await connectScreen(twin.url, stopped.token, { reconnection: false });
  await twin.close();
  expect(await screenOf(owner, stopped.id)).toMatchObject({
    online: false,
    lastSeenAt: expect.any(String),
  });

  const seenAt = new Date(Date.now() - 60_000);
  const { businessId } = await server.db.collection('screens').findOne({ _id: killed.id });
  const groups = [{ report: null, screenIds: [killed.id] }];
  await server.db
    .collection('rosters')
    .insertOne({ serverId: 'dead', businessId, writtenAt: seenAt, groups });
  await server.db.collection('servers').insertOne({ _id: 'dead', seenAt });
  await server.services.presence.heartbeat();
  expect(await screenOf(owner, killed.id)).toMatchObject({
    online: false,
    lastSeenAt: seenAt.toISOString(),
  });
});

test('600 reports from 60 screens cost a write and an editor event per batch, not per report', async () => {
  const owner = await signUp(server.url);
  const feed = await owner.feed();
  const links = await Promise.all(Array.from({ length: 60 }, () => addScreen(owner)));
  const screens = await Promise.all(links.map(({ token }) => connectScreen(server.url, token)));
  const editor = await connectEditor(owner);

  // Every document written in this database, however the writes were grouped into commands.
  const oplog = server.db.client.db('local').collection('oplog.rs');
  const writes = () =>
    oplog.countDocuments({ ns: { $regex: `^${server.db.databaseName}\\.(?!servers)` } });
  const [writesBefore, startedAt] = [await writes(), performance.now()];

  for (let width = 1; width <= 10; width += 1) {
    await Promise.all(
      screens.map(({ socket }) => socket.emitWithAck('report', reportOn(feed, { width }))),
    );
  }
  await eventually(() =>
    expect(editor.fleets.at(-1).screens.map(({ report }) => report?.width)).toEqual(
      Array(60).fill(10),
    ),
  );

  const written = (await writes()) - writesBefore;
  const batches = 2 + (performance.now() - startedAt) / batchingPauseMs(60);
  expect(written).toBeGreaterThan(0);
  expect(written).toBeLessThanOrEqual(batches);
  expect(editor.fleets.length).toBeLessThanOrEqual(2 * batches);
});

test('a server that was cut off from the database gives the others time to come back', async () => {
  const own = await startServer();
  const after = (seconds) => new Date(Date.now() + seconds * 1000);
  const servers = own.db.collection('servers');
  await servers.insertOne({ _id: 'peer', seenAt: new Date() });

  await own.services.presence.heartbeat(after(30));
  expect(await servers.findOne({ _id: 'peer' })).not.toBeNull();
  // The server's own heartbeat may come between these, which starts the wait again.
  let from = 0;
  await eventually(async () => {
    from += 100;
    for (const seconds of [0, 5, 11]) await own.services.presence.heartbeat(after(from + seconds));
    expect(await servers.findOne({ _id: 'peer' })).toBeNull();
  });
  await own.close();
});

test('a lone server shows each next item without storing it, until another server comes', async () => {
  const own = await startServer();
  const owner = await signUp(own.url);
  const [feed, editor] = [await owner.feed(), await connectEditor(owner)];
  const { socket } = await connectScreen(own.url, (await addScreen(owner)).token);
  const stored = async () => (await own.db.collection('rosters').findOne())?.groups[0].report;
  async function show(fields) {
    await socket.emitWithAck('report', reportOn(feed, fields));
    await eventually(() => expect(editor.fleets.at(-1).screens[0].report).toMatchObject(fields));
  }
  const expectStored = (fields) =>
    eventually(async () => expect(await stored()).toMatchObject(fields));

  await show({ itemId: 'ham' });
  await expectStored({ itemId: 'ham' });
  await show({ itemId: 'pie' });
  await show({ itemId: 'tart' });
  expect(await stored()).toMatchObject({ itemId: 'ham' });
  await show({ itemId: 'ham', width: 7 });
  await expectStored({ width: 7 });

  await show({ itemId: 'pie', width: 7 });
  const seenAt = new Date(Date.now() + 60_000);
  await own.db.collection('servers').insertOne({ _id: 'peer', seenAt });
  await own.services.presence.heartbeat();
  await expectStored({ itemId: 'pie' });
  await show({ itemId: 'tart', width: 7 });
  await expectStored({ itemId: 'tart' });
  await own.close();
});

test.each([
  ['the embedded database', undefined, [0, 0, 0, 0, 0, 300, 305]],
  ['an outside one', 'mongodb://db', [0, 9, 18, 27, 295, 300, 305]],
])('with %s, a server writes only the heartbeats that are needed', async (_, uri, expected) => {
  const own = await startServer();
  await own.close();
  const database = await connectDatabase(own.config.MONGODB_URI);
  const servers = database.db.collection('servers');
  const config = { MONGODB_URI: uri };
  const presence = createPresence({ ...own.services, config, database });
  const [startedAt, stored] = [Date.now(), []];
  for (const seconds of [0, 9, 18, 27, 295, 300, 305]) {
    const seenAt = new Date(startedAt + seconds * 1000);
    if (seconds === 305) await servers.insertOne({ _id: 'peer', seenAt });
    await presence.heartbeat(seenAt);
    const record = await servers.findOne({ _id: { $ne: 'peer' } });
    stored.push((record.seenAt - startedAt) / 1000);
  }
  await database.close();
  expect(stored).toEqual(expected);
});
