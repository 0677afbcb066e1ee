import { readdir, stat } from 'node:fs/promises';
import { request } from 'node:http';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { createClient, signUp } from '#server/testing/client.ts';
import { eventually } from '#server/testing/eventually.ts';
import { startMailServer } from '#server/testing/mail-server.ts';
import { startServer } from '#server/testing/server.ts';
import { connectEditor } from '#server/testing/sockets.ts';

let mail, server;

beforeAll(async () => {
  mail = await startMailServer();
  server = await startServer({ ...mail.settings, CONTACT_EMAIL: 'operator@example.com' });
});
afterAll(() => Promise.all([server.close(), mail.close()]));

const post = (path, body) => createClient(server.url).request('POST', `/api/auth/${path}`, body);
const finish = (token, password = 'battery staple') => post('reset/finish', { token, password });

async function tokenFor({ email }, nth = 0) {
  await post('reset', { email });
  return new URL(await mail.linkFor(email, nth)).hash.slice(1);
}

test('a token is stored hashed, and of many simultaneous uses one succeeds', async () => {
  const owner = await signUp(server.url);
  const editor = await connectEditor(owner);
  const token = await tokenFor(owner);
  const stored = await server.db.collection('users').findOne({ email: owner.email });
  expect(JSON.stringify(stored)).not.toContain(token);

  const replies = await Promise.all([1, 2, 3, 4].map((n) => finish(token, `password ${n}`)));
  expect(replies.filter(({ status }) => status === 200)).toHaveLength(1);
  await eventually(() => expect(editor.socket.connected).toBe(false));
  expect((await post('login', { email: owner.email, password: owner.password })).status).toBe(401);
});

test('a token ends with its hour, a newer link or a change of password, but not a weak one', async () => {
  const owner = await signUp(server.url);
  const expectVoid = async (token) =>
    expect((await finish(token)).body.error.code).toBe('reset-link-invalid');

  const replaced = await tokenFor(owner, 0);
  const expired = await tokenFor(owner, 1);
  await expectVoid(replaced);
  expect((await finish(expired, 'short')).body.error.code).toBe('weak-password');
  expect((await post('reset/check', { token: expired })).body).toEqual({
    email: owner.email,
    isOwner: true,
  });

  const past = { $set: { 'reset.expiresAt': new Date(Date.now() - 1) } };
  await server.db.collection('users').updateOne({ email: owner.email }, past);
  await expectVoid(expired);

  const overtaken = await tokenFor(owner, 2);
  await owner.ok('POST', '/api/account/password', {
    currentPassword: owner.password,
    password: 'changed',
  });
  await expectVoid(overtaken);
  expect((await finish({ $ne: null })).status).toBe(400);
});

test('a reset lifts the lockout that wrong guesses brought on', async () => {
  const { email } = await signUp(server.url);
  for (let n = 0; n < 10; n += 1) await post('login', { email, password: 'a guess' });
  await finish(await tokenFor({ email }));
  expect((await post('login', { email, password: 'battery staple' })).status).toBe(200);
});

test('a session that is stored just after a reset is void all the same', async () => {
  const owner = await signUp(server.url);
  const sessions = server.db.collection('sessions');
  const { uid } = (await owner.ok('GET', '/api/auth/session')).user;
  const session = await sessions.findOne({ 'session.passport.user.userId': uid });

  await finish(await tokenFor(owner));
  await sessions.insertOne(session);
  expect((await owner.request('GET', '/api/feeds')).status).toBe(401);
});

test('any email gets the same answers, with the mail server down, up and over the limit', async () => {
  const owner = await signUp(server.url);
  async function statusesFor(email) {
    mail.isDown = true;
    const statuses = [(await post('reset', { email })).status];
    mail.isDown = false;
    for (let n = 0; n < 6; n += 1) statuses.push((await post('reset', { email })).status);
    return statuses;
  }
  const expected = [503, 202, 202, 202, 202, 202, 429];
  expect(await statusesFor('nobody@example.com')).toEqual(expected);
  expect(await statusesFor(owner.email)).toEqual(expected);
  await mail.linkFor(owner.email, 4);
  expect(mail.to('nobody@example.com')).toEqual([]);
});

test('an invitation that is resent while its mail is slow is mailed once, and says so', async () => {
  const owner = await signUp(server.url);
  const body = { role: 'editor', email: 'slow@example.com' };
  const invite = () => owner.request('POST', '/api/invitations', body, { 'Idempotency-Key': 'k' });
  const copies = [];
  mail.beforeTaking = async () => {
    mail.beforeTaking = undefined;
    copies.push(invite());
    // The business's other changes go on meanwhile, and give the copy time to arrive.
    for (const name of ['Quay', 'Pier']) await owner.ok('POST', '/api/shops', { name });
  };
  const first = await invite();

  expect(first.body.isMailed).toBe(true);
  expect(await Promise.all(copies)).toMatchObject([{ body: first.body }]);
  expect(mail.to(body.email)).toHaveLength(1);
});

