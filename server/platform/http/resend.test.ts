import { expect, test } from '@jest/globals';
import { createClient, signUp } from '#server/testing/client.ts';
import { sharedServer } from '#server/testing/server.ts';

const server = sharedServer();
const post = (client, path, body, key = 'the-key') =>
  client.request('POST', `/api${path}`, body, { 'Idempotency-Key': key });

test.each([
  ['/tokens', { name: 'Till' }, (list) => list.length],
  ['/feeds', { name: 'Window' }, (list) => list.length - 1],
  ['/shops', { name: 'Market Hall' }, (list) => list.length - 1],
  ['/screens', { name: 'Door' }, (list) => list.length],
  ['/takeovers', { title: 'Please leave', minutes: 5 }, (list) => list.length],
  ['/messages', { text: 'Running late' }, (list) => list.length],
])(
  'copies of POST %s, at once and later, make one and get one reply',
  async (path, body, count) => {
    const owner = await signUp(server.url);
    const replies = await Promise.all([1, 2, 3].map(() => post(owner, path, body)));
    replies.push(await post(owner, path, body));

    expect(replies.map(({ status }) => status)).toEqual([201, 201, 201, 201]);
    for (const reply of replies) expect(reply.body).toEqual(replies[0].body);
    expect(count(await owner.ok('GET', `/api${path}`))).toBe(1);
  },
);

test('every route of a member that creates something takes a key', async () => {
  const { paths } = await createClient(server.url).ok('GET', '/api/openapi.json');
  const keyless = Object.entries(paths)
    .filter(([, { post }]) => post?.responses[201] && post.security.length > 0)
    .filter(([, { post }]) => !post.parameters?.some(({ name }) => name === 'Idempotency-Key'));
  expect(keyless.map(([path]) => path)).toEqual([]);
});

test('a pairing code that is resent is not called wrong', async () => {
  const owner = await signUp(server.url);
  const { code } = await createClient(server.url).ok('POST', '/api/pairings');
  const first = await post(owner, '/screens', { name: 'Door', code });
  expect(await post(owner, '/screens', { name: 'Door', code })).toMatchObject({
    status: 201,
    body: first.body,
  });
});

test('a kept reply gives its token neither to the database nor to another business', async () => {
  const [owner, stranger] = [await signUp(server.url), await signUp(server.url)];
  const { token } = (await post(owner, '/tokens', { name: 'Till' })).body;

  const stored = await server.db.collection('requests').find().toArray();
  const texts = stored.map(({ reply }) => Buffer.from(reply.text, 'base64').toString());
  expect(JSON.stringify(stored) + texts.join()).not.toContain(token);
  expect((await post(stranger, '/tokens', { name: 'Till' })).body.token).not.toBe(token);
});

test('a key is refused with another request, and is free again after a refusal', async () => {
  const owner = await signUp(server.url);
  expect((await post(owner, '/screens', { name: 'Door', code: 'AAAAAA' })).status).toBe(400);
  expect((await post(owner, '/tokens', { name: 'Till' })).status).toBe(201);
  expect((await post(owner, '/tokens', { name: 'Other' })).body.error.code).toBe('key-reused');
});

test('a change whose reply cannot be kept is not made, and its key stays free', async () => {
  const owner = await signUp(server.url);
  await server.db.command({ collMod: 'requests', validator: { $expr: false } });
  const failed = await post(owner, '/tokens', { name: 'Till' });
  await server.db.command({ collMod: 'requests', validator: {} });
  expect(failed.status).toBe(500);
  expect(await owner.ok('GET', '/api/tokens')).toEqual([]);

  expect((await post(owner, '/tokens', { name: 'Till' })).status).toBe(201);
});

test('a resent edit does not undo a later one', async () => {
  const owner = await signUp(server.url);
  const path = `/api/shops/${(await post(owner, '/shops', { name: 'Quay' }, 'add')).body.id}`;
  const rename = () => owner.request('PATCH', path, { name: 'Pier' }, { 'Idempotency-Key': 'k' });
  const first = await rename();
  await owner.ok('PATCH', path, { name: 'Dock' });

  expect((await rename()).body).toEqual(first.body);
  expect((await owner.ok('GET', '/api/shops')).at(-1).name).toBe('Dock');
});

test('a request that was meant to go as one user is refused from another', async () => {
  const owner = await signUp(server.url);
  const { user } = await owner.ok('GET', '/api/auth/session');
  const sendAs = (userId) =>
    owner.request('POST', '/api/feeds', { name: 'Window' }, { 'Vitrine-User': userId });
  expect((await sendAs('someone-else')).status).toBe(401);
  expect((await sendAs(user.uid)).status).toBe(201);
});
