import { addProduct } from '#server/testing/shop.ts';

const KINDS = [
  'Smoked',
  'Free-range',
  'Honey-glazed',
  'Peppered',
  'Farmhouse',
  'Spiced',
  'Dry-aged',
  'Wild garlic',
];
const CUTS = [
  'bacon',
  'pork sausages',
  'chicken thighs',
  'ham',
  'lamb shoulder',
  'beef brisket',
  'game pie',
  'duck breast',
  'Scotch egg',
  'meatballs',
];
const GROUPS = [
  'Beef',
  'Pork',
  'Lamb',
  'Poultry',
  'Game',
  'Sausages',
  'Pies',
  'Cold cuts',
  'Barbecue',
  'Ready to cook',
  'Cheese',
  'Larder',
];
const ALLERGENS = [
  [],
  ['Gluten'],
  ['Mustard', 'Celery'],
  ['Gluten', 'Eggs', 'Milk'],
  ['Sulphites', 'May contain Nuts'],
  ['Garlic'],
];

/** A butcher's counter of up to 80 products, no two with the same name. Every fifth has `ending`. */
export async function addCounter(owner, count, groups, ending = '') {
  const products = [];
  for (let at = 0; at < count; at += 1) {
    const product = await addProduct(owner, {
      name: `${KINDS[at % 8]} ${CUTS[(Math.floor(at / 8) + (at % 8) * 3) % 10]}${at % 5 === 0 ? ending : ''}`,
      group: GROUPS[Math.floor((at * groups) / count)],
      description: at % 3 === 0 ? 'From a farm in the next valley' : '',
      allergens: ALLERGENS[at % 6],
      unit: ['each', 'kg', '100g'][at % 3],
      priceCents: 290 + ((at * 370) % 4000),
    });
    products.push(product);
  }
  return products;
}
