import { expect, it } from '@jest/globals';
import { EMPTY_CATALOGUE } from '../catalogue/catalogue.ts';
import { offerStock } from './offer-stock.ts';

it('gives a product for each group, and one answer for shops whose own prices change nothing', () => {
  const overrides = [
    { shopId: 'dear', priceCents: 500 },
    { shopId: 'cheap', priceCents: 200 },
    { shopId: 'empty', soldOut: true },
    { shopId: 'small', isLeftOut: true },
  ];
  const products = ['tea', 'tea', 'cake'].map((groupId, at) => ({
    id: `${groupId} ${at}`,
    groupId,
    priceCents: 400,
    soldOut: false,
    overrides: at === 0 ? [...overrides, { shopId: 'low', soldOut: true }] : overrides,
  }));
  const offer = { priceCents: 300, productIds: products.map(({ id }) => id) };
  const stockIn = offerStock(offer as never, { ...EMPTY_CATALOGUE, products } as never);

  expect(stockIn('usual')).toEqual([products[0], products[2]]);
  expect(stockIn('dear')).toBe(stockIn('usual'));
  expect(stockIn('low')).toEqual([products[1], products[2]]);
  expect(['cheap', 'empty', 'small'].map(stockIn)).toEqual(['no-cheaper', 'sold-out', 'left-out']);
});
