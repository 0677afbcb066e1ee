import { expect, test } from '@jest/globals';
import { urlOf } from './http.ts';

test('a parameter cannot add to the path or the query', () => {
  expect(urlOf('GET /api/media/:mediaId', { mediaId: '../a?b#c' })).toBe(
    '/api/media/..%2Fa%3Fb%23c',
  );
});

test('a query holds only the values that were given', () => {
  const query = { days: 7, shopId: undefined, screenId: 'a&b' };
  expect(urlOf('GET /api/plays', { query })).toBe('/api/plays?days=7&screenId=a%26b');
  expect(urlOf('GET /api/history', { query: { before: undefined } })).toBe('/api/history');
});
