import { expect, test } from '@jest/globals';
import { fileForm, signUp } from '#server/testing/client.ts';
import { sharedServer, startServer } from '#server/testing/server.ts';
import { addProduct, firstShop, markSoldOut } from '#server/testing/shop.ts';
import { MAX_FILE_BYTES } from '#shared/catalogue/price-list/limits.ts';

const server = sharedServer();

const send = (owner, step, content, query = {}) =>
  owner.request(
    'POST',
    `/api/price-list/${step}?${new URLSearchParams(query)}`,
    fileForm(content, 'list.csv'),
  );
const preview = async (owner, content, query = {}) =>
  (await send(owner, 'preview', content, query)).body;
const catalogueOf = (owner) => owner.ok('GET', '/api/catalogue');

test('a preview changes nothing, and its confirmation counts once however often it is sent', async () => {
  const owner = await signUp(server.url);
  const list = 'Name,Price\nHam,£4\nEgg,ask\nPie,£5';
  const { token, errors } = await preview(owner, list, { locale: 'de-DE' });
  // That is how prices are written, and not the reply's language.
  expect(errors[0].message).toContain('is not a price');
  expect(await catalogueOf(owner)).toMatchObject({ revision: 0, currency: { code: 'USD' } });

  const replies = await Promise.all([1, 2, 3].map(() => send(owner, 'import', list, { token })));
  expect(replies.map(({ body }) => body)).toEqual(Array(3).fill({ revision: 1 }));
  expect(await catalogueOf(owner)).toMatchObject({
    currency: { code: 'GBP' },
    products: [{ name: 'Ham' }, { name: 'Pie' }],
  });
});

test('an import goes ahead after edits that it does not touch, and is refused after others', async () => {
  const owner = await signUp(server.url);
  const pie = await addProduct(owner);
  const list = 'Name,Price\nPork pie,4\nHam,5';
  const { token } = await preview(owner, list);
  const reprice = (priceCents) => owner.ok('PATCH', `/api/products/${pie.id}`, { priceCents });
  const outdated = { status: 409, body: { error: { code: 'preview-outdated' } } };

  expect(await send(owner, 'import', `${list}0`, { token })).toMatchObject(outdated);
  await reprice(375);
  expect(await send(owner, 'import', list, { token })).toMatchObject(outdated);
  expect((await catalogueOf(owner)).products).toMatchObject([{ priceCents: 375 }]);

  await reprice(350);
  await markSoldOut(owner, (await firstShop(owner)).id, pie.id);
  await addProduct(owner, { name: 'Egg' });
  expect((await send(owner, 'import', list, { token })).status).toBe(200);
  expect((await catalogueOf(owner)).products).toMatchObject([
    { priceCents: 400, overrides: [{ soldOut: true }] },
    { name: 'Egg' },
    { name: 'Ham' },
  ]);
});

test('only products that the preview listed are removed', async () => {
  const owner = await signUp(server.url);
  await addProduct(owner);
  const list = 'Name,Price\nHam,5';
  const missing = 'remove';
  const early = await preview(owner, list, { missing });
  await addProduct(owner, { name: 'Egg' });
  expect((await send(owner, 'import', list, { missing, token: early.token })).status).toBe(409);

  const { token } = await preview(owner, list, { missing });
  await send(owner, 'import', list, { missing, token });
  expect((await catalogueOf(owner)).products).toMatchObject([{ name: 'Ham' }]);
});

test('an export is written for the business’s spreadsheet, and holds no formula', async () => {
  const owner = await signUp(server.url);
  await owner.ok('PATCH', '/api/catalogue', { currency: { code: 'EUR', locale: 'de-DE' } });
  const { id } = await addProduct(owner, { name: '=Pâté' });
  const reply = await fetch(`${server.url}/api/products.csv`, {
    headers: { cookie: owner.cookie },
  });
  const bytes = Buffer.from(await reply.arrayBuffer());

  expect(bytes.toString().split('\r\n')).toEqual([
    expect.stringMatching(/^\uFEFF"Name";"Group";"Price \(EUR\)";/),
    `"'=Pâté";"Pies";"3,50";"each";"";"";"no";"${id}"`,
    '',
  ]);
  expect(await preview(owner, bytes)).toMatchObject({ unchanged: 1, ignoredColumns: [] });
});

