import { readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { EMPTY_CATALOGUE } from '#shared/catalogue/catalogue.ts';
import { holding, plan } from './testing/plan.ts';

const fixture = (name) => readFileSync(`server/selling/catalogue/fixtures/${name}.csv`);
const POUNDS = { ...EMPTY_CATALOGUE, currency: { code: 'GBP', locale: 'en-GB' } };
const previewOf = async (content, catalogue = POUNDS, answers = '') =>
  (await plan(content, catalogue, { answers })).preview;

describe('lists that people bring', () => {
  test.each([
    [
      'group-written-once',
      [
        ['Ribeye', 'Beef'],
        ['Sirloin', 'Beef'],
        ['Shank', 'Lamb'],
        ['Neck', 'Lamb'],
      ].map(([name, group]) => ({ name, group })),
    ],
    [
      'allergen-words',
      [[], [], [], ['May contain nuts'], ['gluten']].map((allergens) => ({ allergens })),
    ],
    [
      'sold-as',
      [
        { name: 'Ribeye', priceCents: 4290, unit: 'kg' },
        { name: 'Scotch egg', priceCents: 85, unit: 'each' },
        { name: 'Eggs (dozen)', priceCents: 360, unit: 'each' },
      ],
    ],
    [
      'webshop-sale-price',
      [
        { name: 'Steak pie', group: 'Pies', priceCents: 450, soldOut: false },
        { name: 'Pork pie', group: 'Pies', priceCents: 390, soldOut: true },
      ],
    ],
  ])('%s is read, and changes nothing the second time', async (name, added) => {
    const { preview, result } = await plan(fixture(name), POUNDS);
    expect(preview).toMatchObject({ added, errors: [], questions: [] });
    expect((await plan(fixture(name), result)).result).toBe(result);
  });

  test.each([
    ['price-column-per-unit', '“Preis/100g” and “Preis/kg” both hold prices'],
    ['size-columns', '“Medium”, “Large”. A product has one price'],
    ['no-headings', 'needs a row of headings, such as Name and Price. It starts with “Ribeye”'],
    ['till-sold-by-weight', 'no price column'],
    ['webshop-variant-rows', 'no price column'],
  ])('%s is refused with the cause', async (name, message) => {
    await expect(plan(fixture(name))).rejects.toThrow(message);
  });

  test('a till’s variations are errors, and what it has archived is left out', async () => {
    const error = { message: expect.stringContaining('each size or variation') };
    expect(await previewOf(fixture('till-variations'))).toMatchObject({
      added: [{ name: 'Scone', group: 'Bakery' }],
      errors: [error, error],
      offSale: [{ row: 5, name: 'Pumpkin loaf' }],
    });
  });

  test('a product in capitals with no price is an error, and moves nothing', async () => {
    const error = { row: 3, message: '“T-BONE” has no price.' };
    const old = holding([{ name: 'Sirloin' }], POUNDS);
    expect(await previewOf(fixture('capitals-no-price'), old)).toMatchObject({
      errors: [error],
      changed: [{ fields: ['priceCents'] }],
    });
    const known = holding([{ name: 'T-bone' }], POUNDS);
    expect(await previewOf(fixture('capitals-no-price'), known)).toMatchObject({
      errors: [error],
      questions: [],
    });
  });

  test('a dozen is the product that was imported without it, unless both are listed', async () => {
    const old = holding([{ name: 'Eggs' }], POUNDS);
    expect((await previewOf('Name,Price\nEggs,3.60/dozen', old)).changed).toMatchObject([
      { after: { name: 'Eggs (dozen)' } },
    ]);
    expect(await previewOf('Name,Price\nEggs,3.60/dozen\nEggs,35p', old)).toMatchObject({
      added: [{ name: 'Eggs (dozen)' }],
      changed: [{ after: { name: 'Eggs', priceCents: 35 } }],
    });
  });

  test.each([
    ['Ribeye per kg', 'kg'],
    ['Ribeye (kg)', 'kg'],
    ['Ham / 100 g', '100g'],
    ['Olives (100g)', 'each'],
    ['Gulasch je kg', 'kg'],
    ['Schinken pro 100 g', '100g'],
    ['Ham per 100g sliced', '100g'],
    ['Heart kg', 'kg'],
    ['Filet Kilopreis', 'kg'],
    ['Potatoes 2 kg', 'each'],
  ])('%s is sold by the unit %s', async (name, unit) => {
    expect((await previewOf(`Name,Price\n${name},4`)).added).toMatchObject([{ name, unit }]);
  });

  test('a name’s unit comes before its title’s, and that before the heading’s', async () => {
    const list = 'Name,Price per 100g\nHam,2\nBeef (per kg):,\nMince,9\nBurger (each),1';
    expect((await previewOf(list)).added.map(({ unit }) => unit)).toEqual(['100g', 'kg', 'each']);
  });

  test.each([
    ['None; n/a; -', []],
    ['Free from gluten', []],
    ['Gluten and dairy-free, vegan', []],
    ['Gluten free, milk', ['milk']],
    [
      'Contains: milk, eggs. May contain traces of nuts, soya',
      ['milk', 'eggs', 'May contain nuts', 'May contain soya'],
    ],
    ['Milk (may contain nuts), eggs', ['Milk', 'eggs', 'May contain nuts']],
    ['Gluten free but may contain nuts', ['May contain nuts']],
    ['Nuts (traces), Milk', ['Milk', 'May contain Nuts']],
    ['Milk (lactose free)', ['Milk (lactose free)']],
    ['Contains milk and is gluten free', undefined],
    ['Nuts (almond), Free-range eggs, Nori', ['Nuts (almond)', 'Free-range eggs', 'Nori']],
    ['(Gluten free)', []],
    ['Milk - gluten free!', ['Milk']],
    ['Gluten-free option', undefined],
    ['Gluten free (contains milk)', ['milk']],
    ['Gluten free & vegan', undefined],
    ['Dairy free contains soya', undefined],
    ['Milk and no nuts', undefined],
    ['N.A.', []],
    ['Keine Allergene', []],
    ['enthält kein Gluten; frei von Nüssen', []],
    ['Milch (Spuren von Soja), Senf (Spuren)', ['Milch', 'May contain Soja', 'May contain Senf']],
    ['Senf enthalten. Kann Ei, Soja enthalten', ['Senf', 'May contain Ei', 'May contain Soja']],
    ['Kann Senf enthalten, Milch', ['Milch', 'May contain Senf']],
    ['Kann enthalten: Senf, Ei', ['May contain Senf', 'May contain Ei']],
    ['Lait. Pas de gluten', ['Lait']],
    ['Leche; exento de gluten', ['Leche']],
    ['Ningún alérgeno', undefined],
    ['k.A.', undefined],
    ['auf Anfrage', undefined],
    ['Yes', undefined],
    ['?', undefined],
  ])('the allergens “%s” are %j', async (cell, allergens) => {
    const { added, errors } = await previewOf(`Name,Price,Allergens\nPie,4,"${cell}"`);
    expect(added[0]?.allergens).toEqual(allergens);
    expect(errors).toHaveLength(allergens ? 0 : 1);
  });

  test.each(['x'.repeat(10_001), `a${'\u0301\u0323'.repeat(16)}`])(
    'an outsize cell is an error',
    async (cell) => {
      expect((await previewOf(`Name,Price,Allergens\nPie,4,${cell}`)).errors).toMatchObject([
        { message: expect.stringContaining('far too long') },
      ]);
    },
  );
});

describe('a row that can be read in two ways', () => {
  const old = holding(
    [{ name: 'Liver', group: 'Lamb' }, { name: 'Mince' }, { name: 'Mince', group: 'Lamb' }],
    POUNDS,
  );
  const last = (fields) => ({ added: expect.arrayContaining([expect.objectContaining(fields)]) });

  test.each([
    ['Name,Group,Price\nLiver,Pork,4', 'add', { added: [{ group: 'Pork' }], changed: [] }],
    ['Name,Group,Price\nLiver,Pork,4', 'move', { added: [], changed: [{ id: 'id0' }] }],
    ['Name,Price\nMince,4', 'id2', { changed: [{ id: 'id2' }] }],
    ['Name,Price\nRib,4\nDELI,\nPie,2', 'group', last({ name: 'Pie', group: 'DELI' })],
    [
      'Name,Group,Price\nRib,Beef,4\nShin,Beef,4\nPie,,2',
      'yes',
      last({ name: 'Pie', group: 'Beef' }),
    ],
    [
      'Name,Group,Price\nRib,Beef,4\nShin,Beef,4\nPie,,2',
      'no',
      last({ name: 'Pie', group: 'Products' }),
    ],
    ['Name,Price,Unit\nKale,2,bunch\nDill,1,bunch', 'pack', last({ name: 'Dill (bunch)' })],
    ['Name,Price,Unit\nRib,40,Kilogr.', 'kg', last({ name: 'Rib', unit: 'kg' })],
    ['Name,Price,Basis\nRib,40,kg', 'unit', last({ unit: 'kg' })],
    ['Name,Price,Basis\nRib,40,kg', 'ignore', last({ unit: 'each' })],
    [
      'Name,Price,Sold by weight\nRib,40,Y\nPie,4,N',
      'kg',
      { added: [{ unit: 'kg' }, { unit: 'each' }] },
    ],
    ['Alle Preise pro kg\nArtikel;Preis\nHack;9,90', 'kg', last({ unit: 'kg' })],
    ['Name,Price\nHog,1.250', 'comma', last({ priceCents: 125_000 })],
    ['Name,Price,Allergens\nPie,4,"Milk, gluten free"', 'contains', last({ allergens: ['Milk'] })],
    ['Name,Price,Allergens\nPie,4,"No nuts, milk"', 'free', last({ allergens: [] })],
  ])('%j is left out until it is answered with %s', async (content, value, expected) => {
    const { questions, errors } = await previewOf(content, old);
    expect(questions).toHaveLength(1);
    expect(errors).not.toEqual([]);
    const answered = await previewOf(content, old, `${questions[0].id}:${value}`);
    expect(answered).toMatchObject({ ...expected, errors: [], questions: [{ answer: value }] });
  });

  test('a topic’s answer holds for its questions that have none, if it is one of their choices', async () => {
    const list = 'Name,Price,Unit\nKale,2,bunch\nRib,40,Kilogr.\nHam,3,tray';
    const { questions } = await previewOf(list, old, 'unit:pack,unit.3:kg,unit.4:constructor');
    expect(questions.map(({ answer }) => answer)).toEqual(['pack', 'kg', undefined]);
  });

  test('nothing is removed while it waits', async () => {
    expect((await plan('Name,Group,Price\nLiver,Pork,4', old, { missing: 'remove' })).result).toBe(
      old,
    );
  });
});

describe('columns and marks that stand for something else', () => {
  test('a Contains column holds allergens, and a ditto mark repeats the group', async () => {
    const list =
      'Name;Group;Price;Contains\nPie;Pies;4.50;gluten\nPasty;ditto;3.90;\nTart;〃;2.00;';
    expect((await previewOf(list)).added).toMatchObject([
      { group: 'Pies', allergens: ['gluten'] },
      { group: 'Pies' },
      { group: 'Pies' },
    ]);
  });

  test.each([
    ['Name;Price;May contain\nPie;4.50;nuts', '“May contain” cannot be read'],
    ['Artikel;Menge;Einheit;Preis\nHack;0,5;kg;5,00', 'With the column “Menge”'],
  ])('refuses %j with the cause', (list, cause) => expect(previewOf(list)).rejects.toThrow(cause));
});
