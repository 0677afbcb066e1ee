// Exports as tills and web shops write them, week after week.
import { expect, test } from '@jest/globals';
import { newId } from '#server/platform/runtime/random.ts';
import { changeOptionSet } from '#shared/catalogue/edit-option-sets.ts';
import { plan } from './testing/plan.ts';

const resultOf = async (...given) => (await plan(...given)).result;
const TEA = { name: 'Tea', group: 'Hot', choices: ['Size: Small €2.00 · Large €3.00'] };

test.each([
  [
    'say only once how it is sold',
    `Name,Category,Sold by weight,Option 1 value,Price,In stock [A],In stock [B]
     Tea,Hot,N,Small,2,0,4
     ,,,Large,3,0,4`,
  ],
  [
    'follow a row with only a name',
    `Item name,Variations,Price,Category
     Tea,,,Hot
     ,Small,2,
     ,Large,3,`,
  ],
  [
    'stand apart from their parent',
    `Name,Tax class,Regular price,Categories,Attribute 1 name,Attribute 1 value(s),Attribute 2 name,Attribute 2 value(s)
     Tea - Small,parent,2,,Size,Small,,
     Tea,reduced-rate,,"Drinks > Hot, Drinks",Size,"Small, Large",Origin,India
     Tea - Large,parent,3,,Size,Large,,`,
  ],
  [
    'are sold in the shop but not online',
    `Title,Product Category,Type,Published,Option1 Name,Option1 Value,Variant Price,Status
     Tea,Food > Beverages,Hot,false,Size,Small,2,active
     ,,,,,Large,3,
     Mug,,Hot,true,Title,Default Title,9,archived
     Cup,,,true,Title,Default Title,9,draft`,
  ],
])('variations that %s are one product', async (_, list) => {
  expect((await plan(list)).preview).toMatchObject({
    added: [{ ...TEA, soldOut: false }],
    questions: [],
    errors: [],
  });
});

test('a variation with a comma and no price is not taken for a parent', async () => {
  const { preview } = await plan('Name;Variation;Price\nTea;S, Oat;2\nTea;L, Oat;');
  expect(preview.errors).toMatchObject([{ message: '“Tea, L, Oat” has no price.' }]);
});

test('only a web shop’s texts lose their markup and their path', async () => {
  const addedBy = async (heading) =>
    (await plan(`Name,Price,Group,Description,${heading}\nTea,2,A > B,So <b>hot</b>,1`)).preview
      .added;
  expect(await addedBy('Published')).toMatchObject([{ group: 'B', description: 'So hot' }]);
  expect(await addedBy('PLU')).toMatchObject([{ group: 'A > B', description: 'So <b>hot</b>' }]);
});

const stocked = (count) =>
  `Name,Size,Price,In stock\nTea,S,2,1\nTea,L,3,${count}\nChai,S,2,1\nChai,L,3,1`;

test('a size sells out for its own product alone, and comes back with no set left over', async () => {
  const full = await resultOf(stocked(1));
  const { preview, result } = await plan(stocked(0), full);
  expect(preview.changed).toMatchObject([
    { after: { name: 'Tea', soldOut: false, choices: ['Size: S €2.00 · L €3.00 (Sold out)'] } },
  ]);
  expect(await resultOf(stocked(0), result)).toBe(result);
  expect(await resultOf('Name,Size,Price\nTea,S,2\nTea,L,3', result)).toBe(result);
  const { added } = (await plan('Name,S,L\nMate,2,3', await resultOf(stocked(0)))).preview;
  expect(added).toMatchObject([{ choices: ['Size: S €2.00 · L €3.00'] }]);
  expect(await resultOf(stocked(5), result)).toEqual(full);
});

test('a set that a list made goes with its last product, unless a person has edited it', async () => {
  const [first, next] = [await resultOf('Name,S,L\nTea,2,3'), 'Name,S,L,XL\nTea,2,3,4'];
  const { preview, result } = await plan(next, first);
  expect([preview.newSets.length, result.optionSets.length]).toEqual([1, 1]);
  const edited = changeOptionSet(first, first.optionSets[0].id, { name: 'Cup' }, newId);
  expect((await resultOf(next, edited)).optionSets).toHaveLength(2);
});

test('where no offer can say a reduction, customers still pay the list’s price', async () => {
  const { preview } = await plan(
    'Name,Group,Size,Price,Compare at price\nTea,Hot,Small,2,2.50\nTea,Hot,Large,3,',
  );
  expect(preview).toMatchObject({ added: [{ ...TEA, offer: undefined }], notices: [{ row: 2 }] });
});

test('an offer that has ended starts again only at another price', async () => {
  const onSale = (price) => `Name,Price,Sale price\nPie,4,${price}`;
  const first = await resultOf(onSale(3));
  const ended = { ...first, offers: [{ ...first.offers[0], expiresAt: '2020-01-01T00:00:00Z' }] };
  expect(await resultOf(onSale(3), ended)).toBe(ended);
  expect((await resultOf(onSale(2), ended)).offers).toEqual([
    { ...first.offers[0], priceCents: 200 },
  ]);
});
