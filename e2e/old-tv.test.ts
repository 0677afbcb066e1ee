import { removeNewerBuiltIns } from './support/old-tv.ts';
import { expect, test } from './support/test.ts';

test('the player runs with every newer built-in taken away', async ({ page, owner }) => {
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  await removeNewerBuiltIns(page);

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
