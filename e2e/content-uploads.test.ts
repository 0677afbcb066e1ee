import { readFile } from 'node:fs/promises';
import { tapEditorLink } from './support/editor-link.ts';
import { openEditor } from './support/editor.ts';
import { test } from './support/network.ts';
import { holdBack } from './support/player.ts';
import { expect, fixturePath } from './support/test.ts';

const UPLOADS = '**/api/media?*';

test('an upload shows its progress and can be cancelled', async ({ page, context, signedIn }) => {
  const { form, button, field, fillVideo } = await openEditor(page);
  const devtools = await context.newCDPSession(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', {
    offline: false,
    latency: 0,
    downloadThroughput: -1,
    uploadThroughput: 50_000,
  });
  const video = await readFile(fixturePath('h264-faststart.mp4'));
  const buffer = Buffer.concat([video, Buffer.alloc(3_000_000)]);
  await fillVideo('Long film', { name: 'long.mp4', mimeType: 'video/mp4', buffer });
  await button('Add to Feed').click();
  await expect(form.getByRole('progressbar')).toHaveAccessibleName(/Uploading long.mp4 [1-9]\d?%/);

  const aborted = page.waitForEvent('requestfailed', (request) => request.method() === 'POST');
  await button('Cancel upload').click();
  await aborted;
  await expect(form.getByRole('progressbar')).toBeHidden();
  await expect(form.getByRole('alert')).toBeHidden();
  await expect(field('Title')).toHaveValue('Long film');
  expect(await signedIn.titles()).toEqual([]);
});

test('a failed save keeps the text, and a file goes up only once', async ({ page, signedIn }) => {
  const link = await tapEditorLink(page);
  const { form, button, field, fillAnnouncement, submit, titles } = await openEditor(page);
  await fillAnnouncement('Keep me');

  await page.route(
    UPLOADS,
    (route) => route.fulfill({ status: 413, contentType: 'text/html', body: '<h1>413</h1>' }),
    { times: 1 },
  );
  await button('Add to Feed').click();
  await expect(form.getByRole('alert')).toContainText('This file is too large for the server.');
  await expect(field('Title')).toHaveValue('Keep me');

  let uploads = 0;
  page.on('request', (request) => (uploads += Number(request.method() === 'POST')));
  link.failNext();
  await button('Add to Feed').click();
  await expect(form.getByRole('alert')).toHaveText(
    'Failed to save announcement. Please try again.',
  );
  await expect(field('Title')).toHaveValue('Keep me');
  await expect(titles).toHaveCount(0);

  await submit();
  await expect.poll(signedIn.titles).toEqual(['Keep me']);
  expect(uploads).toBe(1);
});

test('an item with a file that is saved offline is sent when the server is back', async ({
  page,
  signedIn,
  network,
}) => {
  const { form, button, field, fillAnnouncement } = await openEditor(page);
  await fillAnnouncement('Patient');
  const keys = new Set();
  page.on('request', (request) => {
    if (request.url().includes('/api/media?')) keys.add(request.headers()['idempotency-key']);
  });
  network.fail();
  await expect(form.getByRole('alert')).toContainText('No connection to the server.');

  await button('Add to Feed').click();
  await expect(form.getByText('Waiting to upload plain.jpg')).toBeVisible();
  await button('Cancel upload').click();
  await field('Title').fill('Still patient');
  await button('Add to Feed').click();
  await expect(form.getByText('Waiting to upload plain.jpg')).toBeVisible();

  network.restore();
  await expect(form).toBeHidden();
  await expect.poll(signedIn.titles).toEqual(['Still patient']);
  expect([...keys]).toEqual([expect.any(String)]);
});

test('Discard is taken away once the item is on its way', async ({ page, signedIn }) => {
  const link = await tapEditorLink(page);
  const { button, fillAnnouncement } = await openEditor(page);
  const release = await holdBack(page, '/api/media?*');
  await fillAnnouncement('Going');
  await button('Add to Feed').click();
  await page.keyboard.press('Escape');
  await expect(button('Discard')).toBeVisible();

  link.hold();
  release();
  await expect(button('Cancel')).toBeDisabled();
  await expect(button('Discard')).toBeHidden();
  link.mend();
  await expect.poll(signedIn.titles).toEqual(['Going']);
});
