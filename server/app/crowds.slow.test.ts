import { once } from 'node:events';
import { expect, test } from '@jest/globals';
import { WebSocket } from 'ws';
import { MAX_BACKLOG_BYTES, MAX_MESSAGES } from '#server/platform/live/connection-limits.ts';
import { signUp } from '#server/testing/client.ts';
import { eventually } from '#server/testing/eventually.ts';
import { addFeed, addScreen, screenOf } from '#server/testing/screens.ts';
import { sharedServer } from '#server/testing/server.ts';
import { connectDisplay, connectEditor, connectScreen } from '#server/testing/sockets.ts';

const server = sharedServer();
const times = (count, make) => Promise.all(Array.from({ length: count }, make));

async function countFeedReads(task) {
  let reads = 0;
  // The chore that looks for stale feeds is the only one to ask with `$or`.
  server.connection.set('debug', (collection, method, filter) => {
    if (collection === 'feeds' && method.startsWith('find') && !filter.$or) reads += 1;
  });
  await task();
  server.connection.set('debug', false);
  return reads;
}

test('hundreds of displays from one address are all let in, and only the first cost a feed read', async () => {
  const owner = await signUp(server.url);
  const item = await owner.addAnnouncement();
  const links = await times(60, () => addScreen(owner));
  const join = ({ token }) => [
    connectScreen(server.url, token),
    ...Array.from({ length: 4 }, () => connectDisplay(server.url, owner.key)),
  ];

  const crowd = [];
  const admit = async (some) => crowd.push(...(await Promise.all(some.flatMap(join))));
  expect(await countFeedReads(() => admit(links.slice(0, 1)))).toBeGreaterThan(0);
  await owner.edit(item.id, { content: { title: 'Rye' } });
  expect(await countFeedReads(() => admit(links.slice(1)))).toBe(0);

  expect(crowd.map((display) => display.titles())).toEqual(Array(300).fill(['Rye']));
});

test('a feed that nobody plays is not remembered', async () => {
  const owner = await signUp(server.url);
  const { id, token } = await addScreen(owner);
  (await connectScreen(server.url, token)).socket.close();
  await eventually(async () => expect((await screenOf(owner, id)).lastSeenAt).not.toBeNull());

  expect(await countFeedReads(() => connectScreen(server.url, token))).toBeGreaterThan(0);
});

test('screens of many businesses that arrive together each get their own feed and nothing else', async () => {
  const screens = await times(4, async () => {
    const owner = await signUp(server.url);
    const feedIds = [owner.feedId, (await addFeed(owner)).id];
    return Promise.all(
      feedIds.map(async (feedId) => ({ feedId, ...(await addScreen(owner, { feedId })) })),
    );
  });

  await Promise.all(
    screens.flat().map(async ({ id, token, feedId }) => {
      const screen = await connectScreen(server.url, token);
      await screen.socket.emitWithAck('read-clock', {});
      expect(screen.setup()).toMatchObject({ id, feedId });
      expect(screen.feeds.map((feed) => feed.id)).toEqual([feedId]);
    }),
  );
});

async function connectRaw(screenToken) {
  const url = `${server.url.replace('http', 'ws')}/socket.io/?EIO=4&transport=websocket`;
  const socket = new WebSocket(url);
  await once(socket, 'message');
  socket.send(`40${JSON.stringify({ screenToken })}`);
  await once(socket, 'message');
  return socket;
}

test('a screen that stops reading is dropped, even if it sends pongs, and the others play on', async () => {
  const owner = await signUp(server.url);
  const [stalled, healthy] = await times(2, () => addScreen(owner));
  const reader = await connectScreen(server.url, healthy.token);
  const socket = await connectRaw(stalled.token);
  socket.pause();

  // Larger than any real feed, so that a few revisions fill the kernel's buffers.
  const grow = { $set: { name: 'x'.repeat(1_000_000) }, $inc: { revision: 1 } };
  await eventually(async () => {
    socket.send('3');
    const heard = once(reader.socket, 'feed-changed');
    await server.db.collection('feeds').updateOne({ _id: owner.feedId }, grow);
    await heard;
    expect((await screenOf(owner, stalled.id)).online).toBe(false);
  });
  socket.terminate();

  expect(reader.feeds.length).toBeGreaterThan(4);
  expect(reader.socket.connected).toBe(true);
});

test('an editor is not taken to be behind when its feeds are more than a screen may leave unread', async () => {
  const owner = await signUp(server.url);
  await times(3, (_, index) => addFeed(owner, `Feed ${index}`));
  const { businessId } = await server.db.collection('feeds').findOne({ _id: owner.feedId });
  const name = 'x'.repeat(MAX_BACKLOG_BYTES / 2);
  await server.db.collection('feeds').updateMany({ businessId }, { $set: { name } });

  const editor = await connectEditor(owner);
  await eventually(() => expect(editor.fleets).not.toHaveLength(0));
  await eventually(() => expect(new Set(editor.feeds.map(({ id }) => id)).size).toBe(4));
  expect(editor.socket.connected).toBe(true);
});

test('a connection that floods is dropped, and another from its address is not', async () => {
  const owner = await signUp(server.url);
  const [flooder, busy] = await times(2, () =>
    connectDisplay(server.url, owner.key, { reconnection: false }),
  );
  const dropped = once(flooder.socket, 'disconnect');
  for (let sent = 0; sent <= MAX_MESSAGES; sent += 1) flooder.socket.emit('read-clock', {});
  await dropped;

  const replies = await times(MAX_MESSAGES - 10, () => busy.socket.emitWithAck('read-clock', {}));
  expect(replies.at(-1).result.now).toBeGreaterThan(0);
});
