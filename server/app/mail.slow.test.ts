import { rm, writeFile } from 'node:fs/promises';
import os from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, describe, expect, test } from '@jest/globals';
import { MongoClient } from 'mongodb';
import { readConfig } from '#server/platform/runtime/config.ts';
import { checkMail } from '#server/platform/runtime/mail.ts';
import { createClient, signUp } from '#server/testing/client.ts';
import { eventually } from '#server/testing/eventually.ts';
import { startMailServer } from '#server/testing/mail-server.ts';
import { openPhoneShop } from '#server/testing/phones.ts';
import { freePort, launch, makeTempFolder, startProduct } from '#server/testing/product.ts';
import { newDatabaseUri } from '#server/testing/server.ts';
import { newColleague } from '#server/testing/staff.ts';

const password = 'Swordfish@9:a/b%zz#c?d';

const reset = (url, email) => createClient(url).request('POST', '/api/auth/reset', { email });
const invite = (owner, email = newColleague().email) =>
  owner.ok('POST', '/api/invitations', { role: 'editor', email });

describe('with STARTTLS and a password', () => {
  let mail, product, mongo;
  beforeAll(async () => {
    const MONGODB_URI = newDatabaseUri();
    mail = await startMailServer({ tls: 'starttls', password });
    product = await startProduct({ MONGODB_URI, LOG_LEVEL: 'debug', ...mail.settings });
    mongo = new MongoClient(MONGODB_URI, { runtimeAdapters: { os } });
  });
  afterEach(() => {
    Object.assign(mail, { password, rejects: undefined, hangsAt: undefined });
    mail.useCertificate('loopback');
  });
  afterAll(() => Promise.all([product.dispose(), mail.close(), mongo.close()]));

  /** Gives a function that lists the log's lines about mail from now on. */
  function watchLog() {
    const from = product.run.stderr.length;
    return () =>
      (product.run.stderr.slice(from).match(/^\{.*mail (was not|cannot be) sent.*\}$/gm) ?? []).map(
        (line) => JSON.parse(line),
      );
  }

  test('a sign-up notice, a reset link, an invitation and a customer’s mail arrive', async () => {
    const { owner, place } = await openPhoneShop(product.url);
    expect((await reset(product.url, owner.email)).status).toBeLessThan(300);
    expect(await invite(owner, 'sam@example.com')).toMatchObject({ isMailed: true });
    await place({ email: 'ada@example.com' });

    const addresses = [mail.settings.MAIL_FROM, owner.email, 'sam@example.com', 'ada@example.com'];
    await eventually(() => expect(addresses.flatMap(mail.to)).toHaveLength(4));
    expect(mail.logins.filter(({ secure }) => !secure)).toEqual([]);
  });

  test.each([
    ['a wrong password', () => (mail.password = 'changed'), 'user name and password'],
    ['another name’s certificate', () => mail.useCertificate('wrong-name'), 'for another name'],
    ['a rejected sender', () => (mail.rejects = 'sender'), 'rejected the sender'],
    ['a sender rejected late', () => (mail.rejects = 'sender-late'), 'rejected the sender'],
  ])('after %s nothing is called sent, and the log says why', async (_name, breakIt, cause) => {
    const logged = watchLog();
    breakIt();
    const { owner, place } = await openPhoneShop(product.url);
    expect((await reset(product.url, owner.email)).status).toBe(503);
    expect((await reset(product.url, 'nobody@example.com')).status).toBe(503);
    expect(await invite(owner)).toMatchObject({ isMailed: false, link: expect.any(String) });
    const { id } = await place({ email: 'zelda@example.com' });

    await eventually(() => expect(logged()).toHaveLength(5));
    for (const { reason } of logged()) expect(reason).toContain(cause);
    expect(product.run.stderr).not.toMatch(/swordfish|zelda/i);
    // The customer's mail waits for the operator to put things right.
    const orders = mongo.db().collection('orders');
    expect((await orders.findOne({ _id: id })).mailAfter).toEqual({ placed: expect.any(Date) });
    await orders.deleteOne({ _id: id });
  });

  test('a mail server that hangs is given up on, and the owner still gets the link', async () => {
    const owner = await signUp(product.url);
    await eventually(() =>
      expect(mail.to(mail.settings.MAIL_FROM).at(-1).subject).toContain(owner.businessName),
    );
    const silent = await startMailServer();
    silent.hangsAt = 'greeting';
    mail.hangsAt = 'sender';
    const logged = watchLog();
    const [invitation, known, unknown, problem] = await Promise.all([
      invite(owner),
      reset(product.url, owner.email),
      reset(product.url, 'somebody@example.com'),
      checkMail(readConfig(silent.settings)),
    ]).finally(silent.close);

    expect(invitation).toMatchObject({ isMailed: false, link: expect.any(String) });
    expect([known.status, unknown.status]).toEqual([503, 503]);
    expect(problem).toContain('did not answer in time');
    // Aborted by our deadline, and not by the socket's, which comes after the app has given up.
    const aborted = { reason: expect.stringMatching(/did not answer in time.*abort/) };
    await eventually(() => expect(logged()).toMatchObject([aborted, aborted, aborted]));
  });
});

