import { CONTENT_STAFF, EDITORS, readBy, SHOP_STAFF } from './callers.ts';

export const CHOICE_CASES = {
  'GET /option-sets': readBy(CONTENT_STAFF),
  'POST /option-sets': {
    who: EDITORS,
    body: { name: 'Size', min: 1, max: 1, choices: [{ name: 'Small', priceCents: 0 }] },
    says: 'Added the set of choices “Size”.',
  },
  'PATCH /option-sets/:setId': {
    who: EDITORS,
    body: { choices: [{ name: 'Oat', priceCents: 60 }] },
    says: 'Changed the surcharge for “Milk: Oat” from $0.50 to $0.60.',
  },
  'DELETE /option-sets/:setId': { who: EDITORS, says: 'Removed the set of choices “Milk”.' },
  'POST /option-sets/:setId/products': {
    who: EDITORS,
    body: async (id) => ({ add: [await id('productId')] }),
    says: 'Gave “Pork pie” the choices “Milk”.',
  },
  'POST /choices/:choiceId/sold-out': {
    who: EDITORS,
    body: { soldOut: true },
    says: 'Marked “Milk: Oat” sold out in every shop.',
  },
  'POST /shops/:shopId/choices/:choiceId/sold-out': {
    who: SHOP_STAFF,
    body: { soldOut: true },
    says: 'Marked “Milk: Oat” sold out at Market Street.',
  },
};
