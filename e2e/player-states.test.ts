import { expectAccessible } from './support/axe.ts';
import { expectOnAir, onAir, openDisplay } from './support/player.ts';
import { expect, test } from './support/test.ts';

test('says that it is loading until the server answers', async ({ page, owner }) => {
  await page.routeWebSocket(/socket\.io/, () => {});
  await openDisplay(page, owner);
  await expect(page.getByRole('status')).toHaveText('Loading display…');
});

test('shows the empty state only while the feed is empty', async ({ page, owner }) => {
  const empty = page.getByRole('heading', { name: 'No Content Available' });
  await page.goto(`/display/${encodeURIComponent(owner.businessName)}`);
  await expect(empty).toBeVisible();
  await expectAccessible(page);

  const item = await owner.addAnnouncement();
  await expectOnAir(page, item);
  await expect(empty).toBeHidden();
  await owner.remove(item.id);
  await expect(empty).toBeVisible();
  await expect(onAir(page)).toHaveCount(0);
});

for (const [path, heading, message, hint] of [
  ['/display/nobody', 'Error Loading Display', 'Business not found', 'Check the name'],
  ['/nobody/feed', 'Feed Not Available', 'Business not found', 'Check the name'],
  ['/display/', 'Error Loading Display', 'Business name is required', '/display/yourbusiness'],
  ['/%20/feed', 'Feed Not Available', 'Business name is required', '/yourbusiness/feed'],
]) {
  test(`explains what is wrong at ${path}`, async ({ page }) => {
    await page.goto(path);
    const alert = page.getByRole('alert');
    await expect(alert.getByRole('heading')).toHaveText(heading);
    await expect(alert).toContainText(message);
    await expect(alert).toContainText(hint);
  });
}

test('plays the private feed, and asks not to be indexed or cached', async ({ page, owner }) => {
  const item = await owner.addAnnouncement();
  const headers = (await page.goto(`/${owner.key}/feed`)).headers();
  await expectOnAir(page, item);

  expect(headers['x-robots-tag']).toContain('noindex');
  expect(headers['cache-control']).toContain('no-cache');
  await expect(page.locator('meta[name=robots]')).toHaveAttribute('content', /noindex/);
  const cacheTag = page.locator('meta[http-equiv=Cache-Control]');
  await expect(cacheTag).toHaveAttribute('content', /no-cache/);

  await openDisplay(page, owner);
  await expect(page.locator('meta[name=robots]')).toHaveCount(0);
});
