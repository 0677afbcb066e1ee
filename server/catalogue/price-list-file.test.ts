import { describe, expect, test } from '@jest/globals';
import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import { newProductSchema } from '#shared/shop/catalogue-schemas.ts';
import { EMPTY_CATALOGUE } from '#shared/shop/catalogue.ts';
import { addProduct, changeInShop } from '#shared/shop/edit-catalogue.ts';
import { delimiterFor, exportRows } from '#shared/shop/price-list/cells.ts';
import { planImport } from '#shared/shop/price-list/plan.ts';
import { newId } from '../platform/random.ts';
import { CSV } from '../transport/send-reply.ts';
import { readPriceList } from './price-list-file.ts';

const EUROS = { ...EMPTY_CATALOGUE, currency: { code: 'EUR', locale: 'en-IE' } };

function plan(content, catalogue = EUROS, options = {}, name = 'list.csv') {
  const table = readPriceList({ name, bytes: Buffer.from(content) });
  return planImport(catalogue, table, { missing: 'keep', ...options }, newId);
}
const holding = (products, empty = EUROS) =>
  products.reduce(
    (catalogue, product, index) =>
      addProduct(catalogue, `id${index}`, { group: 'Beef', priceCents: 100, ...product }),
    empty,
  );
const exported = (catalogue) =>
  stringify(exportRows(catalogue), { ...CSV, delimiter: delimiterFor(catalogue.currency) });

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
    ['separate accents', 'Désignation,Prix TTC\nPâté,1250 le kg\nPie,4.5'.normalize('NFD')],
    ['names under Description', 'Description, Unit price\n"Pâté", "1250/kg"\nPie , 4.5'],
  ])('%s', (_kind, content) => {
    expect(plan(content).preview).toMatchObject({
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
  ])('section titles %s become groups', (_kind, content) => {
    const { errors, added } = plan(content).preview;
    expect(errors).toEqual([]);
    expect(added.map(({ group }) => group.toLowerCase())).toEqual(['beef', 'beef', 'deli']);
  });

  test.each(['Rib,4\nHam,\nPie,2', 'RIB,4\nHAM,\nPIE,2'])(
    'a forgotten price is not taken for a title: %j',
    (rows) => {
      expect(plan(`Name,Price\n${rows}`).preview).toMatchObject({
        errors: [{ row: 3, message: expect.stringContaining('has no price') }],
        added: [{ group: 'Products' }, { group: 'Products' }],
      });
    },
  );

  test('a row that would change the unit under a shop’s own price is an error', () => {
    const bacon = holding([{ name: 'Bacon', unit: '100g' }]);
    const catalogue = changeInShop(bacon, 'id0', { shopId: 'north', priceCents: 390 });
    expect(plan('Name,Price\nBacon,41/kg', catalogue).preview).toMatchObject({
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
    ['“Price” and “Price/kg” mean the same', 'Name,Price,Price/kg\nPie,4,5'],
    ['no products', 'Name,Price\n,\n'],
    ['quotation mark in row 3', 'Name,Price\nPie,4\n"Ham,5\nEgg,1'],
    ['2001 products', `Name,Price\n${'Pie,4\n'.repeat(2001)}`],
  ])('a file is refused: %s', (message, content) => {
    expect(() => plan(content)).toThrow(message);
  });

  test.each(['Prices.XLSX', 'prices.numbers'])('%s is named as not being CSV', (name) => {
    expect(() => plan('PK', EUROS, {}, name)).toThrow(/ends in \.\w+ is not CSV/);
  });

  test.each([
    ['Ham,,', '“Ham” has no price.'],
    [',4,', 'no product name'],
    ['Ham,9.99/lb,', 'cannot be per “lb”'],
    ['Ham,4,500 g', 'cannot be per “500 g”'],
    ['Ham,4/kg,each', 'disagree'],
    ['Ham,£4,', 'is in £'],
    ['Ham,4,50,', 'more cells than headings'],
    ['PÃ¢tÃ©,4,', 'garbled'],
    ['#NAME?,4,', 'formula'],
    ['"Ham,4,\nEgg,"5",', 'not closed'],
    ['Total,8,', 'looks like a sum'],
    [`${'x'.repeat(61)},4,`, '60 characters'],
  ])('the row %s is left out, under the spreadsheet’s row number', (row, message) => {
    const content = `sep=,\nTitle\n\nName,Price,Unit\n"Pork\npie",4,\n${row}\n`;
    expect(plan(content, holding([{ name: 'Egg' }])).preview).toMatchObject({
      added: [{ row: 4, name: 'Pork pie' }],
      errors: [{ row: 5, message: expect.stringContaining(message) }],
    });
  });

  test.each([
    ['Name,Price per lb\nHam,4\nPie,5', 'per “lb”'],
    ['Name,Price\nHam,£4\nPie,£5', 'priced in “£”, but your currency is EUR'],
  ])('a fault in every price is said once', (content, message) => {
    expect(plan(content, holding([{ name: 'Egg' }])).preview).toMatchObject({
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
  ])('an empty catalogue takes the currency of %j', (content, options, code, priceCents) => {
    expect(plan(content, EMPTY_CATALOGUE, options).result).toMatchObject({
      currency: { code },
      products: [{ priceCents }],
    });
  });
});

describe('matching rows to products', () => {
  const minces = holding([{ name: 'Mince' }, { name: 'Mince', group: 'Lamb' }, { name: 'Pie' }]);

  test('a column that the file lacks leaves its field alone', () => {
    const details = { unit: 'kg', allergens: ['Egg'], description: 'Hot', image: '/pie.jpg' };
    const shop = { shopId: 'north', priceCents: 90, soldOut: true };
    const old = changeInShop(holding([{ name: 'Pie', ...details }]), 'id0', shop);
    const { result } = plan('Name,Price,Sold out\nPie,2,No', old);
    expect(result.products).toEqual([{ ...old.products[0], priceCents: 200 }]);
  });

  test('groups tell namesakes apart, and a name that is used once may move', () => {
    expect(plan('Name,Group,Price\nMince,LAMB,2\npie,Deli,1', minces).preview).toMatchObject({
      changed: [
        { id: 'id1', fields: ['priceCents'] },
        { id: 'id2', fields: ['name', 'group'] },
      ],
      missing: [{ id: 'id0' }],
    });
  });

  test('an id allows a new name, and a copied row makes a new product', () => {
    const content = 'Name,Price,Product ID\nTart,1,id2\nPie,1,id2\nBurger,1,id0';
    expect(plan(content, minces).preview).toMatchObject({
      added: [{ name: 'Tart' }],
      changed: [{ id: 'id0', after: { name: 'Burger' } }],
      unchanged: 1,
    });
  });

  test('a repeated or unclear product is an error, and nothing is removed while there is one', () => {
    const { preview, result } = plan('Name,Price\nHam,1\nHAM,2\nMince,3', minces, {
      missing: 'remove',
    });
    expect(preview.errors.map(({ message }) => message)).toEqual([
      '“Ham” is also in row 3. Keep one of them.',
      '“HAM” is also in row 2. Keep one of them.',
      expect.stringContaining('2 of your products are called “Mince”.'),
    ]);
    expect(result).toBe(minces);
  });
});

describe('an export', () => {
  const text = (pieces) => fc.string({ unit: fc.constantFrom(...pieces), maxLength: 5 });
  const catalogues = (pieces) => {
    const product = fc
      .record({
        name: text(pieces),
        group: text(pieces),
        description: text(pieces),
        allergens: fc.array(text(pieces), { maxLength: 2 }),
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
      .map(([products, each]) => holding([...products, products[0]], { ...EUROS, currency: each }));
  };

  test('changes nothing when it is imported, whatever its text', () => {
    const pieces = [...'=+-@\'",;\t\n aé寿'.split(''), 'e\u0301', 'Ã©', 'Price', 'Total'];
    fc.assert(
      fc.property(catalogues(pieces), (catalogue) => {
        const { preview, result } = plan(exported(catalogue), catalogue, { missing: 'remove' });
        expect(preview).toMatchObject({ errors: [], unchanged: catalogue.products.length });
        expect(result).toBe(catalogue);
      }),
      { seed: 17, numRuns: 150 },
    );
  });

  test('carries products to another business, with names that look like formulas', () => {
    const names = ['=1+1', '+Extra', '-20% Pie', '@Home', '’Nduja', '12" "pizza"'];
    const source = holding(names.map((name) => ({ name, allergens: ['Egg', 'Milk'] })));
    const { result } = plan(exported(source), EMPTY_CATALOGUE);
    expect(result.currency.code).toBe('EUR');
    expect(result.products).toEqual(
      source.products.map((product) => ({ ...product, id: expect.any(String) })),
    );
  });
});
