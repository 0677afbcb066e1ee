import { expect, test } from '@jest/globals';
import { pageAt } from './pages.ts';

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
