import { expect, test } from '@jest/globals';
import { createClient, signUp } from '#server/testing/client.ts';
import { sharedServer, startServer } from '#server/testing/server.ts';
import { MAX_API_TOKENS } from '#shared/identity/api-token.ts';

const server = sharedServer({ SIGN_UPS_PER_HOUR: '100' });

const bearing =
  (token, { url = server.url, cookie = '' } = {}) =>
  (method, path, body?) =>
    createClient(url, cookie).request(method, path, body, { authorization: `Bearer ${token}` });

async function ownerWithToken() {
  const owner = await signUp(server.url);
  const { id, token } = await owner.ok('POST', '/api/tokens', { name: 'Till' });
  return { owner, id, token, call: bearing(token) };
}

test('a token is shown once, kept as a hash, and acts under its name with no session', async () => {
  const { owner, id, token, call } = await ownerWithToken();
  expect(token).toMatch(/^vitrine_[\da-f]{64}$/);
  const listed = await owner.ok('GET', '/api/tokens');
  expect(listed).toEqual([{ id, name: 'Till', createdAt: expect.any(String), lastUsedAt: null }]);
  const stored = await server.db.collection('api_tokens').findOne({ _id: id });
  expect(JSON.stringify(stored)).not.toContain(token.slice(-64));

  const sessions = await server.db.collection('sessions').countDocuments();
  const reply = await call('POST', '/api/feeds', { name: 'Window' });
  expect(reply.body.businessName).toBe(owner.businessName);
  expect(reply.headers.getSetCookie()).toEqual([]);
  expect(await server.db.collection('sessions').countDocuments()).toBe(sessions);
  expect((await server.services.apiTokens.authenticate(token)).token).toEqual({ id, name: 'Till' });
});

test('a token is refused on every route for tokens, the account and signing in', async () => {
  const { owner, token } = await ownerWithToken();
  const call = bearing(token, owner);
  const closed = server.routes.filter(({ path }) =>
    /^\/(tokens|account|business|auth)\b/.test(path),
  );
  expect(closed.length).toBeGreaterThan(15);
  for (const { method, path } of closed) {
    const { status, body } = await call(method.toUpperCase(), `/api${path}`);
    expect([path, status, body.error.message]).toEqual([
      path,
      403,
      expect.stringContaining('API token'),
    ]);
  }
});

test('a wrong token is a 401 even beside a good cookie, but a proxy’s own password is ignored', async () => {
  const { owner, token } = await ownerWithToken();
  for (const wrong of [`${token}0`, 'nonsense', 'two words', '']) {
    const { status, headers, body } = await bearing(wrong, owner)('GET', '/api/feeds');
    expect([status, headers.get('www-authenticate')]).toEqual([401, 'Bearer']);
    expect(body.error.message).toBe('This API token is wrong, or has been revoked.');
  }
  const behindProxy = await owner.request('GET', '/api/feeds', undefined, {
    authorization: 'Basic YTpi',
  });
  expect(behindProxy.status).toBe(200);
});

test('a screen’s token and an API token are each refused in the other’s place', async () => {
  const { call } = await ownerWithToken();
  const screen = (await call('POST', '/api/screens', { name: 'Window' })).body;
  expect(await bearing(screen.token)('GET', '/api/feeds')).toMatchObject({
    status: 401,
    body: { error: { message: expect.stringContaining('That is a screen’s token') } },
  });
  expect((await call('GET', '/api/pairings/current')).body.error.code).toBe('screen-token-invalid');
});

test('a use is written down at most once a minute', async () => {
  const { owner, id, call } = await ownerWithToken();
  async function useAfter(ms) {
    const lastUsedAt = new Date(Date.now() - ms);
    await server.db.collection('api_tokens').updateOne({ _id: id }, { $set: { lastUsedAt } });
    await call('GET', '/api/shops');
    const [listed] = await owner.ok('GET', '/api/tokens');
    return Date.parse(listed.lastUsedAt) - lastUsedAt.getTime();
  }
  expect(await useAfter(1000)).toBe(0);
  expect(await useAfter(61_000)).toBeGreaterThanOrEqual(61_000);
});

test('only its own business revokes a token, which then fails at once on another server', async () => {
  const { owner, id, token } = await ownerWithToken();
  const stranger = await signUp(server.url);
  expect(await stranger.ok('GET', '/api/tokens')).toEqual([]);
  expect((await stranger.request('DELETE', `/api/tokens/${id}`)).status).toBe(404);

  const other = await startServer({ MONGODB_URI: server.config.MONGODB_URI });
  try {
    const call = bearing(token, { url: other.url });
    expect((await call('GET', '/api/feeds')).status).toBe(200);
    expect(await owner.ok('DELETE', `/api/tokens/${id}`)).toEqual([]);
    expect((await call('GET', '/api/feeds')).status).toBe(401);
  } finally {
    await other.close();
  }
});

test('a token is dead while its owner is disabled, and is erased with the business', async () => {
  const { owner, id, call } = await ownerWithToken();
  const { accounts } = server.services;
  const { userId, businessId } = (await accounts.memberByEmail(owner.email))!;

  await accounts.setDisabled(userId, true);
  expect((await call('GET', '/api/feeds')).status).toBe(401);
  await accounts.setDisabled(userId, false);
  expect((await call('GET', '/api/feeds')).status).toBe(200);

  await accounts.deleteBusiness(businessId);
  expect((await call('GET', '/api/feeds')).status).toBe(401);
  expect(await server.db.collection('api_tokens').findOne({ _id: id })).toBeNull();
});

test('a token needs a name, and the limit holds against requests sent at once', async () => {
  const owner = await signUp(server.url);
  const create = (name = 'Till') => owner.request('POST', '/api/tokens', { name });
  const createMany = (length) => Promise.all(Array.from({ length }, () => create()));
  expect((await create(' ')).body.error.message).toBe('Please give the token a name.');

  await createMany(MAX_API_TOKENS - 1);
  await createMany(4);
  await create();
  expect((await create()).body.error.code).toBe('limit-reached');
  expect(await owner.ok('GET', '/api/tokens')).toHaveLength(MAX_API_TOKENS);
});

test('a reset by mail revokes the tokens of whoever had the account', async () => {
  const { owner, call } = await ownerWithToken();
  const token = await server.services.accounts.credentials.beginReset(owner.email);
  await createClient(server.url).ok('POST', '/api/auth/reset/finish', {
    token,
    password: 'mine again',
  });
  expect((await call('GET', '/api/feeds')).status).toBe(401);
});
