import type { NewProduct } from '../catalogue/catalogue-schemas.ts';

/** A picture is `artwork/products/<picture>.svg`. */
export type SampleProduct = NewProduct & { picture?: string };

const inGroup = (group: string, products: Omit<SampleProduct, 'group'>[]): SampleProduct[] =>
  products.map((product) => ({ ...product, group }));

/** What the sample business sells, in US cents. */
export const SAMPLE_CATALOGUE: SampleProduct[] = [
  ...inGroup('Bakery', [
    {
      name: 'Sourdough loaf',
      picture: 'sourdough',
      priceCents: 820,
      description: 'Baked today',
      allergens: ['Gluten'],
    },
    {
      name: 'Apple pie',
      picture: 'apple-pie',
      priceCents: 1400,
      description: 'Serves 6',
      allergens: ['Gluten', 'Milk'],
    },
    {
      name: 'Lemon tart',
      picture: 'lemon-tart',
      priceCents: 1240,
      description: 'Serves 4',
      allergens: ['Gluten', 'Milk', 'Eggs'],
    },
  ]),
  ...inGroup('Deli', [
    { name: 'Dry-aged ribeye', picture: 'ribeye', priceCents: 3299, unit: 'lb', pieceWeight: 75 },
    { name: 'Smoked bacon', picture: 'bacon', priceCents: 1499, unit: 'lb' },
    {
      name: 'Roast chicken',
      picture: 'roast-chicken',
      priceCents: 1690,
      description: 'Whole bird',
    },
  ]),
  ...inGroup('Sides', [
    { name: 'Roast potatoes', picture: 'potatoes', priceCents: 750, description: 'Serves 2' },
    { name: 'Rainbow slaw', picture: 'slaw', priceCents: 590, allergens: ['Eggs', 'Mustard'] },
    { name: 'Chimichurri', picture: 'chimichurri', priceCents: 680, description: '6 oz jar' },
  ]),
  ...inGroup('Drinks', [
    { name: 'Spiced ginger beer', picture: 'ginger-beer', priceCents: 490 },
    { name: 'Fresh juice', picture: 'lemonade', priceCents: 560 },
    { name: 'Cold brew coffee', picture: 'cold-brew', priceCents: 590 },
  ]),
  ...inGroup('Coffee', [
    { name: 'Americano', priceCents: 340 },
    { name: 'Latte', priceCents: 420 },
    { name: 'Mocha', priceCents: 460 },
  ]),
  ...inGroup('To order', [
    { name: 'Whole turkey', priceCents: 549, unit: 'lb', pieceWeight: 1200, noticeDays: 3 },
    {
      name: 'Birthday cake',
      priceCents: 3800,
      description: 'Serves 12',
      allergens: ['Gluten', 'Milk', 'Eggs'],
      noticeDays: 2,
    },
  ]),
];
