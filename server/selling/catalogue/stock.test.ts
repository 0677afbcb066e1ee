import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { BSON } from 'mongodb';
import { io } from 'socket.io-client';
import { inOwnTurn } from '#server/platform/runtime/time-slices.ts';
import { createClient, signUp } from '#server/testing/client.ts';
import { eventually } from '#server/testing/eventually.ts';
import { addShop } from '#server/testing/screens.ts';
import { sharedServer, startServer } from '#server/testing/server.ts';
import { addProduct, firstShop, markSoldOut } from '#server/testing/shop.ts';
import * as edits from '#shared/catalogue/edit-catalogue.ts';
import { EDITOR_NAMESPACE } from '#shared/protocol/events.ts';
import { MAX_OVERRIDES, MAX_PRODUCTS } from '#shared/catalogue/limits.ts';
import { createCatalogueReader } from './reader.ts';

const server = sharedServer();
let second;

beforeAll(async () => {
  second = await startServer({ MONGODB_URI: server.config.MONGODB_URI }, { isConverting: false });
});
afterAll(() => second.close());

const storedWith = ({ id }) => server.db.collection('catalogues').findOne({ 'products.id': id });

test('a catalogue is read as it was at one moment, whatever is marked meanwhile', async () => {
  const owner = await signUp(server.url);
  const [pie, shop] = [await addProduct(owner), await firstShop(owner)];
  const { Catalogue, Stock, CatalogueRevision } = server.connection.models;
  const markedFirst = (...query) => ({
    lean: async () => {
      await markSoldOut(owner, shop.id, pie.id);
      return Stock.find(...query).lean();
    },
  });
  const { readAt: read } = createCatalogueReader({
    revisions: CatalogueRevision,
    catalogues: Catalogue,
    stock: { find: markedFirst },
  });
  const businessId = (await storedWith(pie))._id;
  const { revision, products } = await read(businessId, 1);
  expect(products[0].overrides).toEqual([]);
  expect((await read(businessId, revision + 1)).products[0].overrides).toHaveLength(1);
});

test('a shop’s mark neither writes nor reads the products, on any server', async () => {
  const owner = await signUp(server.url);
  const elsewhere = createClient(second.url, owner.cookie);
  const [pie, shop] = [await addProduct(owner), await firstShop(owner)];
  const stored = await storedWith(pie);
  for (const each of [owner, elsewhere]) await each.ok('GET', '/api/catalogue');

  await server.db.command({ profile: 2 });
  expect(await markSoldOut(owner, shop.id, pie.id)).toEqual({ revision: 2 });
  const menu = await elsewhere.ok('GET', `/api/shops/${shop.id}/menu`);
  await server.db.command({ profile: 0 });

  expect(menu).toMatchObject({ revision: 2, products: [{ soldOut: true }] });
  const used = await server.db.collection('system.profile').distinct('ns');
  expect(used.map((name) => name.split('.')[1])).toContain('stock');
  expect(used.map((name) => name.split('.')[1])).not.toContain('catalogues');
  expect(await storedWith(pie)).toEqual(stored);
});

test('a shop that is added later follows the product’s own flag', async () => {
  const owner = await signUp(server.url);
  const [pie, ham] = [await addProduct(owner, { soldOut: true }), await addProduct(owner)];
  const { id } = await firstShop(owner);
  await markSoldOut(owner, id, pie.id, false);
  await markSoldOut(owner, id, ham.id);
  const menu = await owner.ok('GET', `/api/shops/${(await addShop(owner)).id}/menu`);
  expect(menu.products.map(({ soldOut }) => soldOut)).toEqual([true, false]);
});

test('other work does not wait for the menus that a chain is drawing', async () => {
  const { catalogues } = server.services;
  let drawn = 0;
  const menus = Array.from({ length: 500 }, () =>
    catalogues.menuFor('busy', 'north').then(() => (drawn += 1)),
  );
  await menus[0];
  expect(await inOwnTurn(() => drawn)).toBeLessThan(10);
  await Promise.all(menus);
});

