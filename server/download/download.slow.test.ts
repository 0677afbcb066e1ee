import { readFile } from 'node:fs/promises';
import { afterEach, expect, test } from '@jest/globals';
import { parse } from 'csv-parse/sync';
import { unzipSync } from 'fflate';
import { fileForm, fixturePath, signUp } from '#server/testing/client.ts';
import { eventually } from '#server/testing/eventually.ts';
import { buildWorld } from '#server/testing/permissions/world.ts';
import { sharedServer } from '#server/testing/server.ts';
import { addKiosk, addProduct, phoneAt, turnOnPhoneOrders } from '#server/testing/shop.ts';
import { sharedPublisher } from '#server/testing/sources.ts';
import { msg } from '#shared/core/message.ts';

const ZIP = '/api/business/download.zip';
const CHECK = '/api/business/download-check';

const server = sharedServer({ FETCH_ALLOW: '127.0.0.1' });
const publisher = sharedPublisher();

const begin = ({ cookie }, query = '', signal?) =>
  fetch(server.url + ZIP + query, { headers: { cookie }, signal });

async function download(owner, query?) {
  const response = await begin(owner, query);
  expect(response.status).toBe(200);
  const files = unzipSync(new Uint8Array(await response.arrayBuffer()));
  const text = (path) => new TextDecoder().decode(files[path]);
  const table = (path, delimiter = ',') => parse(text(path), { columns: true, delimiter });
  return { files, text, table };
}

/** Ends every archive with a file that `send` writes. */
function endWith(send) {
  const files = async function* () {
    yield { path: 'last', send };
  };
  server.services.modules.at(-1).downloads = [{ path: 'last', about: msg('Total'), files }];
}
afterEach(() => {
  server.services.modules.at(-1).downloads = undefined;
});

test('uploads keep their names and bytes, and the content points to them', async () => {
  const owner = await signUp(server.url);
  const photo = await readFile(fixturePath('plain.jpg'));
  await owner.ok('POST', '/api/media', fileForm(photo, 'Käse.jpg'));
  const { url } = await owner.ok('POST', '/api/media', fileForm(photo, 'käse.JPEG'));
  await owner.ok('POST', '/api/media', fileForm(photo, 'Menu 12.10'));
  await addProduct(owner, { image: url });
  const item = await owner.addAnnouncement({ title: '=1+1' });

  const { files, text, table } = await download(owner);
  const stored = await (await fetch(server.url + url)).arrayBuffer();
  expect(Buffer.from(files['media/käse (2).jpg']).equals(Buffer.from(stored))).toBe(true);
  expect(Object.keys(files)).toContain('media/Käse.jpg');
  expect(Object.keys(files)).toContain('media/Menu 12.10.jpg');
  expect(JSON.parse(text('staff.json'))).toMatchObject([{ email: owner.email, role: 'owner' }]);
  expect(JSON.parse(text('catalogue.json')).products[0].image).toBe('media/käse (2).jpg');
  expect(table('content.csv').at(-1)).toMatchObject({
    Title: "'=1+1",
    Type: 'Announcement',
    Files: 'media/plain.jpg',
  });
  expect(JSON.parse(text('content/Main feed.json')).items.at(-1).content).toEqual({
    ...item.content,
    backgroundImage: 'media/plain.jpg',
  });
  expect(text('price-list.csv')).toBe(await owner.ok('GET', '/api/products.csv'));
});

