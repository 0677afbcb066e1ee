import { childrenOf, compat, isTooNew } from '../scripts/tasks/old-tv/support.ts';
import { expect, test } from './support/test.ts';

// Playwright's own code in the page needs these.
const KEPT = ['globalThis', 'BigInt', 'BigInt64Array', 'BigUint64Array'];

/** Paths such as `['Array', 'prototype', 'at']`, for all that MDN says came after Chromium 63. */
function newerBuiltIns() {
  const owners = [...childrenOf(compat.api), ...childrenOf(compat.javascript.builtins)];
  return owners.flatMap(([owner, feature]) => {
    if (KEPT.includes(owner)) return [];
    if (isTooNew(feature)) return [[owner]];
    return childrenOf(feature)
      .filter(([, member]) => isTooNew(member))
      .flatMap(([name]) => [
        [owner, name.replace(/_static$/, '')],
        owner === 'Window' ? [name] : [owner, 'prototype', name],
      ]);
  });
}

test('the player runs with every newer built-in taken away', async ({ page, owner }) => {
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  await page.addInitScript((paths) => {
    for (const path of paths) {
      const name = path.pop();
      const holder = path.reduce((object, key) => object?.[key], window);
      if (holder) Reflect.deleteProperty(holder, name);
    }
  }, newerBuiltIns());

  const first = await owner.addAnnouncement({ scheduleType: 'daily', scheduledTime: '00:00' });
  const video = await owner.addVideo();
  await page.goto(`/display/${owner.key}`);
  await expect(page.locator(`[data-on-air="${first.id}"]`)).toBeVisible();
  expect(await page.evaluate('[typeof [].flat, typeof ResizeObserver].join()')).toBe(
    'undefined,undefined',
  );

  await owner.edit(first.id, { content: { title: 'Still live' } });
  await expect(page.getByText('Still live')).toBeVisible();
  await page.keyboard.press('ArrowRight');
  await expect(page.locator(`[data-on-air="${video.id}"]`)).toBeVisible();
  await expect(page.locator(`[data-on-air="${first.id}"]`)).toBeVisible();
  expect(errors).toEqual([]);
});