test('a one-shop business exports what is sold out at its counter, and can put it back on sale', async () => {
  const owner = await signUp(server.url);
  const [pie, shop] = [await addProduct(owner), await firstShop(owner)];
  await markSoldOut(owner, shop.id, pie.id);
  const reply = await fetch(`${server.url}/api/products.csv`, {
    headers: { cookie: owner.cookie },
  });
  const exported = await reply.text();
  expect(exported).toContain('"yes"');
  expect(await preview(owner, exported)).toMatchObject({ unchanged: 1 });

  const list = exported.replace('"yes"', '"no"');
  const { token, changed } = await preview(owner, list);
  expect(changed).toMatchObject([{ fields: ['soldOut'], after: { soldOut: false } }]);
  await send(owner, 'import', list, { token });
  expect((await catalogueOf(owner)).products).toMatchObject([{ soldOut: false, overrides: [] }]);
});

test('an import with answers does as they say, and succeeds when it is sent again', async () => {
  const owner = await signUp(server.url);
  await addProduct(owner, { name: 'Liver', group: 'Lamb' });
  const list = 'Name,Group,Price\nLiver,Pork,4';
  const answers = 'moved.2:add';
  const { token } = await preview(owner, list, { answers });
  expect((await send(owner, 'import', list, { token, answers: 'moved:move' })).status).toBe(409);
  expect((await send(owner, 'import', list, { token, answers })).status).toBe(200);
  expect((await send(owner, 'import', list, { token, answers })).status).toBe(200);
  expect((await catalogueOf(owner)).products).toMatchObject([
    { group: 'Lamb', priceCents: 350 },
    { group: 'Pork', priceCents: 400 },
  ]);
});

test('a file past the limit, no file and no token are each refused with the cause', async () => {
  const owner = await signUp(server.url);
  const tooLarge = await preview(owner, Buffer.alloc(MAX_FILE_BYTES + 1));
  expect(tooLarge.error).toEqual({
    code: 'too-large',
    message: 'A price list can be at most 2 MB.',
  });
  const noFile = await owner.request('POST', '/api/price-list/preview', {});
  expect(noFile.body.error.message).toMatch(/multipart/);
  expect((await send(owner, 'import', 'Name,Price')).body.error.message).toMatch(
    /Preview the list/,
  );
});

test('a catalogue of megabytes is written whole, though two servers edit it at once', async () => {
  const owner = await signUp(server.url);
  const second = await startServer(
    { MONGODB_URI: server.config.MONGODB_URI },
    { isConverting: false },
  );
  const names = Array.from({ length: 2000 }, (_, number) => `Cut ${number}`);
  const list = [
    'Name,Price,Description',
    ...names.map((name) => `${name},4,${'寿'.repeat(200)}`),
  ].join('\n');
  try {
    await send(owner, 'import', list, { token: (await preview(owner, list)).token });
    const { products } = await catalogueOf(owner);
    const reprice = (url, { id }) =>
      fetch(`${url}/api/products/${id}`, {
        method: 'PATCH',
        headers: { cookie: owner.cookie, 'content-type': 'application/json' },
        body: JSON.stringify({ priceCents: 1 }),
      });
    await Promise.all([reprice(server.url, products[0]), reprice(second.url, products[1999])]);
  } finally {
    await second.close();
  }

  const { products, revision } = await catalogueOf(owner);
  expect(products.map(({ name }) => name)).toEqual(names);
  expect([revision, products[0].priceCents, products[1999].priceCents]).toEqual([3, 1, 1]);
});
