// The lists that people bring, through the API.
import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { fileForm, signUp } from '#server/testing/client.ts';
import { sharedServer } from '#server/testing/server.ts';
import { MAX_REMEMBERED_LAYOUTS } from '#shared/catalogue/price-list/limits.ts';
import { setsOf, surchargeOf } from '#shared/orders/unit-price.ts';

const server = sharedServer();

const fixture = (name) => readFileSync(`server/selling/catalogue/fixtures/${name}`);
const send = (owner, step, content, query = {}) =>
  owner.request(
    'POST',
    `/api/price-list/${step}?${new URLSearchParams(query)}`,
    fileForm(content, 'list'),
  );
const previewOf = async (owner, content, query) =>
  (await send(owner, 'preview', content, query)).body;

async function importList(owner, content, query = {}) {
  const preview = await previewOf(owner, content, query);
  const reply = await send(owner, 'import', content, { ...query, token: preview.token });
  expect(reply.status).toBe(200);
  return { ...preview, ...reply.body };
}

function linesOf({ products, optionSets, offers = [] }) {
  return products.map((product) => {
    const { id, group, name, priceCents, unit, description, allergens, soldOut } = product;
    const sets = setsOf(product, optionSets).map(({ min, max, choices }) => {
      const sizes = choices.map((it) => `${it.name} ${priceCents + surchargeOf(product, it)}`);
      return `pick ${min}-${max}: ${sizes.join(' or ')}`;
    });
    const sales = offers.filter(({ productIds }) => productIds.includes(id));
    const facts = [description, ...allergens, soldOut && 'sold out', ...sets];
    return [
      `${group}: ${name} ${priceCents} ${unit}`,
      ...facts,
      ...sales.map((it) => `now ${it.priceCents}`),
    ]
      .filter(Boolean)
      .join(', ');
  });
}

const SAMPLES = {
  'capitals-no-price.csv': ['Products: Ribeye 4290 each', 'Products: Sirloin 3650 each'],
  'group-written-once.csv': [
    'Beef: Ribeye 4290 each',
    'Beef: Sirloin 3650 each',
    'Lamb: Shank 1400 each',
    'Lamb: Neck 1100 each',
  ],
  'allergen-words.csv': [
    'Products: Mince 650 each',
    'Products: Chops 900 each',
    'Products: Burger 180 each',
    'Products: Pâté 320 each, May contain nuts',
    'Products: Pie 450 each, gluten',
  ],
  'sold-as.csv': [
    'Products: Ribeye 4290 kg',
    'Products: Scotch egg 85 each',
    'Products: Eggs (dozen) 360 each',
  ],
  'webshop-sale-price.csv': [
    'Pies: Steak pie 450 each, Slow cooked',
    'Pies: Pork pie 390 each, Hand raised, sold out, now 300',
  ],
  'price-column-per-unit.csv': [
    'Products: Salami 249 100g',
    'Products: Schinken 299 100g',
    'Products: Rinderfilet 6900 kg',
  ],
  'pounds.csv': ['Products: Pastrami 1499 lb', 'Products: Swiss 949 lb'],
  'size-columns.csv': [
    'Products: Latte 380 each, pick 1-1: Small 380 or Medium 420 or Large 460',
    'Products: Mocha 400 each, pick 1-1: Small 400 or Medium 440 or Large 480',
  ],
  'till-variations.csv': [
    'Coffee: Latte 380 each, Double shot, pick 1-1: Small 380 or Large 460',
    'Bakery: Scone 310 each',
  ],
  'till-sold-by-weight.csv': ['Beef: Ribeye 4290 kg', 'Pies: Steak pie 450 each'],
  'webshop-variant-rows.csv': [
    'Coffee: House beans 900 each, Dark roast, pick 1-1: 250 g 900 or 1 kg 3000',
  ],
  'workbook.xlsx': ['Beef: Entrecôte 4290 kg', 'Beef: Mince 630 each', 'Deli: Pâté 199 100g'],
};

test.each(Object.entries(SAMPLES))(
  '%s is read by the guess alone, and neither it nor an export then changes anything',
  async (name, lines) => {
    const owner = await signUp(server.url);
    const { errors } = await importList(owner, fixture(name));
    expect(errors).toHaveLength(name === 'capitals-no-price.csv' ? 1 : 0);
    expect(linesOf(await owner.ok('GET', '/api/catalogue'))).toEqual(lines);

    const reply = await fetch(`${server.url}/api/products.csv`, {
      headers: { cookie: owner.cookie },
    });
    for (const again of [fixture(name), await reply.text()])
      expect(await importList(owner, again)).toMatchObject({
        unchanged: lines.length,
        revision: 1,
      });
  },
);

test('a list with no headings shows its columns, and is read once a person has named them', async () => {
  const [owner, list] = [await signUp(server.url), fixture('no-headings.csv')];
  expect((await previewOf(owner, list)).error.message).toMatch(/no row of headings/);
  const { token, layout } = await previewOf(owner, list, { unclearColumns: 'show' });
  expect(layout).toMatchObject({
    headingRow: 0,
    columns: [{ samples: ['Ribeye', 'Steak pie'] }, { samples: ['42.90', '4.50'] }],
  });
  expect((await send(owner, 'import', list, { token, unclearColumns: 'show' })).status).toBe(400);

  for (const columns of ['1:name,2:cost', '1:name,3:price', '1:name,2:shop:foreign', 'name'])
    expect((await send(owner, 'preview', list, { columns })).status).toBe(400);
  await importList(owner, list, { columns: '1:name,2:price' });
  expect((await previewOf(owner, 'Ham;3,50')).added).toMatchObject([{ priceCents: 350 }]);
  for (const other of ['3.50,Ham', 'Ham,1004', 'Ham,2.10,3.50'])
    expect((await previewOf(owner, other)).error.message).toMatch(/no row of headings/);
});

test('corrections are remembered by an import, for one business and its latest headings', async () => {
  const [owner, stranger] = [await signUp(server.url), await signUp(server.url)];
  const list = 'Label,Name,Price,Till\nPie,P1,3,4';
  const query = { columns: '1:name,4:price' };
  await previewOf(owner, list, query);
  expect((await previewOf(owner, list)).layout.isRemembered).toBe(false);
  await importList(owner, list, query);

  const next = 'March\n\nlabel;name;price;till\nHam;H1;5;6';
  expect(await previewOf(owner, next)).toMatchObject({
    added: [{ name: 'Ham', priceCents: 600 }],
    layout: { headingRow: 3, isRemembered: true },
  });
  expect((await previewOf(stranger, next)).added).toMatchObject([{ name: 'H1', priceCents: 500 }]);
  expect((await previewOf(owner, next, { columns: '3:price' })).added).toMatchObject([
    { name: 'Ham', priceCents: 500 },
  ]);

  for (let count = 0; count < MAX_REMEMBERED_LAYOUTS; count += 1)
    await importList(owner, `Name,Till ${count}\nPie,4`, { columns: '2:price' });
  expect((await previewOf(owner, list)).layout.isRemembered).toBe(false);
  expect((await previewOf(owner, 'Name,Till 0\nPie,4')).layout.isRemembered).toBe(true);
});
