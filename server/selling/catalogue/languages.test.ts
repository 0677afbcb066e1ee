import { beforeEach, expect, test } from '@jest/globals';
import { signUp } from '#server/testing/client.ts';
import { sharedServer } from '#server/testing/server.ts';
import { addProduct, firstShop, markSoldOut } from '#server/testing/shop.ts';
import { groupIn, textsIn } from '#shared/catalogue/texts.ts';
import { diff } from '#shared/protocol/patch.ts';

const server = sharedServer();
const FRENCH = { name: 'Tourte', description: 'Au porc' };
let owner, pie, path;

beforeEach(async () => {
  owner = await signUp(server.url);
  pie = await addProduct(owner, { name: 'Pie', group: 'Pies', translations: { fr: FRENCH } });
  path = `/api/products/${pie.id}`;
});

const change = (body) => owner.ok('PATCH', path, body);
const menu = async () => owner.ok('GET', `/api/shops/${(await firstShop(owner)).id}/menu`);
const rename = (from, to, translations?) =>
  owner.ok('POST', '/api/catalogue/rename-group', { from, to, translations });

test('allergens read back as they were sent, with their codes beside them', async () => {
  const allergens = ['milk', 'Senf', 'Wheat', 'May contain nuts'];
  await change({ allergens });
  expect(await change({ priceCents: 1, expected: { allergens } })).toMatchObject({
    allergens,
    allergenCodes: ['milk', 'mustard', null, 'may-contain-nuts'],
  });
  expect(await change({ allergens: ['Milk free'] })).not.toHaveProperty('allergenCodes');
});

test('a second text changes only when it is named', async () => {
  await change({ name: 'Pork pie', group: 'Deli', description: '' });
  await markSoldOut(owner, (await firstShop(owner)).id, pie.id);
  await change({ translations: { es: { name: 'Empanada' } } });
  expect((await menu()).products[0].translations).toEqual({ fr: FRENCH, es: { name: 'Empanada' } });

  const shortened = await change({ translations: { fr: { name: ' ' }, es: null } });
  expect(shortened.translations).toEqual({ fr: { description: 'Au porc' } });
  expect(textsIn(shortened, 'fr')).toEqual({ name: 'Pork pie', description: 'Au porc' });
  expect(await change({ translations: null })).not.toHaveProperty('translations');
});

test('a group keeps its second name through a rename and while it is empty', async () => {
  await rename('Pies', 'Pies', { fr: { name: 'Tourtes' } });
  await rename('Pies', 'Pastries');
  await owner.ok('DELETE', path);
  await addProduct(owner, { group: 'Pastries' });
  await addProduct(owner, { group: 'Pies' });
  const shown = await menu();
  expect(shown.groups.map((group) => groupIn(shown, group, 'fr'))).toEqual(['Tourtes', 'Pies']);

  await rename('Pastries', 'Pastries', { fr: { name: '' } });
  expect(await menu()).not.toHaveProperty('groupTranslations');
});

test('an unknown language or a long text is refused in the reader’s language', async () => {
  const before = await menu();
  const refusalOf = async (method, address, body) =>
    (await owner.request(method, address, body, { 'accept-language': 'de' })).body.error.message;
  const unknown = { translations: { xx: { name: 'Pie' } } };
  for (const [method, address, body, reason] of [
    ['PATCH', path, unknown, /Sprache/],
    ['POST', '/api/products', { name: 'A', group: 'B', priceCents: 1, ...unknown }, /Sprache/],
    ['POST', '/api/catalogue/rename-group', { from: 'Pies', to: 'Deli', ...unknown }, /Sprache/],
    ['PATCH', path, { translations: { fr: { name: 'x'.repeat(61) } } }, /60 Zeichen/],
    ['PATCH', path, { translations: { fr: { description: 'x'.repeat(201) } } }, /200 Zeichen/],
  ]) {
    expect(await refusalOf(method, address, body)).toMatch(reason);
  }
  expect(await menu()).toEqual(before);
});

test('the history names the language, and a patch holds only the text that changed', async () => {
  await rename('Pies', 'Pies', { es: { name: 'Empanadas' } });
  const before = await menu();
  await change({ translations: { fr: { name: 'Pâté en croûte' } } });
  expect(JSON.stringify(diff(before, await menu()))).not.toMatch(/Au porc|Empanadas/);

  const history = JSON.stringify(await owner.ok('GET', '/api/history'));
  expect(history).toContain('Changed the French text of “Pie”.');
  expect(history).toContain('Changed the Spanish name of the group “Pies”.');
});
