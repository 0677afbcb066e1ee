import { afterAll, beforeAll, beforeEach, expect, test } from '@jest/globals';
import { createClient, signUp } from '#server/testing/client.ts';
import { addShop } from '#server/testing/screens.ts';
import { sharedServer, startServer } from '#server/testing/server.ts';
import { addOptionSet, addProduct, firstShop } from '#server/testing/shop.ts';
import { addStaff } from '#server/testing/staff.ts';
import * as edits from '#shared/catalogue/edit-option-sets.ts';

const server = sharedServer();
let second, owner, milk, latte, path;

beforeAll(async () => {
  second = await startServer({ MONGODB_URI: server.config.MONGODB_URI }, { isConverting: false });
});
afterAll(() => second.close());

beforeEach(async () => {
  owner = await signUp(server.url);
  milk = await addOptionSet(owner);
  latte = await addProduct(owner, { name: 'Latte', optionSetIds: [milk.id] });
  path = `/api/option-sets/${milk.id}`;
});

test('bad sets and bad references are refused with a reason, and nothing is saved', async () => {
  const foreign = await addOptionSet(await signUp(server.url));
  const product = `/api/products/${latte.id}`;
  for (const [url, body, status, message] of [
    [path, { min: -1 }, 400, /minimum must be a whole number/],
    [path, { max: 0 }, 400, /maximum must be a whole number/],
    [path, { min: 2 }, 400, /cannot be more than the maximum/],
    [path, { choices: [] }, 400, /at least one choice/],
    [path, { choices: [{ name: 'Oat', priceCents: -5 }] }, 400, /from 0/],
    [path, { choices: [{ name: 'Oat', translations: { xx: { name: 'O' } } }] }, 400, /language/],
    [path, { choices: [{ id: foreign.choices[0].id }] }, 404, /no longer in its set/],
    [product, { optionSetIds: [foreign.id] }, 404, /not in the catalogue/],
    [product, { optionSetIds: [milk.id, milk.id] }, 400, /only once/],
    [product, { optionSetIds: [], expected: { optionSetIds: ['old'] } }, 409, /Someone else/],
    [product, { surcharges: { [foreign.choices[0].id]: 5 } }, 400, /does not have/],
    [product, { taxRate: 'low' }, 400, /standard, reduced or none/],
    [product, { unit: 'lb', pieceWeight: 0.5 }, 400, /hundredths of a pound/],
  ]) {
    const reply = await owner.request('PATCH', url, body);
    expect([body, reply.status, reply.body.error?.message]).toEqual([
      body,
      status,
      expect.stringMatching(message),
    ]);
  }
  expect((await owner.ok('GET', '/api/catalogue')).revision).toBe(latte.revision);
});

test('of two edits from one version, the second is refused, but a mark spoils neither', async () => {
  const expected = { version: milk.version };
  await owner.ok('POST', `/api/choices/${milk.choices[0].id}/sold-out`, { soldOut: true });
  const replies = await Promise.all(
    [owner, createClient(second.url, owner.cookie)].map((each, at) =>
      each.request('PATCH', path, { choices: [{ name: `Milk ${at}` }], expected }),
    ),
  );
  expect(replies.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([200, 409]);
});

test('a set that is sent twice with one key is added once', async () => {
  const body = { name: 'Size', min: 1, max: 1, choices: [{ name: 'Small', priceCents: 0 }] };
  const send = () => owner.request('POST', '/api/option-sets', body, { 'idempotency-key': 'one' });
  const [first, again] = [await send(), await send()];
  expect([first.status, again.body]).toEqual([201, first.body]);
});

test('a choice sells out in one shop or all, and a shop’s mark leaves the record alone', async () => {
  const elsewhere = createClient(second.url, owner.cookie);
  const [north, south] = [await firstShop(owner), await addShop(owner)];
  const [{ id }] = milk.choices;
  const mark = (shop, soldOut) =>
    owner.ok('POST', `/api${shop ? `/shops/${shop.id}` : ''}/choices/${id}/sold-out`, { soldOut });
  const menuOf = (shop) => elsewhere.ok('GET', `/api/shops/${shop.id}/menu`);
  const marks = async () =>
    [await menuOf(north), await menuOf(south)].map((menu) => menu.optionSets[0].choices[0].soldOut);
  const record = () => server.db.collection('catalogues').findOne({ 'optionSets.id': milk.id });

  const stored = await record();
  expect(await marks()).toEqual([false, false]);
  await mark(south, true);
  expect([await marks(), await record()]).toEqual([[false, true], stored]);
  await owner.ok('PATCH', path, { choices: [{ name: 'Soya' }, { id, name: 'Barista' }] });
  await owner.ok('PATCH', path, { choices: [{ id }] });
  expect(await marks()).toEqual([false, true]);

  const editor = await addStaff(
    owner,
    'editor',
    undefined,
    {},
    { feedIds: [], shopIds: [north.id] },
  );
  expect(JSON.stringify(await editor.ok('GET', '/api/option-sets'))).not.toContain(south.id);

  await mark(undefined, true);
  await mark(north, false);
  expect(await marks()).toEqual([false, true]);
  await mark(undefined, false);
  expect(await marks()).toEqual([false, false]);

  await mark(north, true);
  await owner.ok('DELETE', path);
  expect(await menuOf(north)).not.toHaveProperty('optionSets');
  expect((await menuOf(north)).products[0]).not.toHaveProperty('optionSetIds');
  expect(await server.db.collection('stock').findOne({ exceptions: id })).toBeNull();
});

test('sets count towards the catalogue’s size', async () => {
  const { businessId } = await server.db
    .collection('catalogues')
    .findOne({ 'optionSets.id': milk.id });
  const allergens = Array.from({ length: 20 }, (_, at) => `${at}${'👩‍🌾'.repeat(28)}`);
  const choices = Array.from({ length: 50 }, (_, at) => ({ name: `Cut ${at}`, allergens }));
  const fill = (old) =>
    Array.from({ length: 30 }, (_, at) => `set${at}-`).reduce(
      (each, id) => edits.addOptionSet(each, id, { ...milk, choices }, (at) => id + at),
      old,
    );
  await expect(server.services.catalogues.revise(businessId, fill)).rejects.toThrow('is full');
});

test('the history says what changed in a set, and in how a product is sold', async () => {
  const [oat] = milk.choices;
  const choices = [{ name: 'Soya' }, { id: oat.id, isDefault: true, allergens: ['Gluten'] }];
  await owner.ok('PATCH', path, { min: 0, hasPriceColumns: false, choices });
  const fields = { unit: 'lb', pieceWeight: 75, taxRate: 'reduced' };
  const saved = await owner.ok('PATCH', `/api/products/${latte.id}`, {
    ...fields,
    surcharges: { [oat.id]: 70 },
  });
  expect(saved).toMatchObject(fields);
  const history = JSON.stringify(await owner.ok('GET', '/api/history'));
  for (const sentence of [
    'Gave “Milk” a minimum of 0 and a maximum of 1.',
    'Switched off price columns for “Milk”.',
    'Added the choice “Milk: Soya”, with a surcharge of $0.00.',
    '“Milk: Oat” is now preselected.',
    'Changed the allergens of “Milk: Oat” from none to Gluten.',
    'A piece of “Latte” now weighs about 0.75 lb.',
    '“Latte” is now taxed at the reduced rate.',
    'Changed the surcharge for “Milk: Oat” on “Latte” from $0.50 to $0.70.',
  ])
    expect(history).toContain(sentence);
});
