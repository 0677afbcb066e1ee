import { afterAll, beforeAll, beforeEach, expect, test } from '@jest/globals';
import { createClient, signUp } from '#server/testing/client.ts';
import { eventually } from '#server/testing/eventually.ts';
import { sharedServer, startServer } from '#server/testing/server.ts';
import { addProduct, firstShop, markSoldOut } from '#server/testing/shop.ts';
import { connectEditor } from '#server/testing/sockets.ts';
import { newProduct, withProducts } from '#shared/catalogue/edit-catalogue.ts';
import { MAX_PRODUCTS } from '#shared/catalogue/limits.ts';

const server = sharedServer();
let second, stranger, owner, pie, path;

beforeAll(async () => {
  second = await startServer({ MONGODB_URI: server.config.MONGODB_URI }, { isConverting: false });
  stranger = await signUp(server.url);
});
afterAll(() => second.close());
beforeEach(async () => {
  owner = await signUp(server.url);
  pie = await addProduct(owner);
  path = `/api/products/${pie.id}`;
});

const read = () => owner.ok('GET', '/api/catalogue');
const addShop = () => owner.ok('POST', '/api/shops', { name: 'Market' });
const inShop = (shop) => `/api/shops/${shop.id}/products/${pie.id}`;
const menuOf = (shop) => owner.ok('GET', `/api/shops/${shop.id}/menu`);
const refusalOf = async (reply) => (await reply).body.error;
const storedCatalogue = () => server.db.collection('catalogues').findOne({ 'products.id': pie.id });

test('bad input is refused with its reason, and changes nothing', async () => {
  const before = await read();
  for (const [address, body, reason] of [
    [path, { name: ' ' }, /give the product a name/],
    [path, { group: 'x'.repeat(61) }, /60 characters/],
    [path, { priceCents: 3.5 }, /whole number/],
    [path, { priceCents: -1 }, /whole number/],
    [path, { priceCents: 1e10 }, /too high/],
    [path, { unit: 'oz' }, /each, kg, 100g or lb/],
    [path, { allergens: Array(21).fill('Milk') }, /at most 20/],
    [path, { price: 350 }, /price/],
    ['/api/products/gone', { name: 'Pie' }, /not in the catalogue/],
    ['/api/shops/gone/products/gone', { priceCents: 1 }, /Shop not found/],
    ['/api/catalogue', { currency: { code: 'eur', locale: 'de' } }, /ISO code/],
    ['/api/catalogue', { currency: { code: 'EUR', locale: 'de_DE' } }, /language tag/],
    ['/api/catalogue', { currency: { code: 'JPY', locale: 'ja' } }, /more decimals than JPY/],
  ]) {
    expect((await refusalOf(owner.request('PATCH', address, body))).message).toMatch(reason);
  }
  expect((await refusalOf(stranger.request('DELETE', path))).code).toBe('product-not-found');
  expect(await read()).toEqual(before);
});

test('a resend adds one product, and an edit that changes nothing is not a revision', async () => {
  const body = { name: 'Ribeye', group: 'Beef', priceCents: 4200 };
  const send = (url) =>
    createClient(url, owner.cookie).request('POST', '/api/products', body, {
      'idempotency-key': 'once',
    });
  const [one, other] = await Promise.all([send(server.url), send(second.url)]);
  expect(other.body).toEqual(one.body);

  await owner.ok('PATCH', path, { priceCents: pie.priceCents });
  await markSoldOut(owner, (await firstShop(owner)).id, pie.id, false);
  expect(await read()).toMatchObject({ revision: 2, products: [{ id: pie.id }, body] });
});

test('accepting the default currency is remembered', async () => {
  const { currency } = await stranger.ok('GET', '/api/catalogue');
  expect((await stranger.ok('PATCH', '/api/catalogue', { currency })).revision).toBe(1);
});

test('two servers that edit at once lose nothing, and each tells its own sockets', async () => {
  const elsewhere = createClient(second.url, owner.cookie);
  const { socket } = await connectEditor(elsewhere);
  const shop = await firstShop(owner);
  const heard = {};
  socket.onAny((event, snapshot) => (heard[event] = snapshot));
  await socket.emitWithAck('follow-catalogue', {});
  await socket.emitWithAck('follow-menu', { shopId: shop.id });

  await Promise.all([
    ...Array.from({ length: 20 }, (_, n) =>
      addProduct(n % 2 ? owner : elsewhere, { name: `${n}` }),
    ),
    owner.ok('PATCH', path, { name: 'Game pie' }),
    elsewhere.ok('PATCH', path, { priceCents: 500 }),
  ]);
  await markSoldOut(owner, shop.id, pie.id);

  const [catalogue, menu] = [await read(), await menuOf(shop)];
  expect(new Set(catalogue.products.map(({ name }) => name)).size).toBe(21);
  expect(menu.products[0]).toMatchObject({ name: 'Game pie', priceCents: 500, soldOut: true });
  await eventually(() => {
    expect([heard['catalogue-changed'], heard['menu-changed']]).toEqual([catalogue, menu]);
  });
});

