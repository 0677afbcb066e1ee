import { describe, expect, test } from '@jest/globals';
import { EMPTY_CATALOGUE } from '#shared/catalogue/catalogue.ts';
import { changeInShop } from '#shared/catalogue/edit-catalogue.ts';
import { EUROS, holding, plan } from './testing/plan.ts';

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
    [
      'Upload the workbook itself (.xlsx), or save it as “CSV UTF-8”',
      Buffer.from('Name,Price\nPâté,4', 'latin1'),
    ],
    ['not UTF-8', Buffer.from('\uFEFFName,Price\nPie,4', 'utf16le')],
    ['has no row of headings', 'Pie,4.50'],
    ['no price column. The headings are “Name”, “Price ex VAT”.', 'Name,Price ex VAT\nPie,4'],
    ['no name column', 'SKU,Price\nPIE,4'],
    ['“Price” and “Preis” mean the same', 'Name,Price,Preis\nPie,4,5'],
    ['has a password, or is in the older .xls format', Buffer.from('d0cf11e0a1b11ae1', 'hex')],
    ['no products', 'Name,Price\n,\n'],
    ['quotation mark in row 3', 'Name,Price\nPie,4\n"Ham,5\nEgg,1'],
    ['2001 products', `Name,Price\n${'Pie,4\n'.repeat(2001)}`],
  ])('a file is refused: %s', async (message, content) => {
    await expect(plan(content)).rejects.toThrow(message);
  });

  test.each([
    ['Prices.XLS', 'ends in .XLS cannot be read. Save it as .xlsx'],
    ['prices.ods', 'ends in .ods cannot be read'],
    ['prices.numbers', 'A Numbers file cannot be read'],
  ])('%s is refused by name', async (name, message) => {
    await expect(plan('PK', EUROS, {}, name)).rejects.toThrow(message);
  });

  test.each([
    ['Ham,,', '“Ham” has no price.'],
    [',4,', 'no product name'],
    ['Ham,9.99/oz,', 'cannot be per “oz”'],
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

  test('a foreign currency in every price is said once', async () => {
    const [content, message] = ['Name,Price\nHam,£4\nPie,£5', '“£”, but your currency is EUR'];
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
