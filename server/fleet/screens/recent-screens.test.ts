import { expect, test } from '@jest/globals';
import type { ScreenRecord } from './model.ts';
import { createRecentScreens } from './recent-screens.ts';

const found = [{ _id: 'window' }, { _id: 'till' }] as ScreenRecord[];

test('keeps the records of screens that connect together, until any screen changes', async () => {
  const recent = createRecentScreens();
  expect(await recent.keep(async () => found)).toBe(found);
  expect(recent.get('till')).toBe(found[1]);
  recent.forget();
  expect(recent.get('till')).toBeUndefined();
});

test('keeps nothing from a query during which a screen changed', async () => {
  const recent = createRecentScreens();
  const finding = recent.keep(async () => found);
  recent.forget();
  await finding;
  expect(recent.get('till')).toBeUndefined();
});
