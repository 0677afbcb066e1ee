import { describe, expect, test } from '@jest/globals';
import { newId } from '#server/platform/runtime/random.ts';
import { changeProduct } from '#shared/catalogue/edit-catalogue.ts';
import { addOffer, changeOffer } from '#shared/catalogue/edit-offers.ts';
import { addOptionSet, markChoice } from '#shared/catalogue/edit-option-sets.ts';
import { MAX_OFFERS } from '#shared/catalogue/limits.ts';
import { translateTo } from '#server/platform/runtime/languages.ts';
import { EUROS, holding, plan } from './testing/plan.ts';

const resultOf = async (...given) => (await plan(...given)).result;
const VARIATIONS = 'Name,Variation,Price';

describe('sizes', () => {
  const cafe = resultOf('Drink,Small,Large\nLatte,3.80,4.60\nMocha,4,5\nEspresso,2,-');

  test('share one set, and a product with other steps has its own surcharges', async () => {
    const { optionSets, products } = await cafe;
    expect(optionSets).toMatchObject([{ choices: [{ priceCents: 0 }, { priceCents: 80 }] }]);
    const [{ id, choices }] = optionSets;
    expect(products.map((it) => [it.priceCents, it.optionSetIds, it.surcharges])).toEqual([
      [380, [id], undefined],
      [400, [id], { [choices[1].id]: 100 }],
      [200, undefined, undefined],
    ]);
  });

  test('from rows, in any order and by a colleague in another language, use that set too', async () => {
    const list = `${VARIATIONS}\nTea,large,3\nLatte,Large,4.60\nTea,Small,2\nLatte,Small,3.80`;
    expect((await plan(list, await cafe, { t: translateTo('de') })).preview).toMatchObject({
      added: [{ name: 'Tea', priceCents: 200, choices: ['Size: Small €2.00 · Large €3.00'] }],
      unchanged: 1,
      newSets: [],
    });
  });

  test.each([
    [`${VARIATIONS}\nLatte,Large,4.90`, 'Size: Small €3.80 · Large €4.90'],
    ['Name,Price\nLatte,4', 'Size: Small €4.00 · Large €4.80'],
    ['Name,Small,Large,XL\nLatte,3,4,5', 'Size: Small €3.00 · Large €4.00 · XL €5.00'],
  ])('%j reprices only that product', async (list, sizes) => {
    const { preview, result } = await plan(list, await cafe);
    expect(preview.changed).toMatchObject([{ after: { choices: [sizes] } }]);
    expect([result.optionSets[0], result.products[1]]).toEqual([
      (await cafe).optionSets[0],
      (await cafe).products[1],
    ]);
  });

  test.each([
    ['Tea,Small,2\nTea,small,3', 'in the set twice'],
    ['Tea,Small,2\nTea,Large,', '“Tea, Large” has no price'],
    ['Tea,Small,2\nTea,Loose,30/kg', 'must have one unit'],
  ])('a fault in one leaves the product out, and makes no set: %j', async (rows, cause) => {
    const { preview, result } = await plan(`${VARIATIONS}\n${rows}`);
    expect(preview.errors).toEqual([{ row: 2, message: expect.stringContaining(cause) }]);
    expect(result).toBe(EUROS);
  });

  test('a size whose only cell is no price is an error, under any title', async () => {
    const { preview } = await plan('Hot,2027\nDrink,S,M,L\nTea,ask,2,3');
    expect(preview.errors).toMatchObject([{ row: 3, message: expect.stringContaining('“ask”') }]);
  });

  test('a web shop’s parent row gives the details, and its variations the rest', async () => {
    const list = [
      'Type,Name,Published,In stock?,Regular price,Categories,Attribute 1 name,Attribute 1 value(s)',
      'variable,Tea,1,1,,Drinks,Pot,"One, Two"',
      'variation,Tea - One,1,0,2,,Pot,One',
      'variation,Tea - Two,1,1,3,,Pot,Two',
      'variable,Chai,-1,1,,Drinks,Pot,"One, Two"',
      'variation,Chai - One,1,1,2,,Pot,One',
    ];
    expect((await plan(list.join('\n'))).preview).toMatchObject({
      added: [
        { group: 'Drinks', soldOut: false, choices: ['Pot: One €2.00 (Sold out) · Two €3.00'] },
      ],
      errors: [],
    });
  });
});

describe('the Choices column', () => {
  const oat = { name: 'Oat', priceCents: 50, allergens: ['Gluten'] };
  const milk = { name: 'Milk', min: 0, max: 1, choices: [oat] };
  const withSet = addOptionSet(holding([{ name: 'Latte' }, { name: 'Tea' }]), 'milk', milk, newId);
  const oatId = withSet.optionSets[0].choices[0].id;
  const cafe = changeProduct(markChoice(withSet, oatId, true, 'north'), 'id0', {
    optionSetIds: ['milk'],
  });
  const edited = (name, cell) => plan(`Name,Price,Choices,Product ID\n${name},1,"${cell}",`, cafe);

  test('names a set, gives a surcharge, or takes all sets off', async () => {
    const productsAfter = async (...given) => (await edited(...given)).result.products;
    expect((await productsAfter('Tea', 'milk'))[1].optionSetIds).toEqual(['milk']);
    expect((await productsAfter('Latte', 'Milk: Oat +0,7'))[0].surcharges).toEqual({ [oatId]: 70 });
    expect((await productsAfter('Latte', ''))[0].optionSetIds).toBeUndefined();
  });

  test('another choice makes a new set, which keeps allergens and marks', async () => {
    const { optionSets } = (await edited('Latte', 'Milk: Oat +0.50; Soya* [soya]')).result;
    expect(optionSets).toMatchObject([
      cafe.optionSets[0],
      {
        min: 0,
        choices: [
          { ...oat, overrides: [{ shopId: 'north', soldOut: true }] },
          { name: 'Soya', isDefault: true, allergens: ['soya'] },
        ],
      },
    ]);
  });

  test('“list” asks for a set with no price columns, and leaving it out keeps that', async () => {
    const list = 'Name,Price,Choices\nLatte,1,';
    const { preview, result } = await plan(`${list}Milk [1 list]: Whole; Oat +0.50`, cafe);
    expect(preview.changed[0].after.choices).toEqual([expect.stringContaining('Oat +€0.50')]);
    const next = await resultOf(`${list}Milk [1]: Whole; Soya`, result);
    expect(next.optionSets.map((set) => set.hasPriceColumns)).toEqual([undefined, false]);
  });

  test.each([
    ['Syrup', 'no set called “Syrup”'],
    ['Size: Small; Large 0.80', '“Large 0.80” cannot be read'],
    ['Size [3]: Small; Large', 'cannot pick 3'],
  ])('%j is an error', async (cell, cause) => {
    expect((await edited('Tea', cell)).preview.errors[0].message).toContain(cause);
  });
});

