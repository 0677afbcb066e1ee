import { addScreen, showCode } from '#server/testing/screens.ts';
import { loseNextReply } from './support/lost-reply.ts';
import { expect, test } from './support/test.ts';

/** Submits the dialog so that the server acts and its reply is lost, and then again. */
async function submitTwice(page, path, name) {
  await loseNextReply(page, path);
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('button', { name }).click();
  await expect(dialog.getByRole('alert')).toBeVisible();
  await dialog.getByRole('button', { name }).click();
  await expect(dialog).toBeHidden();
}

test('a takeover that is sent again after a lost reply is one takeover', async ({
  page,
  signedIn,
}) => {
  await addScreen(signedIn);
  await page.goto('/screens');
  await page.getByRole('button', { name: 'Urgent message' }).click();
  await page.getByRole('textbox', { name: 'Urgent message' }).fill('Cash only');
  await submitTwice(page, '/api/takeovers', 'Show it now');
  expect(await signedIn.ok('GET', '/api/takeovers')).toHaveLength(1);
});

test('a pairing code that is sent again after a lost reply is not called wrong', async ({
  page,
  product,
  signedIn,
}) => {
  await page.goto(`/screens?code=${(await showCode(product.url)).code}`);
  await page.getByLabel('Name').fill('Window');
  await submitTwice(page, '/api/screens', 'Pair screen');
  await expect(page.getByText('Window is paired')).toBeVisible();
  expect(await signedIn.ok('GET', '/api/screens')).toHaveLength(1);
});
