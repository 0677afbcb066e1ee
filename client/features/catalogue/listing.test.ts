import { expect, test } from '@jest/globals';
import { reusing } from './listing.ts';

test('what a snapshot does not change keeps its identity, so its row is not rendered', () => {
  const priced = (priceCents) => ({
    currency: { code: 'USD' },
    products: [
      { id: 'pie', priceCents },
      { id: 'ham', priceCents: 100 },
    ],
  });
  const before = priced(100);
  const after = reusing(before, priced(250));
  expect(after.products[0].priceCents).toBe(250);
  expect(after.products[1]).toBe(before.products[1]);
  expect(after.currency).toBe(before.currency);
});
