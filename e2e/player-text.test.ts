import { expectHardTextsToFit } from './support/hard-texts.ts';
import { expectOnAir, onAir, openDisplay } from './support/player.ts';
import { expect, test } from './support/test.ts';

test('fits hard texts in every theme, landscape and portrait', async ({ page, owner }) => {
  const item = await owner.addAnnouncement();
  await openDisplay(page, owner);
  await expectOnAir(page, item);
  await expectHardTextsToFit(page, owner, item);
});

test('keeps each text’s direction and line breaks', async ({ page, owner }) => {
  await owner.addAnnouncement({ title: 'خبز طازج كل صباح', body: 'Rye\nSpelt' });
  await openDisplay(page, owner);

  await expect(page.getByText('خبز طازج')).toHaveCSS('direction', 'rtl');
  await expect(page.getByText('Rye')).toHaveCSS('direction', 'ltr');
  expect(await page.getByText('Rye').innerText()).toBe('Rye\nSpelt');
});

test('shows markup as text', async ({ page, owner }) => {
  const title = '<img src=x onerror="alert(1)">';
  const body = '<script>alert(2)</script> &amp; <b>bold</b>';
  await owner.addAnnouncement({ title, body });
  await openDisplay(page, owner);

  await expect(page.getByText(title, { exact: true })).toBeVisible();
  await expect(page.getByText(body, { exact: true })).toBeVisible();
  await expect(onAir(page).locator('script, b, img[src=x]')).toHaveCount(0);
});
