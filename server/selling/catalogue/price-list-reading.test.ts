import { readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { EMPTY_CATALOGUE } from '#shared/catalogue/catalogue.ts';
import { holding, plan } from './testing/plan.ts';

const fixture = (name) => readFileSync(`server/selling/catalogue/fixtures/${name}.csv`);
const POUNDS = { ...EMPTY_CATALOGUE, currency: { code: 'GBP', locale: 'en-GB' } };
const previewOf = async (content, catalogue = POUNDS, answers = '') =>
  (await plan(content, catalogue, { answers })).preview;

describe('lists that people bring', () => {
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
    ['Name,Price,Tax rate\nRib,4,7%\nPie,4,standard', 'reduced', last({ taxRate: 'reduced' })],
    ['Artikel;Menge;Einheit;Preis\nHack;0,5;kg;5,00', 'pack', last({ name: 'Hack (0,5 kg)' })],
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

  test('a May contain column adds traces, but never stands for all the allergens', async () => {
    const list = 'Name;Price;Allergens;May contain\nPie;4;Milk;"nuts; soya"\nTart;2;;none';
    expect((await previewOf(list)).added.map(({ allergens }) => allergens)).toEqual([
      ['Milk', 'May contain nuts', 'May contain soya'],
      [],
    ]);
    await expect(previewOf('Name;Price;May contain\nPie;4;nuts')).rejects.toThrow('only beside');
  });

  test.each([
    ['Name,Price/100g,Price/kg\nHam,2.49,25.90', 'The prices “2.49” and “25.90” disagree'],
    ['Name,Price,Small,Large\nTea,5,2,3', '“5” is not that of any size'],
    ['Name,Price,Unit,Piece weight\nRib,9,lb,300 g', 'Write it like 0.75 lb'],
    ['Name,Price,Piece weight\nPie,4,300 g', 'priced by weight'],
    ['Name,Price,Shop price (North)\nPie,4,9/kg', 'the product’s own unit'],
  ])('%j is an error', async (list, cause) => {
    expect((await previewOf(list)).errors).toEqual([
      { row: 2, message: expect.stringContaining(cause) },
    ]);
  });

  test('by weight is per kg, unless the business uses pounds or the product has a weight', async () => {
    const list = 'Name,Price,Sold by weight\nRib,40,Y\nHam,3,Y';
    const unitsWith = async (products, answers) =>
      (await plan(list, holding(products), { answers })).result.products.map(({ unit }) => unit);
    expect(await unitsWith([{ name: 'Ham', unit: '100g' }])).toEqual(['100g', 'kg']);
    expect(await unitsWith([{ name: 'Ham', unit: 'lb' }])).toEqual(['lb', 'lb']);
    expect(await unitsWith([{ name: 'Ham', unit: 'lb' }], 'weight:kg')).toEqual(['kg', 'kg']);
  });

  test('a till’s first shop gives the price, and another of yours its own', async () => {
    const list = 'Name,Price [Market],Available for sale [Market],Price [North]\nPie,4,N,5';
    expect((await plan(list)).result.products).toMatchObject([
      { priceCents: 400, overrides: [{ shopId: 'north', priceCents: 500 }] },
    ]);
  });

  test('markup is taken only out of a web shop’s description', async () => {
    const descriptionsIn = async (cell) =>
      (await previewOf(`Name,Price,Description\nPie,4,${cell}`)).added[0].description;
    expect(await descriptionsIn('<b>Hot</b> &amp; fresh')).toBe('<b>Hot</b> &amp; fresh');
    expect(await descriptionsIn('<p>Hot</p><p>&amp; fresh</p>')).toBe('Hot & fresh');
    expect(await descriptionsIn(`<p>${'x'.repeat(20_000)}`)).toBe(`${'x'.repeat(199)}…`);
  });
});
