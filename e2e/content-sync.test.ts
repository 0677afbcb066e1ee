import { submitSignIn } from './support/account.ts';
import { tapEditorLink } from './support/editor-link.ts';
import { openEditor } from './support/editor.ts';
import { addAnnouncements } from './support/player.ts';
import { expect, test } from './support/test.ts';

test('two tabs that edit different fields keep both changes', async ({
  page,
  context,
  signedIn,
}) => {
  await signedIn.addAnnouncement({ title: 'Bread' });
  const first = await openEditor(page);
  const second = await openEditor(await context.newPage());
  await first.button('Edit Bread').click();
  await second.button('Edit Bread').click();

  await first.field('Title').fill('Rye bread');
  await first.submit();
  await second.field('Message').fill('Baked at six.');
  await second.submit();

  await expect(second.titles).toHaveText(['Rye bread']);
  await expect
    .poll(signedIn.feed)
    .toMatchObject({ items: [{ content: { title: 'Rye bread', body: 'Baked at six.' } }] });
});

const LUNCH = {
  title: 'Lunch',
  scheduleType: 'daily',
  scheduledTime: '11:30',
  scheduledEndTime: '14:00',
};

/** Opens Lunch and moves its start to 12:30, without saving. */
async function startLunchLater(page) {
  const editor = await openEditor(page);
  await editor.button('Edit Lunch').click();
  await editor.form.getByLabel('Time', { exact: true }).fill('12:30');
  return editor;
}

test('a save that crosses a colleague’s is held back, with what was typed', async ({
  page,
  signedIn,
}) => {
  const { id } = await signedIn.addAnnouncement(LUNCH);
  const link = await tapEditorLink(page);
  const { form, button, field, submit } = await startLunchLater(page);
  await field('Message').fill('Soup');
  link.hold();
  await button('Save Changes').click();
  await expect(button('Cancel')).toBeDisabled();
  await signedIn.edit(id, { content: { scheduledEndTime: '12:00' } });
  link.mend();
  // On a slow machine the form has closed by now, and a toast offers it back.
  await expect(button('Use theirs').or(button('Reopen'))).toBeVisible();
  if (await button('Reopen').isVisible()) await button('Reopen').click();

  await expect(form.getByRole('alert')).toContainText('11:30 to 12:00');
  await button('Use theirs').click();
  await expect(form.getByLabel('Time', { exact: true })).toHaveValue('11:30');
  await submit();
  await expect.poll(signedIn.feed).toMatchObject({
    items: [{ content: { ...LUNCH, scheduledEndTime: '12:00', body: 'Soup' } }],
  });
});

test('a refused removal or move rolls back with a message', async ({ page, signedIn }) => {
  await addAnnouncements(signedIn, ['One', 'Two']);
  const link = await tapEditorLink(page);
  const { button, titles, moveUpByKeyboard } = await openEditor(page);

  link.failNext();
  await button('Remove One').click();
  await expect(page.getByRole('alert')).toContainText('Couldn’t remove “One”.');
  await expect(titles).toHaveText(['One', 'Two']);
  await expect(button('Undo')).toBeHidden();
  await button('Dismiss').click();

  link.failNext();
  await moveUpByKeyboard('Two');
  await expect(page.getByRole('alert')).toContainText('Couldn’t move “Two”.');
  await expect(titles).toHaveText(['One', 'Two']);
});

test('changes made offline show at once, are guarded, and are sent on return', async ({
  page,
  signedIn,
}) => {
  await addAnnouncements(signedIn, ['One', 'Two']);
  const link = await tapEditorLink(page);
  const { button, field, submit, titles, saved } = await openEditor(page);
  await link.cut();
  await expect(page.getByRole('alert')).toContainText('No connection to the server.');

  await button('Remove One').click();
  await button('Edit Two').click();
  await field('Title').fill('Second');
  await submit();
  await expect(titles).toHaveText(['Second']);

  const warning = page.waitForEvent('dialog');
  await page.close({ runBeforeUnload: true });
  await (await warning).dismiss();

  await signedIn.addAnnouncement({ title: 'Three' });
  expect(await signedIn.titles()).toEqual(['One', 'Two', 'Three']);
  link.mend();
  await saved();
  await expect(titles).toHaveText(['Second', 'Three']);
  expect(await signedIn.titles()).toEqual(['Second', 'Three']);
});

test('a form that is refused after it closed can be reopened', async ({ page, signedIn }) => {
  const link = await tapEditorLink(page);
  const { button, field, fillAnnouncement, submit, row } = await openEditor(page);
  await link.cut();
  await fillAnnouncement('Too late');
  await submit();
  await expect(row('Too late')).toBeVisible();

  await addAnnouncements(signedIn, 'ABCDEFGHIJ');
  link.mend();
  await button('Reopen').click();
  await expect(field('Title')).toHaveValue('Too late');
  await expect(row('Too late')).toBeHidden();
});

test('a feed that cannot load says so, and loads once it can', async ({ page, signedIn }) => {
  const link = await tapEditorLink(page);
  await link.cut();
  await signedIn.addAnnouncement({ title: 'One' });
  await page.goto('/content');
  await expect(page.getByRole('alert')).toContainText('We couldn’t load your feed.');
  link.mend();
  await expect(page.getByRole('heading', { name: 'One' })).toBeVisible();
});

test('signing out elsewhere leads to sign-in, but spares a half-typed form', async ({
  page,
  context,
  signedIn,
}) => {
  const idle = await context.newPage();
  await openEditor(idle);
  const { form, button, fillAnnouncement, submit } = await openEditor(page);
  await fillAnnouncement('Half typed');

  await signedIn.ok('POST', '/api/auth/logout');
  await expect(idle).toHaveURL('/login');
  await expect(form.getByRole('alert')).toContainText('User not authenticated');
  await button('Add to Feed').click();
  await expect(form.getByText('Failed to upload file')).toBeVisible();

  await submitSignIn(idle, signedIn);
  await expect(form.getByText('Keep this tab open')).toBeHidden();
  await submit();
  await expect(idle.getByRole('heading', { name: 'Half typed' })).toBeVisible();
});
