import { openEditor } from './support/editor.ts';
import { collectErrors, expectUsable } from './support/page-checks.ts';
import { expect, fixturePath, test } from './support/test.ts';

test('an announcement is checked, previewed and saved with its theme and duration', async ({
  page,
  signedIn,
}) => {
  const { form, button, field, submit, titles } = await openEditor(page);
  await button('Create Announcement').click();
  await button('Add to Feed').click();
  await expect(form.getByRole('alert')).toHaveText(
    'Please fill in all required fields and upload a background image',
  );
  await expect(field('Title')).toBeFocused();

  await field('Title').fill('🇫🇷'.repeat(51));
  await expect(field('Title')).toHaveAccessibleDescription('51/50');
  await expect(form.getByRole('alert')).toHaveText('The title must be 50 characters or fewer.');

  const markup = '<img src=x onerror=alert(1)><b>Sale</b>';
  await field('Title').fill(markup);
  await field('Message').fill('Half price');
  await form.getByLabel('Background image').setInputFiles(fixturePath('plain.jpg'));
  await form.getByRole('radio', { name: 'Vibrant' }).check();
  await field('Seconds on screen (optional)').fill('15');

  const preview = form.getByRole('region', { name: 'Live preview' });
  await expect(preview).toContainText(markup);
  const { height } = await preview.boundingBox();
  await preview.getByRole('radio', { name: 'Portrait' }).check();
  await expect.poll(async () => (await preview.boundingBox()).height).toBeGreaterThan(height);

  await submit();
  await expect(titles).toHaveText([markup]);
  await expect.poll(signedIn.feed).toMatchObject({
    items: [{ content: { title: markup, theme: 'vibrant', durationSeconds: 15 } }],
  });
});

test('Escape, the backdrop and Back do not discard typing', async ({ page, signedIn }) => {
  const { form, button, field } = await openEditor(page);
  await page.getByRole('link', { name: 'Dashboard' }).click();
  await page.getByRole('link', { name: 'Manage content' }).click();
  await button('Create Video').click();
  await page.keyboard.press('Escape');
  await expect(form).toBeHidden();
  await expect(button('Create Video')).toBeFocused();

  await button('Create Announcement').click();
  await field('Title').fill('Half typed');
  await page.mouse.click(2, 2);
  for (let press = 0; press < 5; press += 1) await page.keyboard.press('Escape');
  await button('Keep editing').click();
  await page.evaluate(() => history.back());
  await button('Keep editing').click();
  await expect(page).toHaveURL('/content');
  await expect(field('Title')).toHaveValue('Half typed');

  await button('Cancel').click();
  await button('Discard').click();
  await expect(form).toBeHidden();
  expect(await signedIn.titles()).toEqual([]);
});

test('Back closes an untouched form, and leaves the page behind it', async ({ page, signedIn }) => {
  await signedIn.addAnnouncement({ title: 'Bread' });
  const { form, button } = await openEditor(page);
  await page.getByRole('link', { name: 'Week view' }).click();
  await expect(page).toHaveURL('/schedule');
  await page.getByRole('link', { name: 'Content', exact: true }).click();
  await button('Edit Bread').click();
  await page.evaluate(() => history.back());
  await expect(form).toBeHidden();
  await expect(page).toHaveURL('/content');
  await page.evaluate(() => history.back());
  await expect(page).toHaveURL('/schedule');
});

test('the page and its forms are accessible on a phone, with a clean console', async ({
  page,
  signedIn,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await signedIn.addAnnouncement({ title: 'W'.repeat(50) });
  await signedIn.addVideo();
  const errors = await collectErrors(page);
  const { button, fillAnnouncement, submit } = await openEditor(page);
  await expectUsable(page);
  await fillAnnouncement('Fresh');
  await expectUsable(page);
  await submit();
  await button('Edit Tour').click();
  await expectUsable(page);
  expect(errors).toEqual([]);
});