test('TLS from the start works from .env, where a # outside quotes stops the start', async () => {
  const mail = await startMailServer({ tls: 'implicit', password });
  const { SMTP_URL, ...rest } = mail.settings;
  const [cwd, PORT] = [await makeTempFolder(), await freePort()];
  const settings = { ...rest, PORT, DATA_DIR: join(cwd, 'data'), MONGODB_URI: newDatabaseUri() };

  await writeFile(join(cwd, '.env'), `SMTP_URL=${SMTP_URL}\n`);
  const cutShort = launch(settings, [], { cwd });
  expect(await cutShort.exited).toBe(1);
  expect(cutShort.stderr).toContain('Put the value in quotes');

  await writeFile(join(cwd, '.env'), `SMTP_URL='${SMTP_URL}'\n`);
  const run = launch(settings, [], { cwd });
  try {
    await run.ready();
    const owner = await signUp(`http://127.0.0.1:${PORT}`);
    expect(await invite(owner)).toMatchObject({ isMailed: true });
    expect(mail.logins[0]).toEqual({ password, secure: true });
  } finally {
    await Promise.all([run.signal('SIGINT'), mail.close()]);
    await rm(cwd, { recursive: true, force: true });
  }
});

describe('checking the mail server', () => {
  // Reaches loopback, but is not written as one of the hosts that may do without TLS.
  const elsewhere = (url) => url.replace('127.0.0.1', '127.1');

  async function check(options, rewrite = (url) => url, state = {}) {
    const mail = Object.assign(await startMailServer(options), state);
    const SMTP_URL = rewrite(mail.settings.SMTP_URL);
    const problem = await checkMail(readConfig({ ...mail.settings, SMTP_URL })).finally(mail.close);
    expect(mail.to(mail.settings.MAIL_FROM)).toEqual([]);
    return { problem, logins: mail.logins };
  }

  // This process does not know the authority.
  test.each([
    ['is not trusted', { tls: 'implicit' }, undefined],
    ['is not trusted', { tls: 'starttls' }, undefined],
    ['would not start TLS', {}, elsewhere],
    ['does not expect TLS at once', {}, (url) => url.replace('smtp:', 'smtps:')],
    ['wants a user name and password', {}, (url) => url.replace(/\/\/.*@/, '//')],
  ])('says "%s" and keeps the password back (%j)', async (cause, options, rewrite) => {
    expect(await check({ ...options, password }, rewrite)).toEqual({
      problem: expect.stringContaining(cause),
      logins: [],
    });
  });

  test.each([
    ['on loopback', { password }, undefined],
    ['with no password', {}, elsewhere],
    ['where the operator waives it', { password }, (url) => `${elsewhere(url)}?requireTLS=false`],
    ['where it is waived with a 1', { password }, (url) => `${elsewhere(url)}?ignoreTLS=1`],
  ])('needs no TLS %s', async (_name, options, rewrite) => {
    expect((await check(options, rewrite)).problem).toBeUndefined();
  });

  test('still insists on TLS when asked to', async () => {
    const { problem } = await check({}, (url) => `${url}?requireTLS=true`);
    expect(problem).toContain('would not start TLS');
  });

  test('minds a rejected sender, but not a sender with no mailbox', async () => {
    expect((await check({}, undefined, { rejects: 'sender' })).problem).toContain('MAIL_FROM');
    expect((await check({}, undefined, { rejects: 'recipient' })).problem).toBeUndefined();
  });

  test('says when nothing listens', async () => {
    const mail = await startMailServer();
    await mail.close();
    expect(await checkMail(readConfig(mail.settings))).toContain('cannot be reached');
  });
});
