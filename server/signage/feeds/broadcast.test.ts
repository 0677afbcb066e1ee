import { expect, test } from '@jest/globals';
import { createClient, signUp } from '#server/testing/client.ts';
import { eventually } from '#server/testing/eventually.ts';
import { sharedServer, startServer } from '#server/testing/server.ts';
import { connectDisplay, connectEditor } from '#server/testing/sockets.ts';

const server = sharedServer();

test('displays and editors get the feed on connect, then each revision once', async () => {
  const owner = await signUp(server.url);
  const listeners = [
    await connectDisplay(server.url, owner.businessName),
    await connectEditor(owner),
  ];

  const { id } = await owner.addAnnouncement({ title: 'One' });
  await owner.edit(id, { content: { title: 'Two' } });
  // Only the change stream can tell of this write, and it tells in order: any echo comes first.
  await server.db.collection('feeds').updateOne({ _id: owner.feedId }, { $inc: { revision: 1 } });

  for (const { feeds, titles } of listeners) {
    await eventually(() => expect(feeds.map(({ revision }) => revision)).toEqual([1, 2, 3, 4]));
    expect(titles()).toEqual(['Two']);
  }
});

test('any spelling of the business name finds its feed', async () => {
  const owner = await signUp(server.url, { businessName: 'Joe’s Café 寿司' });
  for (const name of ['joescafé寿司', "JOE'S CAFE\u0301 寿司", 'ｊｏｅｓ-café-寿司']) {
    const overHttp = await createClient(server.url).ok(
      'GET',
      `/api/display/${encodeURIComponent(name)}`,
    );
    expect(overHttp).toMatchObject({ id: owner.feedId, businessName: 'Joe’s Café 寿司' });
    expect((await connectDisplay(server.url, name)).feeds).toEqual([overHttp]);
  }
});

test('a display is told when the name is missing or unknown', async () => {
  await expect(connectDisplay(server.url, ' ')).rejects.toEqual({
    code: 'business-name-required',
    message: 'Business name is required',
  });
  await expect(connectDisplay(server.url, 'nobody')).rejects.toEqual({
    code: 'business-not-found',
    message: 'Business not found',
  });
});

test('an edit on one server reaches a display on another', async () => {
  const twin = await startServer({ MONGODB_URI: server.config.MONGODB_URI });
  const owner = await signUp(server.url);
  const display = await connectDisplay(twin.url, owner.key);

  await owner.addAnnouncement({ title: 'From afar' });
  await eventually(() => expect(display.titles()).toEqual(['From afar'])).finally(twin.close);
});

test('an item that expires is taken from displays with no edit', async () => {
  const owner = await signUp(server.url);
  const { id } = await owner.addAnnouncement({ title: 'Brief' });
  const display = await connectDisplay(server.url, owner.key);
  expect(display.titles()).toEqual(['Brief']);

  await owner.edit(id, { expiresAt: new Date(Date.now() + 1000).toISOString() });
  await eventually(() => expect(display.titles()).toEqual([]));
  expect(await owner.titles()).toEqual(['Brief']);
});

test('a display can read the server’s clock', async () => {
  const owner = await signUp(server.url);
  const { socket } = await connectDisplay(server.url, owner.key);
  const before = Date.now();
  const { result } = await socket.emitWithAck('read-clock', {});
  expect(result.now).toBeGreaterThanOrEqual(before);
  expect(result.now).toBeLessThanOrEqual(Date.now());
});