test('a shop keeps its own price until it gives it up, or is removed', async () => {
  const [first, market] = [await firstShop(owner), await addShop()];
  const prices = () =>
    Promise.all([first, market].map(async (shop) => (await menuOf(shop)).products[0].priceCents));

  await owner.ok('PATCH', inShop(market), { priceCents: 0 });
  await owner.ok('PATCH', path, { priceCents: 400 });
  expect(await prices()).toEqual([400, 0]);
  await owner.ok('PATCH', inShop(market), { priceCents: null });
  expect(await prices()).toEqual([400, 400]);

  await owner.ok('PATCH', inShop(first), { priceCents: 1 });
  await owner.ok('PATCH', inShop(market), { priceCents: 2 });
  await owner.ok('DELETE', `/api/shops/${market.id}`);
  expect((await read()).products[0].overrides).toEqual([{ shopId: first.id, priceCents: 1 }]);
});

test('sold out everywhere overrules each shop, and a shop may then differ again', async () => {
  const [first, market] = [await firstShop(owner), await addShop()];
  const marks = () =>
    Promise.all([first, market].map(async (shop) => (await menuOf(shop)).products[0].soldOut));
  await owner.ok('PATCH', inShop(market), { priceCents: 300 });

  await markSoldOut(owner, market.id, pie.id);
  expect(await marks()).toEqual([false, true]);
  await owner.ok('PATCH', path, { soldOut: false });
  expect(await marks()).toEqual([false, false]);
  await owner.ok('POST', `${path}/sold-out`, { soldOut: true });
  expect(await marks()).toEqual([true, true]);
  await markSoldOut(owner, first.id, pie.id, false);
  expect(await marks()).toEqual([false, true]);
  expect((await menuOf(market)).products[0].priceCents).toBe(300);
});

test('a renamed group keeps its place, its products and its menu boards', async () => {
  await addProduct(owner, { name: 'Ribeye', group: 'Beef' });
  const content = { type: 'menu', title: 'Today', groups: ['Pies'] };
  await owner.ok('POST', owner.itemsPath, { content });
  const rename = (from, to) => owner.request('POST', '/api/catalogue/rename-group', { from, to });

  const { body } = await rename('Pies', 'Pastries');
  expect(body).toMatchObject({
    groups: ['Pastries', 'Beef'],
    products: [{ group: 'Pastries' }, {}],
  });
  expect((await owner.feed()).items[0].content.groups).toEqual(['Pastries']);
  expect((await rename('Pies', 'Pastries')).body).toEqual(body);
  expect((await refusalOf(rename('Pastries', 'beef'))).message).toMatch(/already .* “Beef”/);
  expect((await refusalOf(rename('Fish', 'Seafood'))).message).toMatch(/no group called “Fish”/);
});

test('a picture must be the business’s own, and is kept for as long as a product has it', async () => {
  const [own, foreign] = [await owner.upload('plain.jpg'), await stranger.upload('plain.jpg')];
  const refusal = await refusalOf(owner.request('PATCH', path, { image: foreign.url }));
  expect(refusal.code).toBe('media-not-found');
  const removal = async () => (await owner.request('DELETE', `/api/media/${own.id}`)).status;

  await owner.ok('PATCH', path, { image: own.url });
  const sharer = await addProduct(owner, { image: own.url });
  await owner.ok('DELETE', `/api/products/${sharer.id}`);
  expect(await removal()).toBe(409);
  expect(await owner.ok('PATCH', path, { image: null })).not.toHaveProperty('image');
  expect(await removal()).toBe(200);
});

test('a catalogue that would outgrow its document is refused', async () => {
  const overrides = Array.from({ length: 100 }, (_, n) => ({
    shopId: `${n}`.repeat(12),
    priceCents: 1,
  }));
  const product = { ...newProduct('id', pie), overrides };
  const { businessId } = await storedCatalogue();
  const filling = server.services.catalogues.revise(businessId, (old) =>
    withProducts(old, Array(MAX_PRODUCTS).fill(product)),
  );
  await expect(filling).rejects.toThrow('The catalogue is full.');
});

test('the catalogue is erased with its business', async () => {
  await server.services.businesses.close((await storedCatalogue()).businessId);
  await server.services.businesses.eraseClosed();
  expect(await storedCatalogue()).toBeNull();
});

test('a change is refused if what its sender saw has changed, unless it is a resend', async () => {
  const patch = (to, body) => owner.request('PATCH', to, body);
  const change = { unit: 'kg', allergens: ['Milk'], expected: { unit: 'each', allergens: [] } };
  await owner.ok('PATCH', path, change);
  await owner.ok('PATCH', path, change);

  for (const [to, body, news] of [
    [path, { allergens: ['Eggs'], expected: { allergens: [] } }, 'allergens to Milk'],
    [path, { priceCents: 1, expected: { currency: 'JPY' } }, 'currency to USD'],
    [inShop(await addShop()), { priceCents: 1, expected: { unit: 'each' } }, 'unit to kg'],
  ]) {
    const refusal = { code: 'item-changed', message: expect.stringContaining(news) };
    expect(await refusalOf(patch(to, body))).toEqual(refusal);
  }
  expect((await read()).products).toMatchObject([
    { priceCents: 350, allergens: ['Milk'], overrides: [] },
  ]);
});
