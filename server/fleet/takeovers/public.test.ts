import { afterAll, beforeAll, expect, jest, test } from '@jest/globals';
import { signUp } from '#server/testing/client.ts';
import { eventually } from '#server/testing/eventually.ts';
import { addScreen, addShop, reportOn } from '#server/testing/screens.ts';
import { sharedServer, startServer } from '#server/testing/server.ts';
import { connectDisplay, connectEditor, connectScreen } from '#server/testing/sockets.ts';

const server = sharedServer();
let twin;

// Displays connect to a second server, so each change has to reach them through the database.
beforeAll(async () => {
  twin = await startServer({ MONGODB_URI: server.config.MONGODB_URI });
});
afterAll(() => twin.close());

const start = (owner, title, fields = {}) =>
  owner.ok('POST', '/api/takeovers', { title, ...fields });
const lastSent = ({ heard }) =>
  heard.findLast(({ event }) => event === 'takeovers-changed')?.payload;
const expectTitles = (display, titles) =>
  eventually(() => expect(lastSent(display).map(({ title }) => title)).toEqual(titles));

test('a takeover reaches the public address, live and on connect, until it is ended', async () => {
  const owner = await signUp(server.url);
  const early = await connectDisplay(twin.url, owner.key.toUpperCase());
  const stranger = await connectDisplay(twin.url, (await signUp(server.url)).key);

  const { id, expiresAt } = await start(owner, 'Recall', { body: 'Pork pies', minutes: 5 });
  await expectTitles(early, ['Recall']);
  const late = await connectDisplay(server.url, owner.key);
  await expectTitles(late, ['Recall']);
  expect(lastSent(late)).toEqual([{ id, title: 'Recall', body: 'Pork pies', expiresAt }]);

  await owner.ok('DELETE', `/api/takeovers/${id}`);
  for (const display of [early, late]) await expectTitles(display, []);
  expect(JSON.stringify(stranger.heard)).not.toContain('Recall');
});

test('its second texts reach every kind of screen, without blanks or unknown languages', async () => {
  const owner = await signUp(server.url);
  const display = await connectDisplay(twin.url, owner.key);
  const screen = await connectScreen(twin.url, (await addScreen(owner)).token);

  for (const [translations, reason] of [
    [{ xx: { title: 'Rappel' } }, /language must be one of/],
    [{ fr: { title: 'x'.repeat(51) } }, /50 characters or fewer/],
  ]) {
    const sent = owner.request('POST', '/api/takeovers', { title: 'Recall', translations });
    expect((await sent).body.error.message).toMatch(reason);
  }
  await start(owner, 'Recall', { translations: { fr: { title: 'Rappel', body: ' ' }, de: {} } });
  await expectTitles(display, ['Recall']);
  expect(lastSent(display)[0].translations).toEqual({ fr: { title: 'Rappel' } });
  await eventually(() =>
    expect(JSON.stringify(screen.heard)).toContain('{"fr":{"title":"Rappel"}}'),
  );
});

test('a newcomer is told that there is none only if it says that it holds one', async () => {
  const owner = await signUp(server.url);
  const auth = { business: owner.key, hasTakeovers: true };
  const first = await connectDisplay(twin.url, owner.key);
  const [fresh, holder] = await Promise.all([
    connectDisplay(twin.url, owner.key),
    connectDisplay(twin.url, owner.key, { auth }),
  ]);
  await expectTitles(holder, []);

  await start(owner, 'Recall');
  for (const display of [first, fresh]) {
    await expectTitles(display, ['Recall']);
    expect(display.heard.filter(({ event }) => event === 'takeovers-changed')).toHaveLength(1);
  }
});

test('anonymous viewers hear nothing of a takeover that is not meant for them', async () => {
  const owner = await signUp(server.url);
  const shopIds = [(await addShop(owner)).id];
  const older = await start(owner, 'Secret, and older');
  await server.db.collection('takeovers').updateOne({ _id: older.id }, { $unset: { isPublic: 1 } });
  const display = await connectDisplay(twin.url, owner.key);

  await start(owner, 'Secret', { isPublic: false });
  await start(owner, 'Secret, in one shop', { shopIds });
  await start(owner, 'In one shop and in public', { shopIds, isPublic: true });
  await expectTitles(display, ['In one shop and in public']);
  expect(JSON.stringify(display.heard)).not.toContain('Secret');
});

test('nor of any, while the main feed is limited to paired screens', async () => {
  const owner = await signUp(server.url);
  const display = await connectDisplay(twin.url, owner.key);
  await owner.ok('PATCH', `/api/feeds/${owner.feedId}`, { isPublic: false });
  await start(owner, 'Recall');

  await eventually(() => expect(display.socket.connected).toBe(false));
  expect(JSON.stringify(display.heard)).not.toContain('Recall');
  await expect(connectDisplay(twin.url, owner.key)).rejects.toMatchObject({
    code: 'feed-not-public',
  });

  await owner.ok('PATCH', `/api/feeds/${owner.feedId}`, { isPublic: true });
  await expectTitles(await connectDisplay(twin.url, owner.key), ['Recall']);
});

test('a newcomer costs no read, and is not sent a takeover that has expired', async () => {
  const owner = await signUp(server.url);
  await start(owner, 'Lasting');
  await start(owner, 'Brief', { minutes: 1 });
  await expectTitles(await connectDisplay(twin.url, owner.key), ['Brief', 'Lasting']);

  let reads = [];
  twin.connection.set('debug', (collection, _method, filter) => {
    const isAboutUs = collection === 'takeovers' || JSON.stringify(filter).includes(owner.key);
    if (isAboutUs) reads.push(collection);
  });
  // News of the writes above may still be on its way to that server, and has it read them again.
  await eventually(async () => {
    reads = [];
    await expectTitles(await connectDisplay(twin.url, owner.key), ['Brief', 'Lasting']);
    expect(reads).toEqual([]);
  });
  twin.connection.set('debug', false);

  const realNow = Date.now;
  const clock = jest.spyOn(Date, 'now').mockImplementation(() => realNow() + 61_000);
  try {
    await expectTitles(await connectDisplay(twin.url, owner.key), ['Lasting']);
  } finally {
    clock.mockRestore();
  }
});

test('the owner is sent an ended takeover for as long as a screen holds it', async () => {
  const owner = await signUp(server.url);
  const editor = await connectEditor(owner);
  const { id } = await start(owner, 'Recall');
  const { socket, feeds } = await connectScreen(twin.url, (await addScreen(owner)).token);
  const report = (takeovers) => socket.emitWithAck('report', reportOn(feeds[0], { takeovers }));

  await report([{ id, expiresAt: null }]);
  expect(await owner.ok('DELETE', `/api/takeovers/${id}`)).toEqual([]);
  await eventually(() =>
    expect(editor.fleets.at(-1).takeovers).toMatchObject([{ id, expiresAt: expect.any(String) }]),
  );
  await report([]);
  await eventually(() => expect(editor.fleets.at(-1).takeovers).toEqual([]));
});
