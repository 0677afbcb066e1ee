import { expect, test } from '@jest/globals';
import { createClient, signUp } from '#server/testing/client.ts';
import { eventually } from '#server/testing/eventually.ts';
import { addFeed, addScreen, addShop, showCode } from '#server/testing/screens.ts';
import { sharedServer, startServer } from '#server/testing/server.ts';
import { connectScreen } from '#server/testing/sockets.ts';

const server = sharedServer();
const REVOKED = { code: 'screen-token-invalid' };
const enter = (owner, code) => owner.request('POST', '/api/screens', { name: 'Window', code });

test('a code, typed loosely, makes its TV a screen of the chosen shop and feed', async () => {
  const owner = await signUp(server.url);
  const [shop, feed] = [await addShop(owner), await addFeed(owner)];
  const tv = await showCode(server.url);
  expect(await tv.status()).toBe('waiting');
  await expect(connectScreen(server.url, tv.token)).rejects.toMatchObject(REVOKED);

  const code = ` ${tv.code.slice(0, 3)}-${tv.code.slice(3)} `.toLowerCase();
  const reply = await addScreen(owner, { code, shopId: shop.id, feedId: feed.id, rotation: 90 });

  expect(reply).toEqual({ id: expect.any(String) });
  expect(await tv.status()).toBe('paired');
  const screen = await connectScreen(server.url, tv.token);
  expect(screen.feeds).toMatchObject([{ id: feed.id }]);
  expect(screen.setup()).toMatchObject({ name: 'Window', rotation: 90, shop: { name: shop.name } });
});

test('a code works once, and not after it has expired', async () => {
  const rivals = [await signUp(server.url), await signUp(server.url)];
  const tv = await showCode(server.url);
  const replies = await Promise.all(rivals.map((rival) => enter(rival, tv.code)));
  expect(replies.filter(({ status }) => status === 201)).toHaveLength(1);

  const late = await showCode(server.url);
  await server.db
    .collection('pairings')
    .updateOne({ _id: late.code }, { $set: { expiresAt: new Date() } });
  expect((await enter(rivals[0], late.code)).body.error.code).toBe('pairing-code-invalid');
  expect(await late.status()).toBe('expired');
});

test('a mistake in the rest of the form does not use up the code', async () => {
  const owner = await signUp(server.url);
  const tv = await showCode(server.url);
  await owner.request('POST', '/api/screens', { name: 'Window', code: tv.code, feedId: 'gone' });
  expect((await enter(owner, tv.code)).status).toBe(201);
});

test('a misspelt field is refused, and not taken for the default', async () => {
  const owner = await signUp(server.url);
  const reply = await owner.request('POST', '/api/screens', { name: 'Window', feedID: 'x' });
  expect(reply.body.error.message).toBe('There is no field "feedID".');
});

test('ten wrong codes stop further tries, and a right one in between buys no more', async () => {
  const owner = await signUp(server.url);
  const statuses = [];
  for (let n = 0; n < 11; n += 1) {
    if (n === 5) await enter(owner, (await showCode(server.url)).code);
    statuses.push((await enter(owner, '000000')).status);
  }
  expect(statuses).toEqual([...Array(10).fill(400), 429]);
  expect((await enter(createClient(server.url), '000000')).status).toBe(401);
});

test('no token is stored, whether given by link or with a code', async () => {
  const owner = await signUp(server.url);
  const { token, link } = await addScreen(owner);
  const tv = await showCode(server.url);
  expect(link).toBe(`${server.url}/screen#${token}`);

  const stored = await Promise.all(
    ['screens', 'pairings'].map((name) => server.db.collection(name).find().toArray()),
  );
  const everything = JSON.stringify([stored, await owner.ok('GET', '/api/screens')]);
  for (const secret of [token, tv.token]) expect(everything).not.toContain(secret);
});

test.each([
  ['removing a screen', (owner, id) => owner.ok('DELETE', `/api/screens/${id}`)],
  ['giving it a new link', (owner, id) => owner.ok('POST', `/api/screens/${id}/link`)],
  [
    'deleting the business',
    (owner) =>
      owner.ok('DELETE', '/api/business', {
        businessName: owner.businessName,
        password: owner.password,
      }),
  ],
])('%s cuts it off, and its token is refused from then on', async (name, revoke) => {
  const code = name.includes('new link') ? 'screen-token-replaced' : REVOKED.code;
  const owner = await signUp(server.url);
  const { id, token } = await addScreen(owner);
  const { socket } = await connectScreen(server.url, token);
  const told = new Promise((done) => socket.once('screen-removed', done));

  await revoke(owner, id);
  expect(await told).toBe(code);
  await eventually(() => expect(socket.connected).toBe(false));
  await expect(connectScreen(server.url, token)).rejects.toMatchObject({ code });
});

test.each([[{ $ne: null }], [''], [null], [7]])('the token %j is refused', async (token) => {
  await expect(connectScreen(server.url, token)).rejects.toMatchObject(REVOKED);
});

test('a new server does not make a TV forget its token, unless its last business was deleted', async () => {
  const fresh = await startServer();
  const connect = () => connectScreen(fresh.url, 'a'.repeat(64));
  await expect(connect()).rejects.toMatchObject({ code: 'unavailable' });

  const owner = await signUp(fresh.url);
  await expect(connect()).rejects.toMatchObject(REVOKED);
  await owner.ok('DELETE', '/api/business', {
    password: owner.password,
    businessName: owner.businessName,
  });
  await expect(connect()).rejects.toMatchObject(REVOKED);
  await fresh.close();
});

test('a browser is given back its token from a cookie, for as long as it is a screen', async () => {
  const [owner, browser] = [await signUp(server.url), createClient(server.url)];
  const { code, token } = await showCode(server.url);
  const check = () =>
    browser.request('GET', '/api/pairings/current', undefined, {
      authorization: `Bearer ${token}`,
    });
  const recall = async () => (await browser.ok('GET', '/api/pairings/remembered')).token;
  expect((await check()).headers.getSetCookie()).toEqual([]);
  expect(await recall()).toBeNull();

  const { id } = await addScreen(owner, { code });
  expect((await check()).headers.get('set-cookie')).toMatch(
    /Max-Age=34560000; Path=\/api\/pairings;.*HttpOnly; SameSite=Strict/,
  );
  expect(await recall()).toBe(token);
  await owner.ok('DELETE', `/api/screens/${id}`);
  expect(await recall()).toBeNull();
});
