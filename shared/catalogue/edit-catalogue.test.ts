import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { Refusal } from '../core/refusal.ts';
import { EMPTY_CATALOGUE, menuOf } from './catalogue.ts';
import {
  addProduct,
  changeInShop,
  changeProduct,
  forgetShop,
  moveProduct,
  newProduct,
  removeProduct,
  withProducts,
} from './edit-catalogue.ts';
import { orderGroups, renameGroup } from './edit-groups.ts';
import { groupIdFor, groupsOn, nameKey } from './groups.ts';
import { MAX_GROUP_IDS, MAX_GROUPS, MAX_PRODUCTS } from './limits.ts';

const RUNS = { seed: 7, numRuns: 200 };
const id = fc.constantFrom('a', 'b', 'c', 'd');
const group = fc.constantFrom('Beef', 'BEEF', 'Pâté', 'Pa\u0302te\u0301', 'Pies');
const priceCents = fc.nat(5000);
const soldOut = fc.boolean();
const shopId = fc.constantFrom('north', 'south');
const some = (fields) => fc.record(fields, { requiredKeys: [], noNullPrototype: true });
const shopChange = some({ priceCents: fc.option(priceCents), soldOut });

const call = (edit, ...values) => fc.tuple(fc.constant(edit), ...values);
const adding = call(addProduct, id, fc.record({ name: id, group, priceCents }));
const inShop = (catalogue, productId, shop, change) =>
  changeInShop(catalogue, productId, { shopId: shop, ...change });
const step = fc.oneof(
  adding,
  call(changeProduct, id, some({ group, priceCents, soldOut })),
  call(inShop, id, shopId, shopChange),
  call(removeProduct, id),
  call(moveProduct, id, fc.option(id, { nil: undefined })),
  call(renameGroup, group, group),
  call(orderGroups, fc.array(group)),
  call(forgetShop, shopId),
);

function apply(catalogue, [edit, ...values]) {
  try {
    return edit(catalogue, ...values);
  } catch (error) {
    if (error instanceof Refusal) return catalogue;
    throw error;
  }
}

const catalogues = fc
  .tuple(fc.array(adding, { minLength: 4 }), fc.array(step, { maxLength: 40, size: 'max' }))
  .map((steps) => steps.flat().reduce(apply, EMPTY_CATALOGUE));
const namesIn = (catalogue) => menuOf(catalogue, 'north').products.map(({ name }) => name);
const listing = (entries) =>
  withProducts(
    EMPTY_CATALOGUE,
    entries.map(([name, group]) => newProduct(name, { name, group, priceCents: 100 })),
  );

test('any edits leave each product on the menu once, in groups that are distinct and not empty', () => {
  fc.assert(
    fc.property(catalogues, (catalogue) => {
      const { groups, products } = catalogue;
      expect(new Set(groups)).toEqual(new Set(products.map((each) => each.group)));
      expect(new Set(groups.map(nameKey)).size).toBe(groups.length);
      const listed = menuOf(catalogue, 'north').products.map((each) => each.id);
      expect(new Set(listed)).toEqual(new Set(products.map((each) => each.id)));
      expect(new Set(listed).size).toBe(listed.length);
    }),
    RUNS,
  );
});

test('an edit leaves its input alone, and made twice is the same as once', () => {
  fc.assert(
    fc.property(catalogues, step, (catalogue, edit) => {
      const before = JSON.stringify(catalogue);
      const once = apply(catalogue, edit);
      expect(apply(once, edit)).toEqual(once);
      expect(JSON.stringify(catalogue)).toBe(before);
    }),
    RUNS,
  );
});

test('a change in one shop shows there and nowhere else', () => {
  fc.assert(
    fc.property(catalogues, priceCents, soldOut, (catalogue, priceCents, soldOut) => {
      fc.pre(catalogue.products.length > 0);
      const [{ id }] = catalogue.products;
      const after = inShop(catalogue, id, 'north', { priceCents, soldOut });
      const sold = menuOf(after, 'north').products.find((each) => each.id === id);
      expect(sold).toMatchObject({ priceCents, soldOut });
      expect(menuOf(after, 'south')).toEqual(menuOf(catalogue, 'south'));
    }),
    RUNS,
  );
});

