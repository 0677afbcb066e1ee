import { addProduct } from '#server/testing/shop.ts';
import { tapEditorLink } from './support/editor-link.ts';
import { expect, test } from './support/test.ts';

const button = (scope, name) => scope.getByRole('button', { name, exact: true });

async function centreOf(control) {
  const { x, y, width, height } = await control.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** The server carries out the next request to a path, and its reply never arrives. */
async function loseReply(page, owner, path) {
  const lose = async (route) => {
    const request = route.request();
    const key = { 'Idempotency-Key': request.headers()['idempotency-key'] };
    await owner.request(request.method(), path, request.postDataJSON(), key);
    await route.abort();
  };
  await page.route(`**${path}`, lose, { times: 1 });
}

test('a second click on Withdraw leaves the invitation that has moved under it', async ({
  page,
  signedIn,
}) => {
  for (const email of ['ann@example.com', 'bob@example.com']) {
    await signedIn.ok('POST', '/api/invitations', { role: 'editor', email });
  }
  await page.goto('/account/staff');
  // The pause after a press must not run out while a slow machine gets to the second click.
  await page.clock.install();
  const place = await centreOf(button(page, 'Withdraw: ann@example.com'));
  await page.clock.pauseAt(Date.now() + 60_000);
  const revoked = [];
  page.on('request', (request) => request.method() === 'DELETE' && revoked.push(request.url()));

  await page.mouse.click(...place);
  await expect(page.getByText('ann@example.com')).toBeHidden();
  expect(await centreOf(button(page, 'Withdraw: bob@example.com'))).toEqual(place);
  await page.mouse.click(...place);
  await page.clock.runFor(1000);
  expect(
    await page.evaluate(() => fetch('/api/staff').then((reply) => reply.json())),
  ).toMatchObject({ invitations: [{ email: 'bob@example.com' }] });
  expect(revoked).toHaveLength(1);

  await page.mouse.click(...place);
  await expect(page.getByText('bob@example.com')).toBeHidden();
});

test('on a slow network, each invitation whose Withdraw is pressed is withdrawn, once', async ({
  page,
  signedIn,
}) => {
  for (const email of ['ann@example.com', 'bob@example.com']) {
    await signedIn.ok('POST', '/api/invitations', { role: 'editor', email });
  }
  await page.goto('/account/staff');
  const held = [];
  await page.route('**/api/invitations/*', (route) => void held.push(route));
  await button(page, 'Withdraw: ann@example.com').dblclick();
  await button(page, 'Withdraw: bob@example.com').click();
  await expect.poll(() => held.length).toBe(2);

  // A row that stayed until the list had been read again could be revoked a second time.
  await page.route('**/api/staff', () => {});
  for (const route of held) await route.continue();
  await expect(page.getByRole('button', { name: /^Withdraw/ })).toHaveCount(0);
  await expect(page.getByRole('alert')).toBeHidden();
});

test('a double click on a toggle counts once, also on the icon that it replaces', async ({
  page,
  signedIn,
}) => {
  await addProduct(signedIn);
  await page.goto('/catalogue');
  await page.clock.install();
  const toggle = button(page, 'Pork pie sold out');
  const place = await centreOf(toggle.locator('svg'));
  await page.clock.pauseAt(Date.now() + 15_000);

  await page.mouse.dblclick(...place);
  await expect(toggle).toHaveAttribute('aria-pressed', 'true');
});

test('a press is not ignored for being where the last one was before a scroll', async ({
  page,
  signedIn,
}) => {
  for (let n = 0; n < 15; n += 1) await signedIn.ok('POST', '/api/invitations', { role: 'editor' });
  await page.goto('/account/staff');
  await page.route('**/api/invitations/*', () => {});
  await page.clock.install();
  const place = await centreOf(page.getByRole('button', { name: /^Withdraw/ }).first());
  await page.clock.pauseAt(Date.now() + 15_000);

  await page.mouse.click(...place);
  await page.mouse.wheel(0, 200);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(200);
  await page.evaluate(() => document.body.append('Any change to the page'));
  const isInPage = ([x, y]) => document.elementFromPoint(x, y).closest('main') !== null;
  expect(await page.evaluate(isInPage, place)).toBe(true);
});

test('a row that a colleague’s change has moved ignores the press meant for another', async ({
  page,
  signedIn,
}) => {
  const { id } = await signedIn.addAnnouncement({ title: 'First' });
  await signedIn.addAnnouncement({ title: 'Second' });
  await page.goto('/content');
  await page.clock.install();
  const place = await centreOf(page.getByRole('button', { name: /^Edit.*First/ }));
  await page.clock.pauseAt(Date.now() + 15_000);

  await signedIn.remove(id);
  await expect(page.getByRole('button', { name: /^Edit.*First/ })).toBeHidden();
  await page.mouse.click(...place);
  await expect(page.getByRole('dialog')).toBeHidden();

  await page.clock.resume();
  await page.getByRole('button', { name: /^Edit.*Second/ }).click();
  await expect(page.getByRole('dialog')).toBeVisible();
});

test('a list that a warning has pushed down ignores presses for a moment', async ({
  page,
  signedIn,
}) => {
  await signedIn.addAnnouncement({ title: 'First' });
  const link = await tapEditorLink(page);
  await page.goto('/content');
  const edit = page.getByRole('button', { name: /^Edit.*First/ });
  await edit.waitFor();
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 15_000);

  await link.cut();
  await expect(page.getByRole('alert')).toContainText('No connection');
  await page.mouse.click(...(await centreOf(edit)));
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.clock.runFor(600);
  await page.mouse.click(...(await centreOf(edit)));
  await expect(page.getByRole('dialog')).toBeVisible();
});

