import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFile, rm, stat, writeFile } from 'node:fs/promises';
import { createServer } from 'node:net';
import os from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { MongoClient } from 'mongodb';
import { MongoMemoryServer } from 'mongodb-memory-server';
import { createClient, signUp } from '#server/testing/client.ts';
import { eventually } from '#server/testing/eventually.ts';
import { freePort, launch, makeTempFolder, startProduct } from '#server/testing/product.ts';
import { newDatabaseUri } from '#server/testing/server.ts';
import { connectDisplay, connectScreen } from '#server/testing/sockets.ts';
import { SAMPLE_CATALOGUE } from '#shared/samples/products.ts';

async function expectOneLine(settings, line) {
  const dataDir = await makeTempFolder();
  const run = launch({ PORT: await freePort(), DATA_DIR: dataDir, ...settings });
  const exitCode = await run.exited;
  await rm(dataDir, { recursive: true });

  expect(run.stderr.trim().split('\n')).toEqual([expect.stringMatching(line)]);
  expect(exitCode).toBe(1);
}

describe('with its own database', () => {
  let product;
  beforeAll(async () => {
    product = await startProduct({ LOG_LEVEL: 'warn' });
  });
  afterAll(() => product.dispose());

  const inData = (name) => join(product.dataDir, name);
  const mongodPort = async () =>
    Number(new URL(await readFile(inData('mongodb.uri'), 'utf8')).port);

  test('it says where to go, and how to reach it from a TV', () => {
    expect(product.run.stdout).toContain(product.url);
    expect(product.run.stdout).toMatch(/On a TV.*HOST=0\.0\.0\.0/);
  });

  test('other accounts on the machine can read neither the database nor its secrets', async () => {
    const stranger = new MongoClient(`mongodb://127.0.0.1:${await mongodPort()}`, {
      directConnection: true,
      runtimeAdapters: { os },
    });
    const reading = stranger.db('vitrine').collection('users').findOne();
    await expect(reading.finally(() => stranger.close())).rejects.toThrow(
      'requires authentication',
    );

    for (const name of ['mongodb', 'mongodb.key', 'mongodb.uri']) {
      expect((await stat(inData(name))).mode & 0o077).toBe(0);
    }
  });

  test('a second copy on the port or on the folder says so, and harms nothing', async () => {
    await expectOneLine({ PORT: product.port }, /^Port \d+ is already in use\..*set PORT/);
    await expectOneLine(
      { DATA_DIR: product.dataDir },
      /^Another Vitrine is already using.*set DATA_DIR/,
    );
    expect((await fetch(`${product.url}/healthz`)).status).toBe(200);
  });

  test('Ctrl-C stops it cleanly, and all is there again, even if mongod’s port was taken', async () => {
    const owner = await signUp(product.url);
    const { content } = await owner.addAnnouncement({ title: 'Kept' });
    await connectDisplay(product.url, owner.key);

    expect(await product.stop('SIGINT')).toBe(0);
    expect(product.run.stderr).toBe('');
    // mongod empties this file as the last step of a clean shutdown.
    expect(await readFile(inData('mongodb/mongod.lock'), 'utf8')).toBe('');

    const squatter = createServer((socket) => socket.destroy()).listen(
      await mongodPort(),
      '127.0.0.1',
    );
    await once(squatter, 'listening');
    await product.start().finally(() => squatter.close());

    expect(await owner.titles()).toEqual(['Kept']);
    expect((await fetch(product.url + content.backgroundImage)).status).toBe(200);
  });

  test('lost secret files are made anew, and the data still opens', async () => {
    const owner = await signUp(product.url);
    await product.stop();
    await rm(inData('mongodb.key'));
    await writeFile(inData('mongodb.uri'), '');
    await product.start();
    expect((await owner.feed()).id).toBe(owner.feedId);
  });
});

test('SIGTERM to npm stops the server that it started', async () => {
  const DATA_DIR = await makeTempFolder();
  const env = { ...process.env, PORT: '0', DATA_DIR, MONGODB_URI: newDatabaseUri() };
  const npm = spawn('npm', ['exec', '--call', 'node dist/server/main.js'], { env });
  let output = '';
  npm.stdout.on('data', (chunk) => (output += chunk));
  await eventually(() => expect(output).toContain('Ctrl-C'));

  npm.kill('SIGTERM');
  // The server shares npm's output, which therefore closes only when both are gone.
  await once(npm, 'close');
  await rm(DATA_DIR, { recursive: true });
  expect(output).toContain('Stopping');
});

