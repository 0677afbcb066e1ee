import { ANYONE, readBy } from './callers.ts';

// Its secret is all that counts. `fronts.test.ts` has the callers who lack it.
const withSecret = { who: ANYONE, body: async (id) => ({ secret: await id('orderSecret') }) };

export const CUSTOMER_CASES = {
  'GET /ordering/:shopId': readBy(ANYONE, { params: { shopId: 'phoneShopId' } }),
  'POST /ordering/:shopId/status': { ...withSecret, silent: 'It only reads.' },
  'POST /ordering/:shopId/cancel': { ...withSecret, silent: 'The history is of staff’s changes.' },
};