test('a change that fails halfway leaves the products and every shop as they were', async () => {
  const owner = await signUp(server.url);
  const [pie, shop] = [await addProduct(owner), await firstShop(owner)];
  await markSoldOut(owner, shop.id, pie.id);
  const before = await owner.ok('GET', '/api/catalogue');
  const { businessId } = await storedWith(pie);

  await server.db.command({
    collMod: 'catalogues',
    validator: { businessId: { $ne: businessId } },
  });
  const everywhere = (old) => edits.changeProduct(old, pie.id, { soldOut: true });
  await expect(server.services.catalogues.revise(businessId, everywhere)).rejects.toThrow(/valid/);
  await server.db.command({ collMod: 'catalogues', validator: {} });
  expect(await second.services.catalogues.read(businessId)).toEqual(before);
});

test('whichever server made an edit, the other reads just what it left', async () => {
  const id = fc.constantFrom('a', 'b', 'c');
  const shopId = fc.constantFrom('north', 'south', 'west');
  const change = fc.record(
    { shopId, soldOut: fc.boolean(), priceCents: fc.option(fc.nat(2)) },
    { requiredKeys: ['shopId'], noNullPrototype: true },
  );
  const call = (edit, ...values) => fc.tuple(fc.constant(edit), ...values);
  const step = fc.oneof(
    { weight: 6, arbitrary: call(edits.changeInShop, id, change) },
    call(edits.changeProduct, id, fc.record({ soldOut: fc.boolean() }, { noNullPrototype: true })),
    call(edits.moveProduct, id),
    call(edits.removeProduct, id),
    call(edits.forgetShop, shopId),
  );
  const refill = (old) =>
    ['a', 'b', 'c'].reduce(
      (catalogue, name) => edits.addProduct(catalogue, name, { name, group: name, priceCents: 1 }),
      old,
    );

  const both = [server, second].map(({ services }) => services.catalogues);
  for (const [[edit, ...values], side] of fc.sample(fc.tuple(step, fc.nat(1)), {
    seed: 3,
    numRuns: 120,
  })) {
    let wanted;
    const saved = await both[side].revise(
      'chain',
      (old) => (wanted = edit(refill(old), ...values)),
    );
    expect(saved.products).toEqual(wanted.products);
    expect(await both[1 - side].read('chain')).toEqual(saved);
  }
});

test('more marks than a server can send without a stall are refused', async () => {
  const overrides = Array.from({ length: MAX_OVERRIDES / MAX_PRODUCTS + 1 }, (_, n) => ({
    shopId: `${n}`,
    soldOut: true,
  }));
  const products = Array.from({ length: MAX_PRODUCTS }, (_, n) => ({
    ...edits.newProduct(`${n}`, { name: 'Pie', group: 'Pies', priceCents: 1 }),
    overrides,
  }));
  const filling = server.services.catalogues.revise('full', (old) =>
    edits.withProducts(old, products),
  );
  await expect(filling).rejects.toThrow('The catalogue is full.');
});

test('the catalogue page is sent a mark in a few bytes, and a vast change whole', async () => {
  const owner = await signUp(server.url);
  const [pie, shop] = [await addProduct(owner), await firstShop(owner)];
  const { businessId } = await storedWith(pie);
  const page = io(server.url + EDITOR_NAMESPACE, {
    forceNew: true,
    transports: ['websocket'],
    auth: { patches: true },
    extraHeaders: { cookie: owner.cookie },
  });
  try {
    const patches = [];
    page.on('catalogue-patched', (patch) => patches.push(patch));
    page.emit('follow-catalogue', {}, () => {});
    await new Promise((resolve) => page.once('catalogue-changed', resolve));
    await markSoldOut(owner, shop.id, pie.id);
    await eventually(() => expect(JSON.stringify(patches)).toContain(shop.id));
    expect(JSON.stringify(patches).length).toBeLessThan(300);

    const overrides = Array.from({ length: 10_001 }, (_, n) => ({ shopId: `${n}`, priceCents: 1 }));
    const saved = await server.services.catalogues.revise(businessId, (old) =>
      edits.withProducts(old, [{ ...old.products[0], id: 'new', overrides }]),
    );
    await eventually(() => expect(patches.at(-1).set?.revision).toBe(saved.revision));
  } finally {
    page.close();
  }
});

