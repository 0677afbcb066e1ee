import { describe, expect, test } from '@jest/globals';
import { createClient, newAccount, signUp } from '#server/testing/client.ts';
import { eventually } from '#server/testing/eventually.ts';
import { sharedServer, startServer } from '#server/testing/server.ts';
import { connectEditor } from '#server/testing/sockets.ts';

const server = sharedServer();
const register = (fields, url = server.url, headers = {}) =>
  createClient(url).request('POST', '/api/auth/signup', newAccount(fields), headers);
const logIn = (email, password, client = createClient(server.url)) =>
  client.request('POST', '/api/auth/login', { email, password });

describe('sign-up', () => {
  test('signs the owner in, with an empty main feed in their time zone', async () => {
    const owner = await signUp(server.url, { businessName: "Joe's Bar", timeZone: 'Asia/Tokyo' });
    expect((await owner.ok('GET', '/api/auth/session')).user).toMatchObject({
      email: owner.email,
      businessName: "Joe's Bar",
      businessKey: 'joesbar',
    });
    expect(await owner.feed()).toMatchObject({ timeZone: 'Asia/Tokyo', items: [] });
  });

  test('stores an argon2id hash, and a session whose cookie scripts cannot read', async () => {
    const { body, headers } = await register({ password: 'plain to see' });
    const user = await server.db.collection('users').findOne({ _id: body.user.uid });
    expect(user.passwordHash).toMatch(/^\$argon2id\$/);
    expect(JSON.stringify(user)).not.toContain('plain to see');
    expect(headers.get('set-cookie')).toMatch(/HttpOnly; SameSite=Lax/);

    const sessions = server.db.collection('sessions');
    expect(await sessions.countDocuments({ 'session.passport.user.userId': user._id })).toBe(1);
  });

  test.each([
    [{ email: 'nobody' }, 'invalid-email'],
    [{ email: 'a@b.co\r\nBcc: c@d.co' }, 'invalid-email'],
    [{ password: '12345' }, 'weak-password'],
    [{ password: 'x'.repeat(257) }, 'invalid-input'],
    [{ businessName: '  ' }, 'invalid-input'],
    [{ businessName: '!!! ❤️' }, 'business-name-unusable'],
    [{ businessName: 'Dis-play' }, 'business-name-reserved'],
    [{ timeZone: 'Mars/Olympus' }, 'invalid-input'],
  ])('refuses %j', async (fields, code) => {
    expect((await register(fields)).body.error.code).toBe(code);
  });

  test('refuses an email that is in use, in any case', async () => {
    const { email } = await signUp(server.url);
    const { status, body } = await register({ email: ` ${email.toUpperCase()} ` });
    expect([status, body.error.code]).toEqual([409, 'email-already-in-use']);
  });

  test('gives a contested name to one business, and leaves the others’ emails free', async () => {
    const spellings = ['The Deli', 'THEDELI', 'the-deli', 'The  Deli!'];
    const rivals = spellings.map((businessName) => newAccount({ businessName }));
    const replies = await Promise.all(rivals.map((rival) => register(rival)));

    const losers = rivals.filter((_, n) => replies[n].body.error?.code === 'business-name-taken');
    expect(losers).toHaveLength(3);
    for (const { email } of losers) expect((await register({ email })).status).toBe(201);
  });
});

describe('sign-in', () => {
  test('takes the email in any case, and accents however they were composed', async () => {
    const { email } = await signUp(server.url, { password: 'caf\u00e9 cr\u00e8me' });
    const client = createClient(server.url);
    await logIn(` ${email.toUpperCase()} `, 'cafe\u0301 cre\u0300me', client);
    expect((await client.request('GET', '/api/feeds')).status).toBe(200);
  });

  test('answers a wrong password and an unknown email alike', async () => {
    const { email } = await signUp(server.url);
    const [wrong, unknown] = [await logIn(email, 'wrong'), await logIn('no@example.com', 'wrong')];
    expect(wrong).toMatchObject({ status: 401, body: { error: { code: 'invalid-credential' } } });
    expect(unknown).toMatchObject({ status: 401, body: wrong.body });
  });

  test('replaces the session that the browser came with', async () => {
    const owner = await signUp(server.url);
    const earlier = createClient(server.url, owner.cookie);
    await logIn(owner.email, owner.password, owner);
    expect((await earlier.request('GET', '/api/feeds')).status).toBe(401);
  });

  test('checks ten guesses of a burst, then refuses even the right password', async () => {
    const { email, password } = await signUp(server.url);
    const replies = await Promise.all(Array.from({ length: 15 }, () => logIn(email, 'wrong')));
    expect(replies.filter(({ status }) => status === 401)).toHaveLength(10);
    expect(await logIn(email, password)).toMatchObject({
      status: 429,
      body: { error: { message: 'Too many attempts. Please wait a moment and try again.' } },
    });
  });

  test('does not count right passwords', async () => {
    const { email, password } = await signUp(server.url);
    for (let n = 0; n < 12; n += 1) expect((await logIn(email, password)).status).toBe(200);
  });
});

describe('with SIGN_UPS_PER_HOUR lowered', () => {
  const strict = sharedServer({ SIGN_UPS_PER_HOUR: '2' });

  test('an address is held to it, whatever it claims to forward', async () => {
    const statuses = [];
    for (const claimed of ['192.0.2.1', '192.0.2.2', '192.0.2.3']) {
      statuses.push((await register({}, strict.url, { 'x-forwarded-for': claimed })).status);
    }
    expect(statuses).toEqual([201, 201, 429]);
  });
});

test('sign-out ends that session and its sockets on every server, and no other session', async () => {
  const twin = await startServer({ MONGODB_URI: server.config.MONGODB_URI });
  const owner = await signUp(server.url);
  const { cookie } = owner;
  const phone = createClient(server.url);
  await logIn(owner.email, owner.password, phone);
  const tabs = [await connectEditor(owner), await connectEditor({ url: twin.url, cookie })];
  const onPhone = await connectEditor(phone);

  await owner.ok('POST', '/api/auth/logout');

  await eventually(() =>
    expect(tabs.map(({ socket }) => socket.connected)).toEqual([false, false]),
  ).finally(twin.close);
  expect((await createClient(server.url, cookie).request('GET', '/api/feeds')).status).toBe(401);
  await expect(connectEditor({ url: server.url, cookie })).rejects.toMatchObject({
    code: 'unauthenticated',
  });
  expect(onPhone.socket.connected).toBe(true);
});
