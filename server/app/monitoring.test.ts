import os from 'node:os';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { MongoClient } from 'mongodb';
import { createClient, signUp } from '#server/testing/client.ts';
import { eventually } from '#server/testing/eventually.ts';
import { startMailServer } from '#server/testing/mail-server.ts';
import { startProduct } from '#server/testing/product.ts';
import { addScreen, showCode } from '#server/testing/screens.ts';
import { newDatabaseUri } from '#server/testing/server.ts';
import { connectDisplay, connectEditor, connectScreen } from '#server/testing/sockets.ts';

const MONGODB_URI = newDatabaseUri();
const GOOGLE = { GOOGLE_CLIENT_ID: 'client', GOOGLE_CLIENT_SECRET: 'secret-for-google' };
const mongo = new MongoClient(MONGODB_URI, { runtimeAdapters: { os } });
let mail, product;

beforeAll(async () => {
  mail = await startMailServer();
  const settings = { MONGODB_URI, LOG_LEVEL: 'debug', METRICS_PORT: 0 };
  product = await startProduct({ ...settings, ...mail.settings, ...GOOGLE });
});
afterAll(() => Promise.all([product.dispose(), mail.close(), mongo.close()]));

const lines = () =>
  product.run.stderr
    .split('\n')
    .slice(0, -1)
    .map((line) => JSON.parse(line));
const linesOf = ({ headers }) =>
  lines().filter(({ requestId }) => requestId === headers.get('x-request-id'));

const metricsUrl = () => product.run.stdout.match(/Metrics +(\S+)/)[1];
const scrape = async () => (await fetch(metricsUrl())).text();
const expectFigures = (...figures) =>
  eventually(async () => {
    const text = await scrape();
    for (const figure of figures) expect(text).toContain(`\n${figure}\n`);
  });

test('metrics count sockets, revisions, requests and refusals', async () => {
  const owner = await signUp(product.url);
  await connectEditor(owner);
  await connectScreen(product.url, (await addScreen(owner)).token);
  await Promise.all([1, 2].map(() => connectDisplay(product.url, owner.key)));
  await owner.addAnnouncement();
  await owner.request('DELETE', '/api/screens/none');

  await expectFigures(
    'vitrine_displays_connected 2',
    'vitrine_screens_connected 1',
    'vitrine_editors_connected 1',
    'vitrine_feed_revisions_announced_total 2',
    'vitrine_database_reachable 1',
    'vitrine_conversions_waiting 0',
    'vitrine_change_stream_reopenings_total 0',
    'vitrine_http_refusals_total{code="screen-not-found"} 1',
    'vitrine_http_request_duration_seconds_count{method="POST",route="/api/feeds/:feedId/items",status="201"} 1',
  );
  expect(await scrape()).toMatch(/^process_resident_memory_bytes \d+/m);
});

test('metrics show a waiting conversion and a broken change stream', async () => {
  const job = { leasedUntil: new Date(8e15) };
  await mongo.db().collection('media').insertOne({ status: 'processing', isHidden: false, job });
  await expectFigures('vitrine_conversions_waiting 1');

  await eventually(async () => {
    const streams = await mongo
      .db('admin')
      .aggregate([
        { $currentOp: { idleCursors: true, allUsers: true } },
        { $match: { ns: new RegExp(`^${mongo.db().databaseName}\\.`), 'cursor.tailable': true } },
      ])
      .toArray();
    const cursors = streams.map(({ cursor }) => cursor.cursorId);
    await mongo.db().command({ killCursors: '$cmd.aggregate', cursors });
    expect(await scrape()).toMatch(/^vitrine_change_stream_reopenings_total [1-9]/m);
  });
});

test('metrics are on a loopback port of their own, and not on the public one', async () => {
  expect(new URL(metricsUrl()).hostname).toBe('127.0.0.1');
  expect(await (await fetch(`${product.url}/metrics`)).text()).not.toContain('vitrine_');
});

test('a request has one line, with its route, its outcome and the id in its reply', async () => {
  const visitor = createClient(product.url);
  const read = await visitor.request('GET', '/healthz');
  const write = await visitor.request('DELETE', '/API/screens/some-id?with=query');

  await eventually(() =>
    expect([...linesOf(read), ...linesOf(write)]).toMatchObject([
      { level: 20, method: 'GET', route: '/healthz', status: 200, durationMs: expect.any(Number) },
      { level: 30, route: '/api/screens/:screenId', status: 401, refusal: 'unauthenticated' },
    ]),
  );
});

test('from start to stop, no secret reaches the log or the metrics', async () => {
  const secrets = [new URL(MONGODB_URI).password, GOOGLE.GOOGLE_CLIENT_SECRET];
  const secret = (value) => (secrets.push(value), value);
  const keepCookie = ({ cookie }) => secret(/s%3A([\w-]+)/.exec(cookie)[1]);

  const owner = await signUp(product.url, { password: secret('first password') });
  const email = secret(owner.email);
  const post = (path, body, headers?) => owner.request('POST', `/api/${path}`, body, headers);
  keepCookie(owner);
  await post('auth/signup', { businessName: 'Twin', email, password: secret('twin password') });
  await post('auth/login', { email, password: secret('wrong password') });
  await post('auth/login', `{"password":"${secret('cut password')}`, {
    'content-type': 'application/json',
  });

  await post('auth/reset', { email });
  const token = secret(new URL(await mail.linkFor(email)).hash.slice(1));
  await owner.ok('GET', `/reset-password?token=${token}`);
  await owner.ok('POST', '/api/auth/reset/finish', { token, password: secret('next password') });
  await owner.ok('POST', '/api/auth/login', { email, password: 'next password' });
  keepCookie(owner);
  await connectEditor(owner);
  await owner.request('GET', `/api/auth/google/callback?code=${secret('code-from-google')}`);

  const pairing = await showCode(product.url);
  await addScreen(owner, { code: secret(pairing.code) });
  await pairing.status();
  await connectScreen(product.url, secret(pairing.token));
  await connectScreen(product.url, secret('unknown-screen-token')).catch(() => undefined);
  await owner.ok('GET', `/screen/${secret((await addScreen(owner)).token)}`);

  const { id, url } = await owner.upload('plain.jpg');
  for (const path of [url, `/api/media/${secret(id)}`, `/api/${id}`, `/media/${id}/%zz`]) {
    await owner.request('GET', path);
  }

  mail.isDown = true;
  await post('auth/reset', { email });

  // An index that the product does not expect makes MongoDB quote a value back at it.
  const screen = { name: secret('A duplicate value') };
  const onlyThis = { unique: true, partialFilterExpression: screen };
  await mongo.db().collection('screens').createIndex({ name: 1 }, onlyThis);
  await post('screens', screen);
  const failed = await post('screens', screen);

  const metrics = await scrape();
  expect(await product.stop()).toBe(0);

  expect(linesOf(failed)).toMatchObject([
    { level: 50, err: { code: 11_000, message: expect.stringContaining('duplicate key') } },
    { level: 40, status: 500, refusal: 'internal' },
  ]);
  expect(lines().map(({ msg }) => msg)).toEqual(
    expect.arrayContaining(['started', 'mail cannot be sent', 'stopping']),
  );
  const output = product.run.stdout + product.run.stderr + metrics;
  expect(secrets.filter((value) => output.includes(value))).toEqual([]);
});
