import { openEditor } from './support/editor.ts';
import { addAnnouncements } from './support/player.ts';
import { expect, test } from './support/test.ts';

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

test('items are reordered by mouse and by keyboard', async ({ page, signedIn }) => {
  await addAnnouncements(signedIn, ['One', 'Two', 'Three']);
  const { button, titles, moveUpByKeyboard } = await openEditor(page);
  await moveUpByKeyboard('Two');
  await expect.poll(signedIn.titles).toEqual(['Two', 'One', 'Three']);
  await expect(button('Reorder Two')).toBeFocused();

  await button('Reorder Two').hover();
  const { x, y } = await centreOf(button('Reorder Three'));
  await page.mouse.down();
  await page.mouse.move(x, y, { steps: 5 });
  await expect(page.getByText('Two is at position 3 of 3.')).toBeAttached();
  await page.mouse.up();
  await expect(titles).toHaveText(['One', 'Three', 'Two']);
  await expect.poll(signedIn.titles).toEqual(['One', 'Three', 'Two']);
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } });

  test('items are reordered by touch', async ({ page, context, signedIn }) => {
    await addAnnouncements(signedIn, ['One', 'Two', 'Three']);
    const { button } = await openEditor(page);
    const devtools = await context.newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
    const from = await centreOf(button('Reorder Three'));
    const to = await centreOf(button('Reorder One'));

    await touch('touchStart', from);
    for (const part of [0.25, 0.5, 0.75, 1])
      await touch('touchMove', { x: from.x, y: from.y + (to.y - from.y) * part });
    await expect(page.getByText('Three is at position 1 of 3.')).toBeAttached();
    await touch('touchEnd');
    await expect.poll(signedIn.titles).toEqual(['Three', 'One', 'Two']);
  });
});

test('Copy works on plain http', async ({ page, signedIn, baseURL }) => {
  const { button, field } = await openEditor(page);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await expect(page.getByText('Your feed is empty')).toBeVisible();
  await button('Copy').click();
  await expect(page.getByText('Address copied')).toBeVisible();

  await button('Create Announcement').click();
  await field('Message').press('ControlOrMeta+V');
  await expect(field('Message')).toHaveValue(`${baseURL}/${signedIn.key}/feed`);
});

test('a double click on Remove removes one item', async ({ page, signedIn }) => {
  await addAnnouncements(signedIn, ['One', 'Two', 'Three']);
  await page.clock.install();
  const editor = await openEditor(page);
  await editor.button('Remove One').hover();
  // The pause after a press must not run out while a slow machine gets to the second click.
  await page.clock.pauseAt(Date.now() + 15_000);
  await editor.button('Remove One').dblclick({ delay: 50 });
  await page.clock.resume();
  await editor.saved();
  expect(await signedIn.titles()).toEqual(['Two', 'Three']);
});
