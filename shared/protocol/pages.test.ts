import { expect, test } from '@jest/globals';
import { builtPageAt, pageAt } from './pages.ts';

test.each([
  ['/display/joes', { kind: 'display', businessName: 'joes' }],
  ['/Display/Joe%27s/', { kind: 'display', businessName: 'Joe%27s' }],
  ['/display', { kind: 'display', businessName: '' }],
  ['/joes/feed', { kind: 'privateFeed', businessName: 'joes' }],
  ['/joes/feed/more', { kind: 'app' }],
  ['/screen', { kind: 'screen' }],
  ['/Screen/', { kind: 'screen' }],
  ['/screen/kiosk', { kind: 'kiosk' }],
  ['/screen/pickup', { kind: 'pickup' }],
  ['/screens', { kind: 'app' }],
  ['/screen/more', { kind: 'app' }],
  ['/client/joes', { kind: 'app' }],
  ['/', { kind: 'app' }],
])('%s is %j', (path, page) => {
  expect(pageAt(path)).toEqual(page);
});

test.each([
  ['/order/a1', 'phone'],
  ['/Order/a1/status/', 'phone'],
  ['/order/feed', 'privateFeed'],
  ['/order/a1/more', 'app'],
  ['/order', 'app'],
])('%s is answered by the %s page', (path, page) => {
  expect(builtPageAt(path)).toBe(page);
});
