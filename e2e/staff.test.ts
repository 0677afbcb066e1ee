import { addShop } from '#server/testing/screens.ts';
import { addProduct } from '#server/testing/shop.ts';
import { submitSignIn } from './support/account.ts';
import { expect, test } from './support/test.ts';

test('an owner invites an editor, sees what they changed, moves them to the counter and removes them', async ({
  page,
  browser,
  baseURL,
  signedIn: owner,
  mail,
}) => {
  await addShop(owner);
  const email = `sam-${owner.email}`;
  const button = (name) => page.getByRole('button', { name, exact: true });
  async function openFromMore(name) {
    await button('More').click();
    await page.getByRole('dialog').getByRole('link', { name }).click();
    await expect(page.getByRole('heading', { name, level: 1 })).toBeVisible();
  }

  await page.setViewportSize({ width: 390, height: 800 });
  await page.goto('/screens');
  await openFromMore('Staff');
  await button('Invite someone').click();
  await page.getByLabel('Email').fill(email);
  await button('Invite').click();
  await button('Done').click();
  await expect(page.getByRole('region', { name: 'Invitations' })).toContainText(email);

  const sam = await (await browser.newContext({ baseURL })).newPage();
  const tabs = sam.getByRole('navigation', { name: 'Sections' }).getByRole('link');
  const invitation = `/invite${new URL(await mail.linkFor(email)).hash}`;
  await sam.goto(invitation);
  await expect(sam.getByText('You are invited as an editor.')).toBeVisible();
  await sam.getByLabel('Your name').fill('Sam');
  await sam.getByLabel('Password', { exact: true }).fill('correct horse');
  await sam.getByLabel('Confirm password', { exact: true }).fill('correct horse');
  await sam.getByRole('button', { name: 'Join' }).click();
  await expect(sam).toHaveURL('/content');
  await expect(tabs).toHaveText([
    'Content',
    'Schedule',
    'Library',
    'Layouts',
    'Messages',
    'Calls',
    'Settings',
  ]);
  await sam.goto('/account/staff');
  await expect(sam).toHaveURL('/content');

  const { id } = await addProduct(owner);
  await sam.evaluate(
    (path) =>
      fetch(path, {
        method: 'PATCH',
        headers: { 'content-type': 'application/json' },
        body: '{"priceCents":400}',
      }),
    `/api/products/${id}`,
  );
  await openFromMore('History');
  await expect(page.getByRole('listitem').first()).toContainText(
    'Changed the price of “Pork pie” from $3.50 to $4.00.Sam · Editor',
  );

  await openFromMore('Staff');
  await button('Actions for Sam').click();
  await page.getByRole('menuitem', { name: 'Role and limits' }).click();
  await page.getByRole('radio', { name: 'Counter' }).check();
  await page.getByLabel('Shop', { exact: true }).selectOption('Market Street');
  await button('Save').click();
  await expect(page.getByRole('region', { name: 'People' })).toContainText(
    'Counter staff at Market Street',
  );

  await expect(sam).toHaveURL('/login');
  await sam.getByLabel('Email').fill(email);
  await sam.getByLabel('Password', { exact: true }).fill('correct horse');
  await sam.getByRole('button', { name: 'Sign in', exact: true }).click();
  await expect(sam).toHaveURL('/counter');
  await sam.goto('/account');
  await expect(tabs).toHaveText(['Counter', 'Sold out', 'Messages', 'Calls', 'Settings']);
  await expect(sam).toHaveURL('/settings');
  await expect(sam.getByRole('main').getByRole('button')).toHaveText([
    'Change email',
    'Change password',
  ]);

  await button('Actions for Sam').click();
  await page.getByRole('menuitem', { name: 'Remove' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Remove' }).click();
  await expect(page.getByText('It’s just you so far')).toBeVisible();
  await sam.goto(invitation);
  await expect(sam.getByRole('alert')).toContainText('already been used');
  await sam.context().close();
});

test('a session that has ended leads from Staff and History to sign-in, and back', async ({
  page,
  signedIn,
}) => {
  await page.goto('/account/staff');
  await expect(page.getByText('It’s just you so far')).toBeVisible();
  await signedIn.ok('POST', '/api/auth/logout');
  await page.getByRole('link', { name: 'History' }).click();
  await expect(page).toHaveURL('/login');
  await submitSignIn(page, signedIn);
  await expect(page).toHaveURL('/account/history');

  await expect(page.getByText('Nothing has changed yet')).toBeVisible();
  await page.context().clearCookies();
  await page.getByRole('link', { name: 'Staff' }).click();
  await expect(page).toHaveURL('/login');
});

test('signing out in one tab takes History away from another', async ({
  page,
  context,
  signedIn,
}) => {
  await signedIn.addAnnouncement({ title: 'Secret plan' });
  await page.goto('/account/history');
  await expect(page.getByText('Secret plan')).toBeVisible();

  const other = await context.newPage();
  await other.goto('/client');
  await other.getByRole('button', { name: 'Sign out' }).click();
  await expect(page).toHaveURL('/login');
  await expect(page.getByText('Secret plan')).toBeHidden();
});