test('a deletion that is on its way cannot seem to be cancelled', async ({ page, signedIn }) => {
  await page.goto('/screens');
  await page.getByRole('link', { name: 'Settings' }).click();
  await button(page, 'Delete business').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Business name').fill(signedIn.businessName);
  await dialog.getByLabel('Password', { exact: true }).fill(signedIn.password);
  const held = new Promise((hold) => void page.route('**/api/business', hold));
  await button(dialog, 'Delete everything').click();
  const route = await held;

  await expect(button(dialog, 'Cancel')).toBeDisabled();
  await expect(button(dialog, 'Close')).toBeDisabled();
  await page.keyboard.press('Escape');
  await page.keyboard.press('Escape');
  // The second Escape closes it for an instant.
  await expect(dialog).toBeVisible();
  await page.evaluate(() => history.back());
  await expect(dialog).toBeVisible();
  await route.continue();
  await expect(page).toHaveURL('/');
});

test('Back closes a dialog, asks first if something was typed, and leaves the page', async ({
  page,
  signedIn: _owner,
}) => {
  await page.goto('/screens');
  await page.getByRole('link', { name: 'Settings' }).click();
  const back = () => page.evaluate(() => history.back());
  await button(page, 'Create token').click();
  await back();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(page).toHaveURL('/settings');

  await button(page, 'Create token').click();
  await page.getByRole('textbox', { name: 'Name' }).fill('Till');
  await back();
  await button(page, 'Keep editing').click();
  await expect(page.getByRole('textbox', { name: 'Name' })).toHaveValue('Till');
  await back();
  await button(page, 'Discard').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(page).toHaveURL('/settings');

  await back();
  await expect(page).toHaveURL('/screens');
});

test('a token whose reply was lost is shown on a second try, and listed without one', async ({
  page,
  signedIn,
}) => {
  await page.goto('/settings');
  const dialog = page.getByRole('dialog');
  async function createInVain(name) {
    await button(page, 'Create token').click();
    await dialog.getByRole('textbox', { name: 'Name' }).fill(name);
    await loseReply(page, signedIn, '/api/tokens');
    await button(dialog, 'Create').click();
    await expect(dialog.getByRole('alert')).toContainText('Network error');
  }

  await createInVain('Till');
  await button(dialog, 'Create').click();
  const authorization = `Bearer ${await dialog.getByRole('code').first().innerText()}`;
  expect((await signedIn.request('GET', '/api/feeds', undefined, { authorization })).status).toBe(
    200,
  );
  await button(dialog, 'Done').click();

  await createInVain('Script');
  await button(dialog, 'Cancel').click();
  await expect(
    page.getByRole('region', { name: 'API tokens' }).getByRole('listitem'),
  ).toContainText(['Till', 'Script']);
  expect(await signedIn.ok('GET', '/api/tokens')).toHaveLength(2);
});