test('a removed shop leaves no record, and no mark in another server’s memory', async () => {
  const owner = await signUp(server.url);
  const elsewhere = createClient(second.url, owner.cookie);
  const [pie, shop] = [await addProduct(owner), await addShop(owner)];
  await markSoldOut(owner, shop.id, pie.id);
  expect((await elsewhere.ok('GET', '/api/products'))[0].overrides).toHaveLength(1);
  const heard = once(second.services.catalogues.events, 'changed');

  await owner.ok('DELETE', `/api/shops/${shop.id}`);
  await heard;
  expect(await server.db.collection('stock').findOne({ _id: shop.id })).toBeNull();
  expect((await elsewhere.ok('GET', '/api/products'))[0].overrides).toEqual([]);
});

test('removing a shop does not settle the currency of a new catalogue', async () => {
  const owner = await signUp(server.url);
  await owner.ok('DELETE', `/api/shops/${(await addShop(owner)).id}`);
  expect((await owner.ok('GET', '/api/catalogue')).revision).toBe(0);
});

test('a slow edit is saved although another server marks stock whenever it is planned', async () => {
  const owner = await signUp(server.url);
  const elsewhere = createClient(second.url, owner.cookie);
  const [pie, shop] = [await addProduct(owner), await firstShop(owner)];
  const { businessId } = await storedWith(pie);
  const marks: Promise<unknown>[] = [];

  await server.services.catalogues.revise(businessId, async (old) => {
    marks.push(markSoldOut(elsewhere, shop.id, pie.id, marks.length % 2 === 0));
    // A mark that is being held up does not answer.
    await (marks.length === 1 ? marks[0] : Promise.race([marks.at(-1), sleep(300)]));
    return edits.changeProduct(old, pie.id, { priceCents: 7 });
  });
  await Promise.all(marks);
  expect(marks.length).toBeLessThan(5);
  const { products } = await elsewhere.ok('GET', `/api/shops/${shop.id}/menu`);
  expect(products).toMatchObject([{ priceCents: 7, soldOut: marks.length % 2 === 1 }]);
});

test('a catalogue that filled its record before groups had ids can still be edited', async () => {
  const overrides = Array.from({ length: 56 }, (_, n) => ({
    shopId: `${n}`.padStart(32, '0'),
    priceCents: 1,
  }));
  const products = Array.from({ length: MAX_PRODUCTS }, (_, n) => {
    const { groupId: _none, ...product } = edits.newProduct(`${n}`, {
      name: 'Pie',
      group: 'A',
      priceCents: 1,
    });
    return { ...product, overrides };
  });
  products[0].description = 'x'.repeat(8 * 2 ** 20 - BSON.calculateObjectSize({ products }));
  const saved = await server.services.catalogues.revise('brim', (old) =>
    edits.withProducts(old, products),
  );
  expect(saved.products).toHaveLength(MAX_PRODUCTS);
});

test('a mark that waits for a slow edit keeps no other server from the business', async () => {
  const owner = await signUp(server.url);
  const [pie, shop] = [await addProduct(owner), await firstShop(owner)];
  const { businessId } = await storedWith(pie);
  let mark = Promise.resolve({});

  await server.services.catalogues.revise(businessId, async (old) => {
    mark = markSoldOut(owner, shop.id, pie.id);
    // Nothing shows that it has arrived. If it has not, the test only proves less.
    await sleep(200);
    await server.db.client.withSession(async (session) => {
      session.startTransaction();
      const hold = server.db
        .collection('businesses')
        .updateOne({ _id: businessId }, { $inc: { holds: 1 } }, { session });
      expect(await hold.catch(String)).toMatchObject({ modifiedCount: 1 });
      await session.abortTransaction();
    });
    return edits.changeProduct(old, pie.id, { priceCents: 7 });
  });
  expect(await mark).toEqual({ revision: 3 });
});
