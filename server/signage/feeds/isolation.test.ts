import { beforeAll, describe, expect, test } from '@jest/globals';
import { createClient, signUp } from '#server/testing/client.ts';
import { eventually } from '#server/testing/eventually.ts';
import { sharedServer } from '#server/testing/server.ts';
import { connectDisplay, connectEditor } from '#server/testing/sockets.ts';

const server = sharedServer();
let owner, rival, item, before;

beforeAll(async () => {
  [owner, rival] = [await signUp(server.url), await signUp(server.url)];
  await owner.addAnnouncement({ title: 'SECRET draft' }, { status: 'draft' });
  await owner.addAnnouncement({ title: 'SECRET paused' }, { status: 'paused' });
  await owner.addAnnouncement({ title: 'SECRET old' }, { expiresAt: '2020-01-01T00:00:00Z' });
  await owner.addAnnouncement({
    title: 'SECRET future',
    scheduleType: 'later',
    scheduledDate: '2199-01-01',
  });
  item = await owner.addAnnouncement({ title: 'Public' });
  before = await owner.feed();
});

function expectNothingPrivate(received) {
  const text = JSON.stringify(received);
  for (const secret of ['SECRET', owner.email, item.businessId]) expect(text).not.toContain(secret);
}

describe.each([
  ['a visitor', () => createClient(server.url), 401],
  ['a second business', () => rival, 404],
])('%s', (_who, stranger, status) => {
  test('cannot change the feed over HTTP', async () => {
    const itemPath = `${owner.itemsPath}/${item.id}`;
    const replies = [
      await stranger().request('POST', owner.itemsPath, { content: await rival.announcement() }),
      await stranger().request('PATCH', itemPath, { content: { title: 'Mine now' } }),
      await stranger().request('POST', `${itemPath}/move`, {}),
      await stranger().request('DELETE', itemPath),
    ];
    expect(replies.map((reply) => reply.status)).toEqual([status, status, status, status]);
    expectNothingPrivate(replies);
    expect(await owner.feed()).toEqual(before);
  });

  test('reads only what is on show', async () => {
    const shown = await stranger().ok('GET', `/api/display/${owner.key}`);
    expect(shown.items).toMatchObject([{ order: 1, content: { title: 'Public' } }]);
    expectNothingPrivate([shown, await stranger().request('GET', '/api/feeds')]);
  });

  test('cannot read the details of an upload', async () => {
    const { id } = await owner.upload('plain.jpg');
    expect((await stranger().request('GET', `/api/media/${id}`)).status).toBe(status);
  });
});

test('a visitor is turned away from the editors’ socket', async () => {
  const refusal = { code: 'unauthenticated', message: 'User not authenticated' };
  await expect(connectEditor({ url: server.url, cookie: '' })).rejects.toEqual(refusal);

  const unsigned = owner.cookie.replace(/\.[^.]+$/, '.wrong');
  await expect(connectEditor({ url: server.url, cookie: unsigned })).rejects.toEqual(refusal);
});

test('a second business cannot change the feed over the socket', async () => {
  const editor = await connectEditor(rival);
  const remove = { kind: 'remove', itemId: item.id };
  expect((await editor.apply(owner.feedId, remove)).error.code).toBe('feed-not-found');
  expect((await editor.apply(rival.feedId, remove)).error.code).toBe('item-not-found');
  expect(await owner.feed()).toEqual(before);
});

test('a display’s socket takes no operations, even with the owner’s cookie', async () => {
  const extraHeaders = { cookie: owner.cookie };
  const { socket, feeds } = await connectDisplay(server.url, owner.key, { extraHeaders });
  const operation = { id: 'a', kind: 'remove', itemId: item.id };
  socket.emit('apply-operation', { feedId: owner.feedId, operation });
  await socket.emitWithAck('read-clock', {});

  expect(await owner.feed()).toEqual(before);
  expectNothingPrivate(feeds);
});

test('another business’s media cannot be attached, on adding or on editing', async () => {
  const photo = item.content.backgroundImage;
  const video = (await owner.upload('vp9.webm')).url;
  const own = await rival.addAnnouncement();
  const ownVideo = await rival.addVideo();
  const editor = await connectEditor(rival);
  const content = await rival.announcement({ backgroundImage: photo });

  const errors = [
    await rival.request('POST', rival.itemsPath, { content }),
    await rival.request('PATCH', `${rival.itemsPath}/${own.id}`, { content }),
    await rival.request('PATCH', `${rival.itemsPath}/${ownVideo.id}`, {
      content: { videoFile: video },
    }),
    await rival.request('PATCH', `${rival.itemsPath}/${ownVideo.id}`, {
      content: { thumbnail: photo },
    }),
    { body: await editor.apply(rival.feedId, { kind: 'add', itemId: 'a', item: { content } }) },
    { body: await editor.apply(rival.feedId, { kind: 'restore', itemId: 'a', item: { content } }) },
  ].map(({ body }) => body.error?.code);

  expect(errors).toEqual(Array(6).fill('media-not-found'));
  expect((await rival.feed()).items).toEqual([own, ownVideo]);
});

test('broadcasts carry no drafts to displays, and nothing to another business', async () => {
  const display = await connectDisplay(server.url, owner.key);
  const rivalEditor = await connectEditor(rival);

  await owner.addAnnouncement({ title: 'SECRET new draft' }, { status: 'draft' });
  await rival.addAnnouncement({ title: 'Marker' });
  await eventually(() => expect(rivalEditor.titles()).toContain('Marker'));
  await eventually(() => expect(display.feeds).toHaveLength(2));

  expectNothingPrivate([display.feeds, rivalEditor.feeds]);
  expect(display.titles()).toEqual(['Public']);
  before = await owner.feed();
});