test.each(['recipient', 'message'])(
  'mail is not called sent when its %s is rejected',
  async (part) => {
    const owner = await signUp(server.url);
    const invite = () =>
      owner.ok('POST', '/api/invitations', { role: 'editor', email: 'sam@example.com' });
    mail.rejects = part;
    try {
      expect((await post('reset', { email: owner.email })).status).toBe(503);
      // An address with no account is tried as far as its message, which is never sent.
      const unknown = await post('reset', { email: 'unknown@example.com' });
      expect(unknown.status).toBe(part === 'recipient' ? 503 : 202);
      expect(await invite()).toMatchObject({ isMailed: false, link: expect.stringContaining('#') });
    } finally {
      mail.rejects = undefined;
    }
    expect((await invite()).isMailed).toBe(true);
    expect(mail.to('unknown@example.com')).toEqual([]);
  },
);

test('the history names the tokens and invitations that a reset revoked', async () => {
  const owner = await signUp(server.url);
  await owner.ok('POST', '/api/tokens', { name: 'Till' });
  await owner.ok('POST', '/api/invitations', { role: 'editor', email: 'kim@example.com' });
  await owner.ok('POST', '/api/auth/reset/finish', {
    token: await tokenFor(owner),
    password: 'battery staple',
  });

  expect((await owner.ok('GET', '/api/history')).entries[0]).toMatchObject({
    text: 'Reset their password.',
    details: [
      'That revoked the API token “Till”.',
      'That withdrew the invitation to kim@example.com.',
    ],
  });
});

test('a corrected email takes the place of the mistyped one, whose holder keeps no way in', async () => {
  const owner = await signUp(server.url);
  const { password } = owner;
  const token = await tokenFor(owner);
  const otherDevice = createClient(
    server.url,
    (await post('login', { email: owner.email, password })).headers.getSetCookie()[0].split(';')[0],
  );
  const change = (email, given = password) =>
    owner.request('POST', '/api/account/email', { email, password: given });

  expect((await change('right@example.com', 'a guess')).body.error.code).toBe('wrong-password');
  expect((await change((await signUp(server.url)).email)).body.error.code).toBe(
    'email-already-in-use',
  );
  expect((await otherDevice.request('GET', '/api/feeds')).status).toBe(200);
  expect((await change('Right@Example.com')).body.user.email).toBe('right@example.com');

  expect((await finish(token)).body.error.code).toBe('reset-link-invalid');
  expect((await otherDevice.request('GET', '/api/feeds')).status).toBe(401);
  expect((await post('login', { email: owner.email, password })).status).toBe(401);
  expect((await post('login', { email: 'right@example.com', password })).status).toBe(200);
  expect((await server.db.collection('businesses').findOne({ key: owner.key })).email).toBe(
    'right@example.com',
  );
  expect((await owner.ok('GET', '/api/history')).entries[0].text).toBe(
    `Changed their email from ${owner.email} to right@example.com.`,
  );
});

test('the link does not follow the Host header', async () => {
  const { email } = await signUp(server.url);
  const headers = { host: 'elsewhere.example', 'content-type': 'application/json' };
  request(`${server.url}/api/auth/reset`, { method: 'POST', headers }, (reply) =>
    reply.resume(),
  ).end(JSON.stringify({ email }));
  expect(new URL(await mail.linkFor(email)).origin).toBe(server.url);
});

test('the operator hears of a sign-up, in which the name stays text', async () => {
  await signUp(server.url, { businessName: '<b>Pies</b>\r\nBcc: spy@example.com' });
  const letter = await eventually(() => {
    const found = mail.to('operator@example.com').find(({ text }) => text.includes('Pies'));
    expect(found).toBeDefined();
    return found;
  });
  expect(letter).toMatchObject({
    subject: 'New access request: <b>Pies</b> Bcc: spy@example.com',
    recipients: ['operator@example.com'],
    html: false,
  });
});

test('with no mail server, letters go to a folder that only the operator can read', async () => {
  const quiet = await startServer();
  await signUp(quiet.url);
  const outbox = join(quiet.config.DATA_DIR, 'outbox');
  await eventually(async () => {
    const [name] = await readdir(outbox);
    for (const path of [outbox, join(outbox, name)])
      expect((await stat(path)).mode & 0o077).toBe(0);
  }).finally(quiet.close);
});
