import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import { BOARD_STYLES } from '#shared/content/menu/styles.ts';
import { ENGLISH } from '#shared/core/message.ts';
import { sumOf } from '#shared/feed/board-measures.ts';
import { countPages } from '#shared/feed/board-pages.ts';
import { divide, equalShares, HEADING } from './divide.ts';
import { footnotesFor } from './footnotes.ts';
import { planBox } from './plan-box.ts';
import { planScreen } from './plan.ts';

const groupsOf = (sizes, fields = {}) =>
  sizes.flatMap((size, group) =>
    Array.from({ length: size }, (_, at) => ({
      id: `${group} ${at}`,
      name: 'Pork sausages'.padEnd(10 + ((at * 7) % 16), 'x'),
      group: `Group ${group}`,
      description: '',
      allergens: ['Gluten', 'Milk'].slice(at % 3),
      unit: 'each',
      ...fields,
    })),
  );
const lengths = (runs) => runs.map(({ length }) => length);
const across = (count) =>
  Array.from({ length: count }, (_, at) => ({
    x: (100 * at) / count,
    y: 0,
    width: 100 / count,
    height: 100,
  }));
const boxFor = (products, fields = {}, style = 'list' as never) => ({
  width: 1920,
  height: 1080,
  isBilingual: false,
  isWhole: false,
  timedPages: countPages(products, { style }),
  pageMs: 10_000,
  ...fields,
});
const WALL = { width: 5760, panels: across(3) };
const catalogues = fc.array(fc.integer({ min: 1, max: 50 }), {
  minLength: 1,
  maxLength: 40,
  size: 'max',
});

describe('dividing', () => {
  it('keeps every product once and in order, in runs of about the same height', () => {
    const counts = fc.integer({ min: 1, max: 12 });
    fc.assert(
      fc.property(catalogues, counts, fc.constantFrom(0, 0.1), (sizes, count, slack) => {
        const products = groupsOf(sizes);
        const runs = divide(products, equalShares(count), () => 2, slack);
        expect(runs.flat().map(({ id }) => id)).toEqual(products.map(({ id }) => id));
        expect(lengths(runs).filter(Boolean)).toHaveLength(Math.min(count, products.length));
        const even = (2 * products.length + HEADING * sizes.length) / count;
        for (const run of runs) {
          const height = sumOf(run, ({ id }) => (id.endsWith(' 0') ? 2 + HEADING : 2));
          expect(Math.abs(height - even)).toBeLessThanOrEqual(2 * slack * even + 2 + 2 * HEADING);
        }
      }),
      { seed: 7, numRuns: 100 },
    );
  });

  it('keeps groups whole unless that leaves a column much shorter', () => {
    const halves = (sizes) => lengths(divide(groupsOf(sizes), [1, 1], () => 2, 0.18));
    expect(halves([7, 5])).toEqual([7, 5]);
    expect(halves([4, 4, 4])).toEqual([6, 6]);
    expect(halves([10, 2])).toEqual([6, 6]);
  });

  it('leaves no product apart from the rest of its group, unless a column would look half empty', () => {
    const halves = (sizes) => lengths(divide(groupsOf(sizes), [1, 1], () => 2, 0.18));
    expect(halves([3, 3, 3]).sort()).toEqual([4, 5]);
    expect(halves([6, 3, 6])[0] % 3).toBe(0);
  });
});

