import { openEditor } from './support/editor.ts';
import { expectUsable } from './support/page-checks.ts';
import { expect, test } from './support/test.ts';

test('an announcement takes a second text once a shop has a second language', async ({
  page,
  signedIn,
}) => {
  const { id } = await signedIn.addAnnouncement({ title: 'Bread' });
  const stored = async () =>
    (await signedIn.feed()).items.map(({ content }) => content.translations);
  const { button, field, form, choose, submit } = await openEditor(page);
  await button('Edit Bread').click();
  await expect(field('Title')).toBeVisible();
  await expect(form.getByText(/^Text in/)).toHaveCount(0);

  const shop = await signedIn.ok('POST', '/api/shops', { name: 'Station', secondLanguage: 'fr' });
  const section = form.getByText('Text in French (optional)');
  await section.click();
  await field('Title in French').fill('x'.repeat(51));
  await section.click();
  await button('Save Changes').click();
  await expect(field('Title in French')).toBeFocused();
  await expect(form.getByRole('alert')).toHaveText('The title must be 50 characters or fewer.');
  await field('Title in French').fill('Pain');
  await expect(form.getByRole('region', { name: 'Live preview' })).toContainText('Pain');
  await expectUsable(page);

  await signedIn.edit(id, { content: { translations: { fr: { body: 'Tout chaud' } } } });
  await expect(form.getByText('Someone else changed the message in French.')).toBeVisible();
  await submit();
  await choose('Bread', 'Duplicate');
  const translations = { fr: { title: 'Pain', body: 'Tout chaud' } };
  await expect.poll(stored).toEqual([translations, translations]);

  // The text stays within reach when no shop shows it any more.
  await signedIn.ok('PATCH', `/api/shops/${shop.id}`, { secondLanguage: null });
  await button('Edit Bread').click();
  await field('Title in French').clear();
  await field('Message in French').clear();
  await submit();
  await expect.poll(stored).toEqual([undefined, translations]);
});

for (const { locale, week, firstDay, hours } of [
  { locale: 'en-US', week: 'Week', firstDay: /^Sun/, hours: '11:00 AM to 2:00 PM' },
  { locale: 'de-DE', week: 'Woche', firstDay: /^Mo/, hours: '11:00 bis 14:00 Uhr' },
]) {
  test.describe(locale, () => {
    test.use({ locale, viewport: { width: 390, height: 844 } });

    test('the week starts and tells the time as its reader does', async ({ page, signedIn }) => {
      const lunch = { scheduleType: 'daily', scheduledTime: '11:00', scheduledEndTime: '14:00' };
      await signedIn.addAnnouncement({ title: 'Lunch', ...lunch });
      await page.goto('/schedule');
      const days = page.getByRole('region', { name: week, exact: true }).locator('[aria-pressed]');
      await expect(days.first()).toHaveText(firstDay);
      await days.first().click();
      await expect(days.first()).toHaveAttribute('aria-pressed', 'true');
      await expect(page.getByRole('button', { name: `Lunch ${hours}` })).toBeVisible();
      await expectUsable(page);
    });
  });
}
