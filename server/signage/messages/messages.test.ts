import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { signUp } from '#server/testing/client.ts';
import { eventually } from '#server/testing/eventually.ts';
import { addScreen, addShop } from '#server/testing/screens.ts';
import { sharedServer, startServer } from '#server/testing/server.ts';
import { connectDisplay, connectMember, connectScreen } from '#server/testing/sockets.ts';
import { addStaff } from '#server/testing/staff.ts';
import { MAX_MESSAGES } from '#shared/messages/limits.ts';
import { showingAt } from '#shared/messages/shown.ts';

const server = sharedServer();
let twin;

// Screens connect to a second server, so each change has to reach them through the database.
beforeAll(async () => {
  twin = await startServer({ MONGODB_URI: server.config.MONGODB_URI });
});
afterAll(() => twin.close());

const write = (member, text, fields = {}) =>
  member.ok('POST', '/api/messages', { text, ...fields });
const refusalOf = async (member, body) =>
  (await member.request('POST', '/api/messages', body)).body.error;
const sentTo = ({ heard }, name = 'messages') =>
  heard.filter(({ event }) => event === `${name}-changed`).map(({ payload }) => payload);
const textsOf = (list) => list.map(({ text }) => text);
const expectTexts = (socket, texts) =>
  eventually(() => expect(textsOf(sentTo(socket).at(-1))).toEqual(texts));
const screenIn = async (owner, fields) => {
  const { id, token } = await addScreen(owner, fields);
  return { id, token, ...(await connectScreen(twin.url, token)) };
};

test('a message reaches its shops’ displays and pickup screens, and the public only if it is for all', async () => {
  const owner = await signUp(server.url);
  const shopId = (await addShop(owner)).id;
  const [home, far, pickup, kiosk] = await Promise.all(
    [{}, { shopId }, { role: 'pickup' }, { role: 'kiosk' }].map((it) => screenIn(owner, it)),
  );
  const visitor = await connectDisplay(twin.url, owner.key);
  const stranger = await connectDisplay(twin.url, (await signUp(server.url)).key);

  const local = await write(owner, ' Lift\n  broken ', { shopIds: [shopId], minutes: 5 });
  const general = await write(owner, 'Closed Monday');
  expect(Date.parse(local.expiresAt) - Date.parse(local.startedAt)).toBe(5 * 60_000);
  expect(Date.parse(general.expiresAt) - Date.parse(general.startedAt)).toBe(60 * 60_000);
  await expectTexts(far, ['Closed Monday', 'Lift broken']);
  for (const each of [home, pickup, visitor]) {
    await expectTexts(each, ['Closed Monday']);
    // Nothing was sent on connecting, and nothing of the author.
    const { id, text, startedAt, expiresAt } = general;
    expect(sentTo(each)).toEqual([[{ id, text, startedAt, shownFrom: startedAt, expiresAt }]]);
  }

  await owner.ok('DELETE', `/api/messages/${general.id}`);
  await expectTexts(visitor, []);
  await owner.ok('PATCH', `/api/screens/${far.id}`, { shopId: (await addShop(owner)).id });
  await expectTexts(far, []);
  const auth = { screenToken: home.token, hasMessages: true };
  await expectTexts(await connectScreen(twin.url, home.token, { auth }), []);
  expect([...sentTo(kiosk), ...sentTo(stranger)]).toEqual([]);
});

test('every server starts the line afresh from the last end in that shop, and no other', async () => {
  const owner = await signUp(server.url);
  const shopIds = [(await addShop(owner)).id];
  const [home, far] = [await screenIn(owner), await screenIn(owner, { shopId: shopIds[0] })];
  const lasting = await write(owner, 'Lasting');
  const brief = await write(owner, 'Brief', { shopIds });
  await expectTexts(far, ['Brief', 'Lasting']);
  await owner.ok('DELETE', `/api/messages/${brief.id}`);
  await expectTexts(far, ['Lasting']);

  const restarted = await connectScreen(server.url, far.token);
  await expectTexts(restarted, ['Lasting']);
  const sinceOn = (screen) => showingAt(sentTo(screen).at(-1), Date.now()).changes.at(-1).at;
  const { expiresAt } = await server.db.collection('messages').findOne({ _id: brief.id });
  expect([far, restarted].map(sinceOn)).toEqual([+expiresAt, +expiresAt]);
  expect(sinceOn(home)).toBe(Date.parse(lasting.startedAt));
});

