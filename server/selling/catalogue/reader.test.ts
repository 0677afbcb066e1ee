import { afterAll, beforeAll, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { createClient, signUp } from '#server/testing/client.ts';
import { addShop } from '#server/testing/screens.ts';
import { sharedServer, startServer } from '#server/testing/server.ts';
import { addProduct, firstShop } from '#server/testing/shop.ts';

const server = sharedServer();
let second;

beforeAll(async () => {
  second = await startServer({ MONGODB_URI: server.config.MONGODB_URI }, { isConverting: false });
});
afterAll(() => second.close());

async function openShop() {
  const owner = await signUp(server.url);
  const pie = await addProduct(owner, { priceCents: 100 });
  return { owner, elsewhere: createClient(second.url, owner.cookie), pie };
}

const catalogueOn = (client) => client.ok('GET', '/api/catalogue');

test('a server that stored a new price has it without reading the products back', async () => {
  const { owner, pie } = await openShop();
  const { _id: businessId } = await server.db
    .collection('catalogues')
    .findOne({ 'products.id': pie.id });
  let reads = 0;
  await catalogueOn(owner);
  server.connection.set('debug', (collection, method, filter) => {
    if (collection === 'catalogues' && method === 'findOne' && filter._id === businessId)
      reads += 1;
  });

  await owner.ok('PATCH', `/api/products/${pie.id}`, { priceCents: 200 });
  expect((await catalogueOn(owner)).products).toMatchObject([{ priceCents: 200 }]);
  expect(reads).toBe(0);

  await addProduct(owner, { name: 'Pasty' });
  await catalogueOn(owner);
  server.connection.set('debug', false);
  expect(reads).toBe(1);
});

test('a price that another server puts back is not taken for the remembered one', async () => {
  const { owner, elsewhere, pie } = await openShop();
  await owner.ok('PATCH', `/api/products/${pie.id}`, { priceCents: 200 });
  await elsewhere.ok('PATCH', `/api/products/${pie.id}`, { priceCents: 100 });
  expect((await catalogueOn(owner)).products).toMatchObject([{ priceCents: 100 }]);
});

test('what a server remembers of its edits is what another reads', async () => {
  const { owner, elsewhere, pie } = await openShop();
  const others = [
    await addProduct(owner, { name: 'Pasty' }),
    await addProduct(owner, { name: 'Ribeye', group: 'Beef' }),
  ];
  const product = fc.constantFrom(pie.id, ...others.map(({ id }) => id));
  const shop = fc.constantFrom((await firstShop(owner)).id, (await addShop(owner)).id);
  const priceCents = fc.constantFrom(100, 200);
  const change = fc.oneof(
    fc.record({ priceCents }),
    fc.record({ priceCents, soldOut: fc.boolean() }),
    fc.record({ description: fc.constantFrom('', 'Warm') }),
    fc.record({ allergens: fc.subarray(['Milk', 'Celery']) }),
    fc.record({
      noticeDays: fc.constantFrom(null, 2),
      taxRate: fc.constantFrom('standard', 'reduced'),
    }),
    fc.record({ group: fc.constantFrom(pie.group, 'Beef') }),
  );
  const inShop = fc.oneof(
    fc.record({ priceCents: fc.option(priceCents) }),
    fc.record({ isLeftOut: fc.boolean() }),
  );
  const request = fc.oneof(
    fc.tuple(product, change).map(([id, body]) => ['PATCH', `/api/products/${id}`, body]),
    fc
      .tuple(shop, product, inShop)
      .map(([at, id, body]) => ['PATCH', `/api/shops/${at}/products/${id}`, body]),
    fc
      .tuple(shop, product, fc.boolean())
      .map(([at, id, soldOut]) => [
        'POST',
        `/api/shops/${at}/products/${id}/sold-out`,
        { soldOut },
      ]),
    product.map((id) => ['POST', `/api/products/${id}/move`, {}]),
  );

  for (const sent of fc.sample(request, { seed: 1, numRuns: 80, unbiased: true })) {
    await owner.ok(...sent);
    expect(await catalogueOn(owner)).toEqual(await catalogueOn(elsewhere));
  }
});
