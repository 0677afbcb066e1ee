import { describe, expect, test } from '@jest/globals';
import { signUp } from '#server/testing/client.ts';
import { sharedServer, startServer } from '#server/testing/server.ts';
import { connectEditor } from '#server/testing/sockets.ts';

const server = sharedServer();
const oneTo = (count) => Array.from({ length: count }, (_, index) => index + 1);

test('adds, edits, moves and removes items over HTTP', async () => {
  const owner = await signUp(server.url);
  const first = await owner.addAnnouncement({ title: 'First' });
  const second = await owner.addVideo('h264-faststart.mp4', { title: 'Second' });
  expect(first).toMatchObject({ order: 1, status: 'active', businessId: expect.any(String) });

  const edited = await owner.edit(first.id, { content: { title: 'Edited' } });
  expect(edited.items[0].content).toMatchObject({ title: 'Edited', body: first.content.body });

  await owner.move(second.id, first.id);
  expect(await owner.titles()).toEqual(['Second', 'Edited']);

  const feed = await owner.remove(second.id);
  expect(feed.items).toMatchObject([{ id: first.id, order: 1 }]);
  expect(feed.revision).toBe(6);
});

test('takes back content as it was read, with one field changed', async () => {
  const owner = await signUp(server.url);
  const item = await owner.addAnnouncement();
  await owner.edit(item.id, { ...item, content: { ...item.content, title: 'Round trip' } });
  expect(await owner.titles()).toEqual(['Round trip']);
});

describe('with two servers on one database', () => {
  async function withTwin(check) {
    const twin = await startServer({ MONGODB_URI: server.config.MONGODB_URI });
    const owner = await signUp(server.url);
    const editors = [await connectEditor(owner), await connectEditor({ ...owner, url: twin.url })];
    await check(owner, editors).finally(twin.close);
  }

  test('30 simultaneous adds leave exactly 10 items, ordered 1..10', () =>
    withTwin(async (owner, editors) => {
      const item = { content: await owner.announcement() };
      const replies = await Promise.all(
        oneTo(30).map((n) =>
          editors[n % 2].apply(owner.feedId, { kind: 'add', itemId: `i${n}`, item }),
        ),
      );

      const { items } = await owner.feed();
      const acknowledged = oneTo(30).filter((n) => replies[n - 1].result);
      expect(items.map(({ order }) => order)).toEqual(oneTo(10));
      expect(items.map(({ id }) => id).sort()).toEqual(acknowledged.map((n) => `i${n}`).sort());
      expect(replies.filter(({ error }) => error?.code === 'feed-full')).toHaveLength(20);
    }));

  test('a resent operation is applied once, whichever server gets it', () =>
    withTwin(async (owner, [here, there]) => {
      const item = { content: await owner.announcement() };
      const add = { id: 'once', kind: 'add', itemId: 'offer', item };
      await Promise.all([here.apply(owner.feedId, add), there.apply(owner.feedId, add)]);
      expect(await owner.feed()).toMatchObject({ revision: 2, items: [{ id: 'offer' }] });

      await owner.remove('offer');
      const late = await there.apply(owner.feedId, add);
      expect(late.result).toMatchObject({ revision: 3, items: [] });
    }));
});

test('30 simultaneous adds over HTTP leave 10, and the rest are told the feed is full', async () => {
  const owner = await signUp(server.url);
  const content = await owner.announcement();
  const replies = await Promise.all(
    oneTo(30).map(() => owner.request('POST', owner.itemsPath, { content })),
  );

  expect((await owner.feed()).items.map(({ order }) => order)).toEqual(oneTo(10));
  const refused = replies.filter(({ status }) => status !== 201);
  expect(refused).toHaveLength(20);
  expect(refused[0].body.error.message).toBe(
    'Feed is full. Remove some items before adding new content.',
  );
});

test('a request resent with its Idempotency-Key counts once', async () => {
  const owner = await signUp(server.url);
  const body = { content: await owner.announcement() };
  const send = () => owner.request('POST', owner.itemsPath, body, { 'Idempotency-Key': 'k-1' });
  await Promise.all([send(), send()]);
  expect((await send()).body.items).toHaveLength(1);
});

test('simultaneous edits of different fields both hold', async () => {
  const owner = await signUp(server.url);
  const { id } = await owner.addAnnouncement();
  await Promise.all([
    owner.edit(id, { content: { title: 'New title' } }),
    owner.edit(id, { content: { body: 'New body' } }),
  ]);
  expect((await owner.feed()).items[0].content).toMatchObject({
    title: 'New title',
    body: 'New body',
  });
});

describe('with MAX_FEED_ITEMS raised', () => {
  const roomy = sharedServer({ MAX_FEED_ITEMS: '12' });

  test('the feed holds that many', async () => {
    const owner = await signUp(roomy.url);
    await Promise.allSettled(oneTo(14).map(() => owner.addAnnouncement()));
    expect(await owner.feed()).toMatchObject({ maxItems: 12, items: { length: 12 } });
  });
});