test('a bad setting is named, with what it should be', async () => {
  await expectOneLine({ PORT: 'eighty' }, /PORT is not valid\. Set it to a whole number/);
  await expectOneLine({ DATA_DIR: join(process.execPath, 'data') }, /^Cannot use .*Set DATA_DIR/);
  await expectOneLine(
    { MONGOD_PATH: '/no/such/mongod' },
    /^MONGOD_PATH names .*Point it at mongod/,
  );
});

test('an outside MongoDB that is not a replica set is refused', async () => {
  process.env.MONGOMS_SYSTEM_BINARY_VERSION_CHECK = 'false';
  const standalone = await MongoMemoryServer.create({
    binary: { systemBinary: process.env.MONGOD_PATH },
    instance: { launchTimeout: 50_000 },
  });
  await expectOneLine({ MONGODB_URI: standalone.getUri() }, /not a replica set.*--replSet/).finally(
    () => standalone.stop(),
  );
});

test('an outside MongoDB that cannot be reached is reported without its password', async () => {
  const MONGODB_URI = `mongodb://me:hunter2@127.0.0.1:${await freePort()}/signs`;
  await expectOneLine({ MONGODB_URI }, /^Cannot connect to MongoDB(?!.*hunter2).*MONGODB_URI/);
});

test('--demo adds one sample business, and prints a password that opens it', async () => {
  const product = await startProduct({ MONGODB_URI: newDatabaseUri() }, ['--demo']);
  const printed = (label) => product.run.stdout.match(new RegExp(`Demo ${label} +(\\S+)`))[1];
  const firstPassword = printed('password');
  try {
    await product.stop();
    await product.start();

    const client = createClient(product.url);
    const credentials = { email: printed('email'), password: printed('password') };
    const { user } = await client.ok('POST', '/api/auth/login', credentials);
    expect(credentials.password).not.toBe(firstPassword);
    expect(printed('display')).toBe(`${product.url}/display/${user.businessKey}`);

    const { items } = await client.ok('GET', `/api/display/${user.businessKey}`);
    expect(items).toHaveLength(5);
    expect(new Set(items.map(({ content }) => content.theme)).size).toBe(5);

    const products = await client.ok('GET', '/api/products');
    expect(products).toHaveLength(SAMPLE_CATALOGUE.length);
    expect(await client.ok('GET', '/api/screens')).toHaveLength(8);
    expect(await client.ok('GET', '/api/layouts')).toHaveLength(2);
    expect(await client.ok('GET', '/api/walls')).toMatchObject([{ columns: 3, rows: 1 }]);
    const tokenOf = (label) => new URL(printed(label)).hash.slice(1);
    const board = await connectScreen(product.url, tokenOf('board'));
    expect(board.feeds[0].items.map(({ content }) => content.type)).toEqual(['menu', 'offer']);
    const staff = await connectScreen(product.url, tokenOf('staff'));
    const types = ['notice', 'agenda', 'news', 'document', 'slideshow', 'agenda'];
    await eventually(() =>
      expect(staff.feeds.at(-1).items.map(({ content }) => content.type)).toEqual(types),
    );
    const juice = products.find(({ name }) => name === 'Fresh juice');
    const { optionSets } = await client.ok('GET', '/api/catalogue');
    const fruits = optionSets.find(({ id }) => id === juice.optionSetIds[0]).choices.slice(0, 2);
    const lines = fruits.map(({ id }) => ({ productId: juice.id, quantity: 1, choiceIds: [id] }));
    const bearer = { authorization: `Bearer ${tokenOf('kiosk')}` };
    const order = (await client.request('POST', '/api/orders', { lines }, bearer)).body;
    // "Two juices for one", as its announcement says.
    expect(order).toMatchObject({ number: 1, taxCents: 46, totalCents: juice.priceCents + 46 });

    const { pathname } = new URL(printed('phone'));
    const { menu } = await client.ok('GET', pathname.replace('/order/', '/api/ordering/'));
    expect(printed('phone')).toBe(`${product.url}/order/${menu.shopId}`);
    expect(menu.products.filter(({ noticeDays }) => noticeDays)).toHaveLength(2);
  } finally {
    await product.dispose();
  }
}, 120_000);
