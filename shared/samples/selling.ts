import type { OfferChanges } from '../catalogue/offer-schemas.ts';
import type { NewOptionSet } from '../catalogue/option-set-schemas.ts';
import type { Tax } from '../catalogue/tax.ts';

/** By the names of sample products. */
type ForProducts<Details> = Details & { products: string[] };

const COFFEES = ['Americano', 'Latte', 'Mocha'];
const PICK_ONE = { min: 1, max: 1 };

export const SAMPLE_TAX: Tax = { isAdded: true, standardPercent: 8.25 };

export const SAMPLE_OPTION_SETS: ForProducts<NewOptionSet>[] = [
  {
    name: 'Size',
    products: COFFEES,
    ...PICK_ONE,
    choices: [
      { name: 'Small', isDefault: true },
      { name: 'Large', priceCents: 80 },
    ],
  },
  {
    name: 'Milk',
    products: ['Latte', 'Mocha'],
    ...PICK_ONE,
    choices: [
      { name: 'Whole milk', isDefault: true, allergens: ['Milk'] },
      { name: 'Oat milk', priceCents: 60, allergens: ['Gluten'] },
    ],
  },
  {
    name: 'Fruit',
    products: ['Fresh juice'],
    ...PICK_ONE,
    choices: [{ name: 'Orange' }, { name: 'Grapefruit' }, { name: 'Lemon and lime' }],
  },
  {
    name: 'Trim',
    products: ['Dry-aged ribeye'],
    ...PICK_ONE,
    choices: [{ name: 'Fat left on', isDefault: true }, { name: 'Trimmed' }],
  },
];

/** The first two are what the sample announcements promise. The last has a slide of its own. */
export const SAMPLE_OFFERS: ForProducts<OfferChanges>[] = [
  { name: 'Two juices for one', products: ['Fresh juice'], count: 2, priceCents: 560 },
  {
    name: 'Morning coffee',
    products: COFFEES,
    priceCents: 300,
    scheduleType: 'daily',
    scheduledTime: '00:00',
    scheduledEndTime: '11:00',
    weekdays: [1, 2, 3, 4, 5],
  },
  { name: 'Pie of the week', products: ['Apple pie'], percentOff: 25 },
];