describe('days of notice', () => {
  const bakery = holding([{ name: 'Cake', noticeDays: 5 }]);
  const withCell = (cell) => plan(`Name,Price,Notice (days)\nCake,1,"${cell}"`, bakery);

  test.each([
    [['3', '3 days', '3 Tage', '3d', '3.0', '3,00'], 3],
    [['', '0', '-', 'none'], undefined],
  ])('%j are read as %s', async (cells, days) => {
    for (const cell of cells) {
      const { preview, result } = await withCell(cell);
      expect(preview.changed[0].fields).toContain('noticeDays');
      expect(result.products[0].noticeDays).toBe(days);
    }
  });

  test.each(['48 h', '2 weeks', '1.5', '2-3', '-2', '91', 'yes'])(
    '%j is an error',
    async (cell) => {
      const { preview, result } = await withCell(cell);
      expect(preview.errors).toEqual([{ row: 2, message: expect.stringContaining(`“${cell}”`) }]);
      expect(result).toBe(bakery);
    },
  );

  test('stay when a list has no such column, or only a supplier’s lead time', async () => {
    const { products } = await resultOf('Name,Price,Lead time\nCake,2,14', bakery);
    expect(products).toMatchObject([{ priceCents: 200, noticeDays: 5 }]);
  });
});

describe('sale prices', () => {
  const SALES = 'Name,Price,Sale price';

  test('the next list changes or ends its own offer, and no other', async () => {
    const pie = addOffer(holding([{ name: 'Pie' }]), 'own', { productIds: ['id0'], priceCents: 1 });
    const first = await resultOf(`${SALES}\nPie,4,3`, pie);
    const [own, made] = first.offers;
    const paused = changeOffer(first, made.id, { isPaused: true });
    expect((await resultOf(`${SALES}\nPie,4,2`, paused)).offers).toEqual([
      own,
      { ...made, isPaused: true, priceCents: 200 },
    ]);
    expect((await resultOf('Name,Price\nPie,5', first)).offers).toEqual(first.offers);
    const { preview, result } = await plan(`${SALES}\nPie,4,0.00`, first);
    expect([preview.changed[0].fields, result.offers]).toEqual([['offer'], [own]]);
  });

  test('a unit changes with the list’s own offer, but not under another', async () => {
    const ham = await resultOf(`${SALES}\nHam,40/kg,30`);
    expect((await resultOf(`${SALES}\nHam,4/100g,3`, ham)).offers).toMatchObject([
      { priceCents: 300 },
    ]);
    expect((await plan('Name,Price\nHam,4/100g', ham)).preview.errors).toHaveLength(1);
  });

  test.each([
    ['Name,Price,Compare at price\nPie,3,4', 400, { priceCents: 300 }],
    [`${VARIATIONS},Sale price\nTea,S,2,1.5\nTea,L,3,2.5`, 200, { priceCents: 150 }],
    [`${VARIATIONS},Sale price\nTea,S,2,1.6\nTea,L,3,2.4`, 200, { percentOff: 20 }],
    [
      `${SALES},Date sale price starts,Date sale price ends\nPie,4,3,2099-07-01 0:00:00,2099-07-02`,
      400,
      { scheduledDate: '2099-07-01', expiresAt: '2099-07-02T23:00:00.000Z' },
    ],
  ])('%j makes one offer, once', async (list, priceCents, offer) => {
    const result = await resultOf(list);
    expect(result).toMatchObject({ products: [{ priceCents }], offers: [offer] });
    expect(await resultOf(list, result)).toBe(result);
  });

  test.each([
    [`${SALES}\nPie,4,4`, 'not below its price'],
    [`${VARIATIONS},Sale price\nTea,S,2,\nTea,L,3,2`, 'the same off every size'],
    [`${SALES},Date sale price ends\nPie,4,3,2020-01-01`, 'has ended'],
  ])('%j makes none, and says why', async (list, cause) => {
    const { preview, result } = await plan(list);
    expect(preview.notices).toEqual([{ row: 2, message: expect.stringContaining(cause) }]);
    expect([result.products.length, result.offers]).toEqual([1, undefined]);
  });

  test('past the limit, a product is imported without its offer', async () => {
    const rows = Array.from({ length: MAX_OFFERS + 1 }, (_, number) => `Pie ${number},4,3`);
    const { added, notices } = (await plan([SALES, ...rows].join('\n'))).preview;
    expect(added.at(-1)).toMatchObject({ priceCents: 400, offer: undefined });
    expect(notices).toMatchObject([{ row: MAX_OFFERS + 2 }]);
  });
});