test('staff write for their own shops, see what shows there, and end what shows nowhere else', async () => {
  const owner = await signUp(server.url);
  const counter = await addStaff(owner, 'counter', undefined, { name: 'Cass' });
  const shopless = await addStaff(owner, 'editor', undefined, {}, { feedIds: [owner.feedId] });
  const end = async ({ id }) => (await counter.request('DELETE', `/api/messages/${id}`)).status;
  expect(await end(await write(owner, 'For the only shop'))).toBe(200);

  const other = (await addShop(owner)).id;
  await addScreen(owner);
  await addScreen(owner, { shopId: other });
  const phone = await connectMember(counter);
  for (const topic of ['messages', 'message-screens'])
    await phone.socket.emitWithAck(`follow-${topic}`, {});
  const shared = await write(owner, 'For both', { shopIds: [counter.shopId, other] });
  const far = await write(owner, 'Far away', { shopIds: [other] });
  const own = await write(counter, 'Running late');

  const shopIds = [counter.shopId];
  expect(own).toMatchObject({ shopIds, isPublic: false, author: 'Cass' });
  await expectTexts(phone, ['Running late', 'For both']);
  expect(sentTo(phone).at(-1)[1]).toMatchObject({ shopIds, isLocked: true });
  expect(sentTo(phone, 'message-screens').at(-1).shops).toEqual({
    [counter.shopId]: { showing: 0, hidden: 0, offline: 1 },
  });
  for (const [member, fields] of [
    [counter, { shopIds: [other] }],
    [counter, { isPublic: true }],
    [shopless, {}],
  ]) {
    expect((await refusalOf(member, { text: 'No', ...fields })).code).toBe('forbidden');
  }
  expect([await end(shared), await end(far), await end(own), await end(own)]).toEqual([
    403, 403, 200, 200,
  ]);

  await owner.ok('DELETE', `/api/screens/${(await owner.ok('GET', '/api/screens'))[1].id}`);
  await owner.ok('DELETE', `/api/shops/${other}`);
  expect(await owner.ok('GET', '/api/messages')).toMatchObject([{ text: 'For both', shopIds }]);
});

test('a full shop shuts out neither another shop nor the owner, even when all write at once', async () => {
  const owner = await signUp(server.url);
  const counter = await addStaff(owner, 'counter');
  const neighbour = await addStaff(owner, 'counter', (await addShop(owner)).id);
  const tries = Array.from({ length: MAX_MESSAGES + 2 }, () => refusalOf(counter, { text: 'Hi' }));
  expect((await Promise.all(tries)).filter(Boolean)).toMatchObject([
    { code: 'limit-reached', message: expect.stringContaining('has 10 messages running') },
    { code: 'limit-reached' },
  ]);
  await write(neighbour, 'Next door');
  await write(owner, 'Head office');
});

test('bad input is refused in plain words', async () => {
  const owner = await signUp(server.url);
  for (const [body, reason] of [
    [{}, 'Please enter the message.'],
    [{ text: ' \u200b' }, 'Please enter the message.'],
    [{ text: 'x'.repeat(301) }, '300 characters or fewer'],
    [{ text: 'Hi', minutes: 0 }, 'from 1 to'],
    [{ text: 'Hi', shopIds: [] }, 'at least one shop'],
    [{ text: 'Hi', shopIds: ['someone-elses'] }, 'Shop not found'],
  ]) {
    expect((await refusalOf(owner, body)).message).toContain(reason);
  }
  expect(await owner.ok('GET', '/api/messages')).toEqual([]);
  await write(owner, '👩‍👩‍👧'.repeat(300));
});
