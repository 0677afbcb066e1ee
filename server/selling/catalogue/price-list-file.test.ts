import { describe, expect, test } from '@jest/globals';
import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import { CSV } from '#server/platform/http/send-reply.ts';
import { LANGUAGES, translateTo } from '#server/platform/runtime/languages.ts';
import { inSlices } from '#server/platform/runtime/time-slices.ts';
import { ALLERGENS } from '#shared/catalogue/allergens.ts';
import { newProductSchema } from '#shared/catalogue/catalogue-schemas.ts';
import { EMPTY_CATALOGUE } from '#shared/catalogue/catalogue.ts';
import { changeInShop } from '#shared/catalogue/edit-catalogue.ts';
import { translateGroup } from '#shared/catalogue/edit-groups.ts';
import { delimiterFor, exportRows } from '#shared/catalogue/price-list/cells.ts';
import { ENGLISH } from '#shared/core/message.ts';
import { EUROS, holding, plan, shopIds } from './testing/plan.ts';

const exported = async (catalogue, t = ENGLISH) =>
  stringify(await inSlices(exportRows(t, catalogue, shopIds)), {
    ...CSV,
    delimiter: delimiterFor(catalogue.currency),
  });

describe('reading a list', () => {
  test.each([
    ['clean', 'Name,Price,Unit\nPâté,1250.00,kg\nPie,4.50,each\n'],
    ['semicolons and decimal commas', 'Name;Price;Unit\r\nPâté;1.250,00;kg\r\nPie;4,5;each'],
    ['tabs and old Mac line ends', 'Name\tUnit\t\tPrice\rPâté\tKG\t\t1250\rPie\t\t\t4.5\r'],
    ['a sep line after a BOM', '\uFEFFsep=;\nName;Price\nPâté;1250/kg\nPie;4,50'],
    ['units in prices', 'Item,Price\nPâté,"€1,250.00 per kg"\nPie,4.50 EUR each'],
    ['a unit in the heading', 'Artikel;Preis (€/kg) inkl. MwSt.\nPâté;1.250\nPie;4,50 / Stück'],
    [
      'a title and empty cells',
      '"Prices, May";;\n\n;NAME; price: ;\n;Pâté;1250/kg;\n;;\n;Pie;4,5;',
    ],
    ['numbered empty rows', 'No.,Name,Price\n1,Pâté,1250/kg\n2,Pie,4.5\n3,,'],
    ['full-width brackets', 'Name,Preis（EUR）\nPâté,1250/kg\nPie,4.5'],
    ['separate accents', 'Désignation,Prix TTC\nPâté,1250 le kg\nPie,4.5'.normalize('NFD')],
    ['names under Description', 'Description, Unit price\n"Pâté", "1250/kg"\nPie , 4.5'],
  ])('%s', async (_kind, content) => {
    expect((await plan(content)).preview).toMatchObject({
      errors: [],
      added: [
        { name: 'Pâté', group: 'Products', priceCents: 125_000, unit: 'kg' },
        { name: 'Pie', group: 'Products', priceCents: 450, unit: 'each' },
      ],
    });
  });

  test.each([
    ['in capitals', 'Name,Price\nBEEF,\nRib,4\nShin,3\n\nDELI\nPie,2'],
    ['with colons', 'Name,Price\nBeef:,\nRIB,4\nSHIN,3\nDeli:,\nPIE,2'],
    ['in the group column', 'Group,Name,Price\nBeef,,\n,Rib,4\n,Shin,3\nDeli,,\n,Pie,2'],
    ['that repeat a group', 'Name,Price,Group\nBeef\nRib,4,Beef\nShin,3,\nDeli\nPie,2,Deli'],
  ])('section titles %s become groups', async (_kind, content) => {
    const { errors, added } = (await plan(content)).preview;
    expect(errors).toEqual([]);
    expect(added.map(({ group }) => group.toLowerCase())).toEqual(['beef', 'beef', 'deli']);
  });

  test.each(['Rib,4\nHam,\nPie,2', 'RIB,4\nHAM,\nPIE,2'])(
    'a forgotten price is not taken for a title: %j',
    async (rows) => {
      expect((await plan(`Name,Price\n${rows}`)).preview).toMatchObject({
        errors: [{ row: 3, message: expect.stringContaining('has no price') }],
        added: [{ group: 'Products' }, { group: 'Products' }],
      });
    },
  );

  test('a row that would change the unit under a shop’s own price is an error', async () => {
    const bacon = holding([{ name: 'Bacon', unit: '100g' }]);
    const catalogue = changeInShop(bacon, 'id0', { shopId: 'north', priceCents: 390 });
    expect((await plan('Name,Price\nBacon,41/kg', catalogue)).preview).toMatchObject({
      changed: [],
      errors: [{ row: 2, message: expect.stringContaining('has its own price') }],
    });
  });

  test.each([
    ['is empty', '\n'],
    ['save or export it as “CSV UTF-8”', Buffer.from('Name,Price\nPâté,4', 'latin1')],
    ['not UTF-8', Buffer.from('\uFEFFName,Price\nPie,4', 'utf16le')],
    ['needs a row of headings', 'Pie,4.50'],
    ['no price column. The headings are “Name”, “Price ex VAT”.', 'Name,Price ex VAT\nPie,4'],
    ['no name column', 'Thing,Price\nPie,4'],
    ['“Price” and “Price/kg” both hold prices', 'Name,Price,Price/kg\nPie,4,5'],
    ['no products', 'Name,Price\n,\n'],
    ['quotation mark in row 3', 'Name,Price\nPie,4\n"Ham,5\nEgg,1'],
    ['2001 products', `Name,Price\n${'Pie,4\n'.repeat(2001)}`],
  ])('a file is refused: %s', async (message, content) => {
    await expect(plan(content)).rejects.toThrow(message);
  });

  test.each(['Prices.XLSX', 'prices.numbers'])('%s is named as not being CSV', async (name) => {
    await expect(plan('PK', EUROS, {}, name)).rejects.toThrow(/ends in \.\w+ is not CSV/);
  });

  test.each([
    ['Ham,,', '“Ham” has no price.'],
    [',4,', 'no product name'],
    ['Ham,9.99/lb,', 'cannot be per “lb”'],
    ['Ham,4,500 g', 'The unit “500 g” is not understood.'],
    ['Ham,4/kg,each', 'disagree'],
    ['Ham,£4,', 'is in £'],
    ['Ham,4,50,', 'more cells than headings'],
    ['PÃ¢tÃ©,4,', 'garbled'],
    ['#NAME?,4,', 'formula'],
    ['"Ham,4,\nEgg,"5",', 'not closed'],
    ['Total,8,', 'looks like a sum'],
    [`${'x'.repeat(61)},4,`, '60 characters'],
  ])('the row %s is left out, under the spreadsheet’s row number', async (row, message) => {
    const content = `sep=,\nTitle\n\nName,Price,Unit\n"Pork\npie",4,\n${row}\n`;
    expect((await plan(content, holding([{ name: 'Egg' }]))).preview).toMatchObject({
      added: [{ row: 4, name: 'Pork pie' }],
      errors: [{ row: 5, message: expect.stringContaining(message) }],
    });
  });

  test.each([
    ['Name,Price per lb\nHam,4\nPie,5', 'per “lb”'],
    ['Name,Price\nHam,£4\nPie,£5', 'priced in “£”, but your currency is EUR'],
  ])('a fault in every price is said once', async (content, message) => {
    expect((await plan(content, holding([{ name: 'Egg' }]))).preview).toMatchObject({
      added: [],
      errors: [{ row: 1, message: expect.stringContaining(message) }],
    });
  });

  test.each([
    ['Name,Price\nPie,£4', {}, 'GBP', 400],
    ['Name,Price (JPY)\nPie,400', {}, 'JPY', 400],
    ['Name,Price,Currency\nPie,4,CHF', {}, 'CHF', 400],
    ['Name,Price\nPie,4 kr', { currency: 'SEK' }, 'SEK', 400],
    ['Name,Price\nPie,4', {}, 'USD', 400],
    ['Name,Price\nPie,4', { suggestedCurrency: 'GBP' }, 'GBP', 400],
    ['Name,Price\nPie,$4', { suggestedCurrency: 'AUD' }, 'AUD', 400],
    ['Name,Price\nPie,€4', { suggestedCurrency: 'GBP' }, 'EUR', 400],
  ])('an empty catalogue takes the currency of %j', async (content, options, code, priceCents) => {
    expect((await plan(content, EMPTY_CATALOGUE, options)).result).toMatchObject({
      currency: { code },
      products: [{ priceCents }],
    });
  });
});

