import { ANYONE, readBy } from './callers.ts';

// Its secret is all that counts. `fronts.test.ts` has the callers who lack it.
const withSecret = { who: ANYONE, body: async (id) => ({ secret: await id('orderSecret') }) };

export const CUSTOMER_CASES = {
  'GET /ordering/:shopId': readBy(ANYONE, { params: { shopId: 'phoneShopId' } }),
  'GET /ordering/:shopId/slots': readBy(ANYONE, { params: { shopId: 'phoneShopId' } }),
  'POST /ordering/:shopId/orders': {
    who: ANYONE,
    params: { shopId: 'phoneShopId' },
    body: async (id) => ({
      name: 'Ada',
      lines: [{ productId: await id('productId'), quantity: 1 }],
    }),
    silent: 'An order is its own record.',
  },
  'GET /ordering/:shopId/shop': readBy(ANYONE, { params: { shopId: 'phoneShopId' } }),
  'POST /ordering/:shopId/status': { ...withSecret, silent: 'It only reads.' },
  'POST /ordering/:shopId/cancel': { ...withSecret, silent: 'The history is of staff’s changes.' },
};
