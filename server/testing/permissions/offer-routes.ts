import { CONTENT_STAFF, EDITORS, readBy } from './callers.ts';

const who = [...EDITORS, 'siteEditor'];

export const OFFER_CASES = {
  'GET /offers': readBy(CONTENT_STAFF),
  'POST /offers': {
    who,
    body: async (id) => ({
      productIds: [await id('productId')],
      shopIds: [await id('shopId')],
      count: 2,
      priceCents: 600,
    }),
    says: 'Added the offer “Pork pie”: 2 for $6.00.',
  },
  'PATCH /offers/:offerId': {
    who,
    body: { priceCents: 300 },
    says: 'Changed the offer “Pie day” from 10% off to $3.00.',
  },
  'DELETE /offers/:offerId': { who, says: 'Removed the offer “Pie day”.' },
};
