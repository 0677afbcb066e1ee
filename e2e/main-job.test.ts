import { newAccount } from '#server/testing/client.ts';
import { submitSignUp } from './support/account.ts';
import { editorOn } from './support/editor.ts';
import { expect, test } from './support/test.ts';

test('edits reach an open display with no refresh, and outlive a restart', async ({
  page,
  context,
  product,
}) => {
  const editor = editorOn(page);
  await page.goto('/');
  await page.getByRole('link', { name: 'Sign up' }).click();
  await submitSignUp(page, newAccount());
  await page.getByRole('link', { name: 'Manage content' }).click();

  const opened = context.waitForEvent('page');
  await page.getByRole('link', { name: 'Preview Display' }).click();
  const display = await opened;
  const onAir = display.locator('[data-on-air]');
  const expectCounter = (text) => expect(display.getByText(text, { exact: true })).toBeVisible();
  await expect(display.getByText('No Content Available')).toBeVisible();
  let reloads = 0;
  display.on('request', (request) => (reloads += Number(request.isNavigationRequest())));

  async function retitle(from, to) {
    await editor.button(`Edit ${from}`).click();
    await editor.field('Title').fill(to);
    await editor.submit();
    await expect(onAir).toContainText(to);
  }

  await test.step('add', async () => {
    await editor.fillAnnouncement('Fresh bread');
    // Long enough to stay on air for the whole test.
    await editor.field('Seconds on screen (optional)').fill('600');
    await editor.submit();
    await expect(onAir).toContainText('Fresh bread');
    await editor.fillVideo('Shop tour');
    await editor.submit();
    await expectCounter('1 / 2');
  });

  await test.step('edit', () => retitle('Fresh bread', 'Warm bread'));

  await test.step('reorder', async () => {
    await editor.moveUpByKeyboard('Shop tour');
    await expectCounter('2 / 2');
    await expect(onAir).toContainText('Warm bread');
  });

  await test.step('stop and start the server', async () => {
    await editor.saved();
    await product.stop();
    try {
      await expect(page.getByRole('alert')).toContainText('No connection to the server.');
      await expect(onAir).toContainText('Warm bread');
    } finally {
      await product.start();
    }
    await page.reload();
    await expect(editor.titles).toHaveText(['Shop tour', 'Warm bread']);
    await retitle('Warm bread', 'Rye bread');
  });

  await test.step('remove', async () => {
    await editor.button('Remove Rye bread').click();
    await expectCounter('1 / 1');
    const playedSeconds = () =>
      onAir.locator('video').evaluate((video: HTMLVideoElement) => video.currentTime);
    await expect.poll(playedSeconds).toBeGreaterThan(0);
  });

  expect(reloads).toBe(0);
});
