import type { Product } from '#shared/catalogue/product.ts';
import { SAMPLE_PRODUCTS as products } from './sample-products.ts';

interface Bundle {
  name: string;
  image: string;
  /** How much larger an order with the bundle is, as a share of the average ticket. */
  uplift: number;
  attachments: readonly Product[];
  /** The share of offers that were taken. */
  conversion: number;
}

export interface SampleFigures {
  /** Such as "This week". */
  timeframe: string;
  /** What one row of `throughput` covers, such as "Day". */
  interval: string;
  bundles: Bundle[];
  throughput: [label: string, kiosk: number, counter: number][];
  /** The period before this one, for comparison. */
  before: { name: string; orders: number; averageTicketCents: number };
  averageTicketCents: number;
  loyaltySignups: number;
  shrinkSavedKg: number;
  promo: {
    product: Product & { image: string };
    offered: number;
    taken: number;
    experiment: string;
  };
  prompts: Record<string, number>;
}

const STEAK_NIGHT = {
  name: 'Steak night',
  image: products.ribeye.image,
  attachments: [products.potatoes, products.chimichurri, products.gingerBeer],
};
const FAMILY_ROAST = {
  name: 'Family roast',
  image: products.roastChicken.image,
  attachments: [products.potatoes, products.applePie, products.appleJuice],
};
const BACKYARD_GRILL = {
  name: 'Backyard grill',
  image: products.burgers.image,
  attachments: [products.slaw, products.brownies, products.lemonade],
};

export const TODAY: SampleFigures = {
  timeframe: 'Today',
  interval: 'Hour',
  throughput: [
    ['9 am', 6, 5],
    ['10 am', 9, 6],
    ['11 am', 13, 8],
    ['12 pm', 18, 9],
    ['1 pm', 15, 7],
    ['2 pm', 9, 5],
    ['3 pm', 10, 5],
    ['4 pm', 14, 7],
    ['5 pm', 16, 8],
    ['6 pm', 8, 4],
  ],
  before: { name: 'yesterday', orders: 178, averageTicketCents: 3720 },
  averageTicketCents: 3850,
  loyaltySignups: 24,
  shrinkSavedKg: 6.4,
  bundles: [
    { ...STEAK_NIGHT, uplift: 0.28, conversion: 0.41 },
    { ...FAMILY_ROAST, uplift: 0.22, conversion: 0.34 },
    { ...BACKYARD_GRILL, uplift: 0.16, conversion: 0.29 },
  ],
  promo: {
    product: products.chimichurri,
    offered: 86,
    taken: 31,
    experiment: 'Offered beside the steak, or at checkout? Beside the steak leads, 19 jars to 12.',
  },
  prompts: { 'Add a side for two?': 42, 'Something cold to drink?': 17 },
};

export const THIS_WEEK: SampleFigures = {
  timeframe: 'This week',
  interval: 'Day',
  throughput: [
    ['Mon', 78, 52],
    ['Tue', 84, 50],
    ['Wed', 90, 55],
    ['Thu', 97, 57],
    ['Fri', 112, 66],
    ['Today', 118, 64],
  ],
  before: { name: 'last week', orders: 907, averageTicketCents: 3610 },
  averageTicketCents: 3690,
  loyaltySignups: 109,
  shrinkSavedKg: 33.8,
  bundles: [
    { ...FAMILY_ROAST, uplift: 0.26, conversion: 0.37 },
    { ...STEAK_NIGHT, uplift: 0.24, conversion: 0.36 },
    { ...BACKYARD_GRILL, uplift: 0.18, conversion: 0.31 },
  ],
  promo: {
    product: products.applePie,
    offered: 402,
    taken: 127,
    experiment: 'A picture of the pie, or words alone? The picture leads, 78 pies to 49.',
  },
  prompts: { 'Add a side for two?': 196, 'Something cold to drink?': 88 },
};

export const THIS_MONTH: SampleFigures = {
  timeframe: 'This month',
  interval: 'Week',
  throughput: [
    ['Week 1', 498, 372],
    ['Week 2', 531, 360],
    ['Week 3', 556, 351],
    ['Week 4', 579, 344],
  ],
  before: { name: 'last month', orders: 3342, averageTicketCents: 3430 },
  averageTicketCents: 3620,
  loyaltySignups: 412,
  shrinkSavedKg: 128.5,
  bundles: [
    { ...STEAK_NIGHT, uplift: 0.25, conversion: 0.38 },
    { ...BACKYARD_GRILL, uplift: 0.21, conversion: 0.33 },
    { ...FAMILY_ROAST, uplift: 0.2, conversion: 0.32 },
  ],
  promo: {
    product: products.sourdough,
    offered: 1530,
    taken: 447,
    experiment: '“Baked today”, or “Goes well with bacon”? The first leads, 261 loaves to 186.',
  },
  prompts: { 'Add a side for two?': 731, 'Something cold to drink?': 326 },
};