describe('matching rows to products', () => {
  const minces = holding([{ name: 'Mince' }, { name: 'Mince', group: 'Lamb' }, { name: 'Pie' }]);

  test('a column that the file lacks leaves its field alone', async () => {
    const details = { unit: 'kg', allergens: ['Egg'], description: 'Hot', image: '/pie.jpg' };
    const shop = { shopId: 'north', priceCents: 90, soldOut: true };
    const old = changeInShop(holding([{ name: 'Pie', ...details }]), 'id0', shop);
    const { result } = await plan('Name,Price,Sold out\nPie,2,No', old);
    expect(result.products).toEqual([{ ...old.products[0], priceCents: 200 }]);
  });

  test('groups tell namesakes apart, and a name that is used once may move', async () => {
    expect(
      (await plan('Name,Group,Price\nMince,LAMB,2\npie,Deli,1', minces, { answers: 'moved:move' }))
        .preview,
    ).toMatchObject({
      changed: [
        { id: 'id1', fields: ['priceCents'] },
        { id: 'id2', fields: ['name', 'group'] },
      ],
      missing: [{ id: 'id0' }],
    });
  });

  test('an id allows a new name, and a copied row makes a new product', async () => {
    const content = 'Name,Price,Product ID\nTart,1,id2\nPie,1,id2\nBurger,1,id0';
    expect((await plan(content, minces)).preview).toMatchObject({
      added: [{ name: 'Tart' }],
      changed: [{ id: 'id0', after: { name: 'Burger' } }],
      unchanged: 1,
    });
  });

  test('a repeated or unclear product is an error, and nothing is removed while there is one', async () => {
    const { preview, result } = await plan('Name,Price\nHam,1\nHAM,2\nMince,3', minces, {
      missing: 'remove',
    });
    expect(preview.errors.map(({ message }) => message)).toEqual([
      expect.stringContaining('“Ham” is also in row 3. Keep one of them'),
      expect.stringContaining('“HAM” is also in row 2. Keep one of them'),
      expect.stringContaining('2 of your products are called “Mince”.'),
    ]);
    expect(result).toBe(minces);
  });
});

