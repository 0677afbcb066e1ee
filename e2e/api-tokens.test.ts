import { expectUsable } from './support/page-checks.ts';
import { expect, test } from './support/test.ts';

test('an owner creates a token, copies it, sees it used and revokes it', async ({
  page,
  signedIn,
  baseURL,
}) => {
  await page.goto('/settings');
  const card = page.getByRole('region', { name: 'API tokens' });
  const dialog = page.getByRole('dialog');
  await expect(card.getByRole('link', { name: 'OpenAPI document' })).toHaveAttribute(
    'href',
    '/api/openapi.json',
  );

  await card.getByRole('button', { name: 'Create token' }).click();
  await dialog.getByRole('textbox', { name: 'Name' }).fill('Till');
  await dialog.getByRole('button', { name: 'Create' }).click();
  const token = await dialog.getByRole('code').first().innerText();
  await expect(dialog.getByRole('code').last()).toHaveText(
    `curl -H "Authorization: Bearer ${token}" ${baseURL}/api/feeds`,
  );
  await dialog.getByRole('button', { name: 'Copy token' }).click();
  await expect(dialog.getByText('Token copied')).toBeVisible();
  await expectUsable(page);
  await dialog.getByRole('button', { name: 'Done' }).click();
  await expect(card.getByRole('listitem')).toContainText('Never used');

  await card.getByRole('button', { name: 'Create token' }).click();
  await page.keyboard.press('ControlOrMeta+V');
  await expect(dialog.getByRole('textbox', { name: 'Name' })).toHaveValue(token);

  const useToken = () =>
    signedIn.request('GET', '/api/feeds', undefined, { authorization: `Bearer ${token}` });
  expect((await useToken()).status).toBe(200);
  await page.reload();
  await expect(card.getByRole('listitem')).toContainText('Last used');

  await card.getByRole('button', { name: 'Revoke Till' }).click();
  await dialog.getByRole('button', { name: 'Revoke' }).click();
  await expect(dialog).toBeHidden();
  await expect(card.getByRole('listitem')).toHaveCount(0);
  expect((await useToken()).status).toBe(401);
});