test('each order is there once, in the owner’s language and without its customer', async () => {
  const owner = await signUp(server.url, { timeZone: 'Asia/Tokyo' });
  const pie = await addProduct(owner);
  const kiosk = await addKiosk(owner);
  const { body } = await kiosk.order([{ productId: pie.id, quantity: 2 }], { name: 'Zebedee' });
  const orders = server.db.collection('orders');
  const first = await orders.findOne({ _id: body.id });
  // More than one read takes, and all of one instant.
  const placedAt = new Date('2024-05-01T03:04:05Z');
  const copy = (_, n) => ({ ...first, _id: `copy-${n}`, number: n + 2, placedAt });
  await orders.insertMany(Array.from({ length: 450 }, copy));

  const { text, table } = await download(owner);
  const rows = table('orders.csv');
  expect(rows).toHaveLength(451);
  expect(new Set(rows.map((row) => row['Order id'])).size).toBe(451);
  expect(rows[0]).toMatchObject({ 'Time of order': '2024-05-01 12:04:05', Gross: '7.00' });
  expect(table('order-lines.csv').at(-1)).toMatchObject({
    Product: 'Pork pie',
    Pieces: '2',
    Price: '3.50',
    Total: '7.00',
    'Order id': body.id,
  });
  expect(text('orders.csv') + text('order-lines.csv')).not.toContain('Zebedee');

  const german = await download(owner, '?locale=de-DE');
  expect(german.table('orders.csv', ';')[0]).toMatchObject({ Brutto: '7,00' });
  expect(german.text('README.txt')).toContain('keine Originale');
});

test('it holds no secret, and nothing of another business', async () => {
  const { callers, ids } = await buildWorld(server, publisher);
  const { owner } = callers;
  for (const kind of ['itemId', 'sourceId', 'layoutId', 'messageId', 'orderId', 'invitationId'])
    await ids[kind]();
  const { id: shopId } = await turnOnPhoneOrders(owner);
  const lines = [{ productId: (await addProduct(owner, { name: 'Bun' })).id, quantity: 1 }];
  expect((await phoneAt(server.url, shopId).order(lines, { name: 'Ann' })).status).toBe(201);
  const other = await signUp(server.url, { businessName: 'Rival' });
  await other.addAnnouncement({ title: 'Rival news' });
  await addProduct(other, { name: 'Rival pie' });

  const { files, text } = await download(owner);
  const all = Object.keys(files).map(text).join();
  expect(all).not.toContain('Rival');
  const secrets = { users: 'passwordHash', screens: 'tokenHash', orders: 'secret', sources: 'url' };
  for (const [name, field] of Object.entries(secrets)) {
    const values = (await server.db.collection(name).distinct(field)).filter(Boolean);
    expect([name, values.length > 0]).toEqual([name, true]);
    expect(values.filter((value) => all.includes(value))).toEqual([]);
  }
});

test('a failure halfway breaks the download off', async () => {
  const owner = await signUp(server.url);
  endWith(() => Promise.reject(new Error('A test’s own failure.')));
  await expect((await begin(owner)).arrayBuffer()).rejects.toThrow('terminated');
});

test('a business has one at a time and a server four, until their readers hang up', async () => {
  const owners = await Promise.all([1, 2, 3, 4, 5].map(() => signUp(server.url)));
  let writing = 0;
  endWith(async (write) => {
    writing += 1;
    try {
      for (;;) await write(Buffer.alloc(65_536));
    } finally {
      writing -= 1;
    }
  });
  const hangUp = new AbortController();
  const held = await Promise.all(
    owners.slice(0, 4).map((owner) => begin(owner, '', hangUp.signal)),
  );
  await eventually(() => expect(writing).toBe(held.length));

  expect((await owners[0].request('GET', ZIP)).body.error.message).toMatch(/already/);
  expect((await owners[4].request('GET', CHECK)).body.error.message).toMatch(/Other downloads/);
  hangUp.abort();
  await eventually(() => expect(writing).toBe(0));
  await owners[0].ok('GET', CHECK);
});

test('the seventh in an hour is refused, and asking first does not count', async () => {
  const owner = await signUp(server.url);
  await owner.ok('HEAD', ZIP);
  for (let count = 0; count < 6; count += 1) {
    await owner.ok('GET', CHECK);
    await download(owner);
  }
  for (const path of [CHECK, ZIP]) {
    expect((await owner.request('GET', path)).body.error.message).toMatch(/6 times an hour/);
  }
});
