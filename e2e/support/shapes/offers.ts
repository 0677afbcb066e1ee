import { EMPTY_CATALOGUE } from '#shared/catalogue/catalogue.ts';

const product = (id, name, priceCents, fields = {}) => ({
  id,
  name,
  priceCents,
  unit: 'each',
  description: '',
  ...fields,
});
const picture = (name) => ({ image: `/files/shared/samples/artwork/${name}.svg` });
const offer = (id, productIds, terms) => ({ id, productIds, scheduleType: 'now', ...terms });
const size = (id, priceCents) => ({ id, priceCents, allergens: [] });
const DRINKS = ['latte', 'mocha', 'tea', 'juice', 'cocoa', 'chai'];

/** A shop that adds tax, with an offer of each kind. */
export const OFFER_MENU = {
  ...EMPTY_CATALOGUE,
  tax: { isAdded: true, standardPercent: 8 },
  timeZone: 'UTC',
  optionSets: [{ id: 'size', min: 1, max: 1, choices: [size('small', 0), size('large', 60)] }],
  products: [
    product('ribeye', 'Dry-aged ribeye', 4290, {
      unit: 'kg',
      description: 'Hung for 28 days, and cut as thick as you like.',
      translations: { fr: { name: 'Entrecôte maturée' } },
      ...picture('hills'),
    }),
    product('latte', 'Latte', 340, { optionSetIds: ['size'], ...picture('skyline') }),
    product('mocha', 'Mocha', 380, picture('hills')),
    product('tea', 'Earl Grey tea', 260),
    product('juice', 'Orange juice', 350),
    product('cocoa', 'Hot chocolate', 360),
    product('chai', 'Chai', 390),
    product('widest', 'W'.repeat(60), 999_999, { unit: '100g' }),
  ],
  offers: [
    offer('price', ['ribeye'], { priceCents: 3490, expiresAt: '2027-03-07T00:00:00Z' }),
    offer('percent', DRINKS, { percentOff: 20 }),
    offer('pair', ['juice'], { count: 2, priceCents: 350 }),
    offer('mixed', DRINKS, { count: 3, priceCents: 750 }),
    offer('widest', ['widest'], { percentOff: 12.25 }),
  ],
};