test('a board that is never written again shows the group that it was given, through any edits', () => {
  fc.assert(
    fc.property(
      catalogues,
      group,
      fc.array(step, { maxLength: 40, size: 'max' }),
      (start, name, steps) => {
        const board = { groups: [name], groupIds: [groupIdFor(start, name)] };
        let [catalogue, expected] = [start, nameKey(name)];
        for (const each of steps) {
          const [edit, from, to] = each;
          const next = apply(catalogue, each);
          if (edit === renameGroup && next !== catalogue && nameKey(from) === expected)
            expected = nameKey(to);
          catalogue = next;
          const live = catalogue.groups.filter((it) => nameKey(it) === expected);
          expect(catalogue.groups.filter((it) => groupsOn(board, catalogue).includes(it))).toEqual(
            live,
          );
          for (const it of catalogue.products)
            expect(catalogue.groupNames[it.groupId]).toBe(it.group);
        }
      },
    ),
    { ...RUNS, numRuns: 100 },
  );
});

test('the names of former groups do not pile up, and a group in use keeps its id', () => {
  const start = listing([
    ['a', 'Beef'],
    ['b', 'Lamb'],
  ]);
  let catalogue = start;
  for (let count = 0; count <= MAX_GROUP_IDS; count += 1)
    catalogue = changeProduct(catalogue, 'b', { group: `Week ${count}` });
  expect(Object.keys(catalogue.groupNames)).toHaveLength(MAX_GROUP_IDS);
  expect(Object.values(catalogue.groupNames)).not.toContain('Lamb');
  expect(catalogue.products[0]).toBe(start.products[0]);
});

test('a unit cannot change under a shop’s own price', () => {
  const own = (change) => inShop(listing([['a', 'Beef']]), 'a', 'north', change);
  const unitAfter = (catalogue, unit) => changeProduct(catalogue, 'a', { unit }).products[0].unit;
  expect(() => unitAfter(own({ priceCents: 390 }), 'kg')).toThrow('has its own price for “a”');
  expect(unitAfter(own({ priceCents: 390 }), 'each')).toBe('each');
  expect(unitAfter(own({ soldOut: true }), 'kg')).toBe('kg');
});

test('a product moves before its neighbour, or last if that is not in its group', () => {
  const catalogue = listing([
    ['a', 'Beef'],
    ['x', 'Pies'],
    ['b', 'Beef'],
    ['c', 'Beef'],
  ]);
  expect(namesIn(moveProduct(catalogue, 'c', 'a')).join('')).toBe('cabx');
  expect(namesIn(moveProduct(catalogue, 'a', 'a')).join('')).toBe('abcx');
  for (const beforeId of [undefined, 'gone', 'x'])
    expect(namesIn(moveProduct(catalogue, 'a', beforeId)).join('')).toBe('bcax');
  expect(namesIn(changeProduct(catalogue, 'a', { group: 'pies' })).join('')).toBe('bcxa');
});

test('ordering groups neither adds, drops nor respells one', () => {
  const catalogue = listing([
    ['a', 'Beef'],
    ['b', 'Lamb'],
    ['c', 'Pies'],
  ]);
  expect(orderGroups(catalogue, ['PIES', 'Gone']).groups).toEqual(['Pies', 'Beef', 'Lamb']);
});

test('products and groups are taken up to their limits', () => {
  const filled = (length, groupOf) =>
    listing(Array.from({ length }, (_, index) => [`${index}`, groupOf(index)]));
  const addTo = (catalogue) => () =>
    addProduct(catalogue, 'new', { name: 'New', group: 'New', priceCents: 1 });
  expect(addTo(filled(MAX_PRODUCTS, () => 'All'))).toThrow('at most 2000 products');
  expect(addTo(filled(MAX_GROUPS, String))).toThrow('at most 100 groups');
});