describe('an export', () => {
  const text = (pieces) => fc.string({ unit: fc.constantFrom(...pieces), maxLength: 5 });
  const language = fc.constantFrom(...LANGUAGES);
  const allergen = fc.constantFrom('Milk', 'Senf', 'soy', 'May contain nuts', 'Gluten free');
  const catalogues = (pieces) => {
    const product = fc
      .record({
        name: text(pieces),
        group: text(pieces),
        description: text(pieces),
        allergens: fc.array(fc.oneof(text(pieces), allergen), { maxLength: 3 }),
        translations: fc.dictionary(
          language,
          fc.record({ name: text(pieces), description: text(pieces) }),
          { noNullPrototype: true },
        ),
        priceCents: fc.nat(2_000_000),
        unit: fc.constantFrom('each', 'kg', '100g'),
        soldOut: fc.boolean(),
      })
      .map((fields) => newProductSchema.safeParse(fields).data)
      .filter(Boolean);
    const currency = fc.record({
      code: fc.constantFrom('EUR', 'JPY', 'KWD'),
      locale: fc.constantFrom('en-GB', 'de-DE'),
    });
    return fc
      .tuple(fc.array(product, { minLength: 1 }), currency)
      .map(([products, each]) => holding([...products, products[0]], { ...EUROS, currency: each }))
      .map((it) => translateGroup(it, it.groups[0], { fr: { name: it.products[0].name } }));
  };

  test('changes nothing when it is imported, whatever its text and language', async () => {
    const pieces = [...'=+-@\'",;\t\n aé寿'.split(''), 'e\u0301', 'Ã©', 'Price', 'Total'];
    await fc.assert(
      fc.asyncProperty(catalogues(pieces), language, async (catalogue, reader) => {
        const { preview, result } = await plan(
          await exported(catalogue, translateTo(reader)),
          catalogue,
          {
            missing: 'remove',
          },
        );
        expect(preview).toMatchObject({ errors: [], unchanged: catalogue.products.length });
        expect(result).toBe(catalogue);
      }),
      { seed: 17, numRuns: 150 },
    );
  });

  const translated = translateGroup(
    holding([
      {
        name: 'Pie',
        allergens: ['Mustard', 'Wheat', 'May contain nuts'],
        translations: { fr: { name: 'Tourte' } },
      },
      { name: 'Rib', unit: 'kg', soldOut: true },
    ]),
    'Beef',
    { fr: { name: 'Bœuf' } },
  );

  test('is in its reader’s language, with the second texts last', async () => {
    expect(await inSlices(exportRows(translateTo('de'), translated, shopIds))).toEqual(
      [
        'Name|Warengruppe|Preis (EUR)|Einheit|Beschreibung|Allergene|Ausverkauft|Produkt-ID|Name (fr)|Warengruppe (fr)|Beschreibung (fr)',
        'Pie|Beef|1.00|Stück||Senf, Wheat, Kann Schalenfrüchte enthalten|nein|id0|Tourte|Bœuf|',
        'Rib|Beef|1.00|kg|||ja|id1||Bœuf|',
      ].map((row) => row.split('|')),
    );
  });

  test.each(LANGUAGES)('in %s means the same to another business', async (reader) => {
    const everything = [ALLERGENS, ALLERGENS.map((each) => `May contain ${each}`)];
    const lists = holding(everything.map((allergens, at) => ({ name: `Mix ${at}`, allergens })));
    const meaningOf = ({ products, groupTranslations }) => [
      groupTranslations,
      products.map(({ id: _id, allergens: _written, ...product }) => product),
    ];
    for (const source of [translated, lists]) {
      const { result } = await plan(await exported(source, translateTo(reader)), EUROS);
      expect(meaningOf(result)).toEqual(meaningOf(source));
    }
  });

  test.each(['Name,Price\nPie,2', 'Name,Price,Name (fr),Group (fr)\nPie,2,,'])(
    'a list without second texts keeps them: %j',
    async (content) => {
      expect((await plan(content, translated)).result).toEqual({
        ...translated,
        products: [{ ...translated.products[0], priceCents: 200 }, translated.products[1]],
      });
    },
  );

  test('a list can add second texts, but gives a group one name in a language', async () => {
    const content = 'Nom;Prix;Nom (espagnol);Catégorie (fr)\nPie;1;Empanada;Viande\nRib;1;;Vache';
    const { preview, result } = await plan(content, translated, { t: translateTo('de') });
    expect(result.products[0].translations).toEqual({
      fr: { name: 'Tourte' },
      es: { name: 'Empanada' },
    });
    expect(preview).toMatchObject({
      changed: [{ fields: ['translations', 'groupTranslations'] }],
      errors: [{ row: 3, message: expect.stringContaining('Warengruppe „Beef“ mit „Viande“') }],
    });
  });

  test('allergens in another language or order of words are no change', async () => {
    const content =
      'Nombre;Precio;Alérgenos\nPie;1;Contiene mostaza, Wheat. Trazas de frutos de cáscara';
    expect((await plan(content, translated)).result).toBe(translated);
  });

  test('carries products to another business, with names that look like formulas', async () => {
    const names = ['=1+1', '+Extra', '-20% Pie', '@Home', '’Nduja', '12" "pizza"'];
    const source = holding(
      names.map((name) => ({ name, allergens: ['Egg', 'Milk', 'May contain nuts'] })),
    );
    const { result } = await plan(await exported(source), EMPTY_CATALOGUE);
    expect(result.currency.code).toBe('EUR');
    expect(result.products).toEqual(
      source.products.map((product) => ({ ...product, id: expect.any(String) })),
    );
  });
});
