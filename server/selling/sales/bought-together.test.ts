import { expect, test } from '@jest/globals';
import { suggestionsFor } from '#shared/orders/bought-together.ts';
import { findBoughtTogether } from './bought-together.ts';

const times = (count, ...basket) => Array.from({ length: count }, () => basket);

test('says nothing without enough evidence', () => {
  const crowd = Array.from({ length: 11 }, (_, index) => `product-${index}`);
  for (const baskets of [
    times(19, 'tea', 'cake'),
    [...times(4, 'tea', 'cake'), ...times(20, 'pie')],
    [...times(5, 'tea', 'cake'), ...times(46, 'tea'), ...times(46, 'cake')],
    times(30, ...crowd),
  ])
    expect(findBoughtTogether(baskets)).toEqual({});
});

test('gives each product its three likeliest partners, which need not return the favour', () => {
  const baskets = ['bun', 'cake', 'scone', 'tart'].flatMap((id, at) => times(9 + at, 'tea', id));
  expect(findBoughtTogether([...baskets, ...times(200, 'bun')])).toEqual({
    tea: ['tart', 'scone', 'cake'],
    cake: ['tea'],
    scone: ['tea'],
    tart: ['tea'],
  });
});

test('suggests what goes with most of a cart, and nothing that is in it', () => {
  const together = { tea: ['cake', 'scone', 'jam'], jam: ['scone', 'tea'] };
  expect(suggestionsFor(['tea', 'jam', 'tea', 'pie'], together)).toEqual(['scone', 'cake']);
  expect(suggestionsFor([], together)).toEqual([]);
});
