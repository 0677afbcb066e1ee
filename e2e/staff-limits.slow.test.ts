import { addFeed, addScreen, addShop } from '#server/testing/screens.ts';
import { addProduct } from '#server/testing/shop.ts';
import { addStaff } from '#server/testing/staff.ts';
import { expectUsable } from './support/page-checks.ts';
import { expect, signIn, test } from './support/test.ts';

const PHONE = { viewport: { width: 390, height: 800 }, reducedMotion: 'reduce' } as const;
const TOWNS = ['Bath', 'Derby', 'Hull', 'Leeds', 'Luton', 'Wells', 'York'];

const button = (page, name) => page.getByRole('button', { name, exact: true });
const tabsOf = (page) => page.getByRole('navigation', { name: 'Sections' }).getByRole('link');

async function pageOf(member, browser, baseURL) {
  const context = await browser.newContext({ baseURL, ...PHONE });
  await signIn(context, member, baseURL);
  const page = await context.newPage();
  await page.goto('/login');
  return page;
}

test('an owner limits an editor from a phone, and the editor’s open page follows', async ({
  signedIn: owner,
  page,
  browser,
  baseURL,
}) => {
  const feeds = [];
  for (const town of TOWNS) feeds.push(await addFeed(owner, `${town} news`));
  const leeds = await addShop(owner, { name: 'Leeds' });
  await addProduct(owner);
  await owner.addAnnouncement({ title: 'Head office only' });
  const sam = await pageOf(await addStaff(owner, 'editor'), browser, baseURL);
  await expect(sam.getByText('Head office only').first()).toBeVisible();

  await page.setViewportSize(PHONE.viewport);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  for (let count = 0; count < 11; count += 1)
    await owner.ok('POST', '/api/invitations', { role: 'editor' });
  await page.goto('/account/staff');
  await expect(page.getByRole('region', { name: 'Invitations' })).toBeVisible();
  await page.getByRole('searchbox').fill('sam');
  await expect(page.getByRole('region', { name: 'Invitations' })).toBeHidden();
  await button(page, 'Actions for Sam').click();
  await page.getByRole('menuitem', { name: 'Role and limits' }).click();
  await page.getByRole('radio', { name: 'Only what I choose' }).check();
  await page.getByRole('searchbox', { name: 'Search feeds' }).fill('lee');
  await page.keyboard.press('Enter');
  await page.getByRole('group', { name: 'Feeds' }).getByRole('checkbox').check();
  await page.getByRole('checkbox', { name: 'Leeds', exact: true }).check();
  await expectUsable(page);
  await button(page, 'Save').click();
  await expect(page.getByRole('region', { name: 'People' })).toContainText(
    'Feed: Leeds newsShop: Leeds',
  );

  await expect(button(sam, 'Add a feed')).toBeHidden();
  await expect(sam.getByRole('combobox')).toBeHidden();
  await expect(sam.getByText('Leeds news').first()).toBeVisible();
  await expect(sam.getByRole('main')).not.toContainText(/Head office only|York news/);

  await tabsOf(sam).getByText('Catalogue').click();
  await sam.getByLabel('Price of Pork pie').fill('4.20');
  await sam.keyboard.press('Enter');
  const buttons = sam.getByRole('main').getByRole('button');
  await expect(buttons).toHaveText(['Sold out', '', 'Back to $3.50']);
  await expect(buttons.nth(1)).toHaveAccessibleName('Leave Pork pie out of this shop');
  await expect
    .poll(async () => (await owner.ok('GET', '/api/products'))[0])
    .toMatchObject({ priceCents: 350, overrides: [{ shopId: leeds.id, priceCents: 420 }] });
  await expectUsable(sam);

  await owner.ok('DELETE', `/api/feeds/${feeds[TOWNS.indexOf('Leeds')].id}`);
  await owner.ok('DELETE', `/api/shops/${leeds.id}`);
  await expect(sam).toHaveURL('/content');
  await expect(sam.getByText('Ask the owner to give you a feed')).toBeVisible();
  await sam.context().close();
});

test('a manager lands on their shop’s screens, and ends only their own urgent message', async ({
  owner,
  browser,
  baseURL,
}) => {
  const { id: shopId } = await addShop(owner, { name: 'Leeds' });
  await addScreen(owner, { name: 'Boardroom' });
  await addScreen(owner, { name: 'Reception', shopId });
  await owner.ok('POST', '/api/takeovers', { title: 'Closed on Monday' });
  const manager = await addStaff(owner, 'manager', shopId);
  const page = await pageOf(manager, browser, baseURL);

  await expect(page).toHaveURL('/screens');
  await expect(button(page, 'Actions for Reception')).toBeVisible();
  await expect(page.getByRole('main')).not.toContainText(/Boardroom|Add a shop/);
  await expect(tabsOf(page)).toHaveText(['Screens', 'Insights', 'Messages', 'Calls', 'Settings']);

  await button(page, 'Urgent message').click();
  await page.getByRole('textbox', { name: 'Urgent message' }).fill('Lift out of order');
  await expect(page.getByRole('dialog')).toContainText('“Closed on Monday” is running');
  await button(page, 'Show it afterwards').click();
  await expect(page.getByText('For Leeds, until you end it')).toBeVisible();
  await expect(page.getByRole('button', { name: /^End the urgent message/ })).toHaveCount(1);
  await expectUsable(page);

  const limits = { feedIds: [(await addFeed(owner, 'Leeds news')).id] };
  await owner.ok('PATCH', `/api/staff/${manager.id}`, { role: 'manager', shopId, limits });
  await tabsOf(page).getByText('Content').click();
  await expect(page.getByText('Leeds news').first()).toBeVisible();
  await page.context().close();
});