describe('a plan', () => {
  it('shows every product within the turn, at a pace that can be read, in any box', () => {
    const side = fc.integer({ min: 54, max: 6000 });
    const boxes = fc.record({
      width: side,
      height: side,
      panels: fc.integer({ min: 1, max: 4 }).map(across),
    });
    fc.assert(
      fc.property(catalogues, boxes, fc.constantFrom(...BOARD_STYLES), (sizes, fields, style) => {
        const products = groupsOf(sizes);
        const box = boxFor(products, fields, style as never);
        for (const { pages } of [planBox(products, style, box), planScreen(products, box)]) {
          expect(pages.flat(3).map(({ id }) => id)).toEqual(products.map(({ id }) => id));
          expect((box.timedPages * box.pageMs) / pages.length).toBeGreaterThanOrEqual(5000);
          for (const page of pages) expect(page.flat(2).length).toBeGreaterThan(0);
        }
      }),
      { seed: 7, numRuns: 40 },
    );
  });

  it('has as many pages on a whole screen as the form counts', () => {
    const products = groupsOf(Array(100).fill(20));
    for (const style of BOARD_STYLES) {
      const box = boxFor(products, { isWhole: true }, style as never);
      expect(planBox(products, style, box).pages).toHaveLength(box.timedPages);
    }
  });

  it('gives each panel a group, and turns a list compact only to spare it from paging', () => {
    const planOf = (sizes) => planBox(groupsOf(sizes), 'list', boxFor(groupsOf(sizes), WALL));
    const { style, pages } = planOf([26, 27, 27]);
    expect(style).toBe('compact');
    expect(pages.map((page) => page.map((sheet) => sheet.flat().length))).toEqual([[26, 27, 27]]);
    expect(planOf([10, 10, 10]).style).toBe('list');
    expect(planOf([200, 200]).style).toBe('list');
  });

  it('repeats the title on a roomy wall, and sets a few photos side by side', () => {
    const sheetsOf = (sizes, image = '/pie') =>
      planBox(groupsOf(sizes, { image }), 'photos', boxFor(groupsOf(sizes), WALL)).sheets;
    expect(sheetsOf([3, 3, 3], '')[0].shape).toBeUndefined();
    expect(sheetsOf([3, 3, 3])).toMatchObject(Array(3).fill({ hasTitle: true, shape: 'cards' }));
    expect(sheetsOf([14, 14, 14])[1]).toMatchObject({ hasTitle: false, shape: undefined });
  });

  it('keeps five products in one column, and gives each group of three photos its own', () => {
    const [five, nine] = [groupsOf([5]), groupsOf([3, 3, 3], { name: 'Cloudy lemonade' })];
    expect(lengths(planScreen(five, boxFor(five)).pages[0][0])).toEqual([5]);
    const box = boxFor(nine, { isWhole: true }, 'photos' as never);
    const { pages, sheets } = planBox(nine, 'photos', box);
    expect(lengths(pages[0][0])).toEqual([3, 3, 3]);
    expect(sheets[0].shape).toBe('stacked');
    const [left, right] = lengths(planBox(nine, 'compact', box).pages[0][0]);
    expect(Math.abs(left - right)).toBeLessThanOrEqual(1);
  });

  it('keeps two small groups whole, though one has taller rows', () => {
    const products = groupsOf([3, 3], { name: 'Latte', allergens: [] }).map((each, at) => ({
      ...each,
      moreWidth: 2,
      moreHeight: at < 3 ? 0 : 1.44,
    }));
    const { pages } = planBox(products, 'list', boxFor(products, { isWhole: true }));
    expect(pages.flat().map(lengths)).toEqual([[3, 3]]);
  });

  it('gives groups of photos no column each if they take two pages', () => {
    const products = groupsOf([7, 3, 3], { name: 'Cloudy lemonade' });
    const box = boxFor(products, { isWhole: true }, 'photos' as never);
    expect(lengths(planBox(products, 'photos', box).pages.flat())).toEqual([2, 2]);
  });

  it('keeps the groups on their panels when a message takes some of the height', () => {
    const products = groupsOf([11, 10, 6, 12, 13, 9, 9, 10]);
    for (const height of [1080, 970]) {
      const [page] = planBox(products, 'list', boxFor(products, { ...WALL, height })).pages;
      expect(page.map((sheet) => sheet.flat().length)).toEqual([27, 25, 28]);
    }
  });

  it('leaves a sliver of a panel without text', () => {
    const products = groupsOf([12]);
    const panels = [
      { x: 0, y: 0, width: 8, height: 100 },
      { x: 9, y: 0, width: 91, height: 100 },
    ];
    const { sheets } = planBox(products, 'list', boxFor(products, { panels }));
    expect(sheets.map(({ place }) => place)).toEqual([panels[1]]);
  });

  it('is the same after a product sells out or changes its price', () => {
    const shapeOf = (fields) => {
      const products = groupsOf([9, 30, 14], fields);
      return planBox(products, 'list', boxFor(products, WALL)).pages.flat().map(lengths);
    };
    expect(shapeOf({ soldOut: true, priceCents: 9_999_999 })).toEqual(shapeOf({}));
  });
});

it('numbers standard allergens alike everywhere, and tells traces and own words apart', () => {
  const [pie, tart] = [
    {
      allergens: ['May contain nuts', 'Garlic', 'Gluten'],
      allergenCodes: ['may-contain-nuts', null, 'gluten'],
    },
    {
      allergens: ['Gluten free', 'garlic', 'Nuts', 'May contain kiwi'],
      allergenCodes: [null, null, 'nuts', null],
    },
  ] as never[];
  const notesOf = footnotesFor([pie, tart], { t: ENGLISH });
  const legend = (...products) => notesOf(products).map(({ mark, words }) => `${mark} ${words}`);
  expect(legend(tart)).toEqual(['5 Nuts', '15 garlic', '16 Gluten free', '(17) May contain kiwi']);
  expect(legend(pie, tart).slice(0, 4)).toEqual([
    '1 Gluten',
    '5 Nuts',
    '(5) May contain nuts',
    '15 Garlic',
  ]);
  expect(legend(pie, tart)).toHaveLength(6);
});

it('moves no product to another page for the sake of the ordering code', () => {
  const boxes = [{ isWhole: true }, { width: 480 }, { width: 1440, height: 270 }, WALL];
  const cases = [
    fc.array(fc.integer({ min: 1, max: 15 }), { minLength: 1, maxLength: 8 }),
    fc.constantFrom(...BOARD_STYLES),
    fc.constantFrom(...boxes),
    fc.constantFrom('right', 'bottom'),
  ] as const;
  const property = fc.property(...cases, (sizes, style, fields, codeEdge) => {
    const products = groupsOf(sizes);
    const [without, beside] = [fields, { ...fields, codeEdge }].map((each) =>
      planBox(products, style, boxFor(products, each, style)).pages.map((page) => page.flat(2)),
    );
    expect(beside).toEqual(without);
  });
  fc.assert(property, { seed: 17, numRuns: 40 });
});
