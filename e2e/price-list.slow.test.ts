import { readFile } from 'node:fs/promises';
import { fileForm } from '#server/testing/client.ts';
import { addBoard, addProduct } from '#server/testing/shop.ts';
import { CATALOGUE_PATH } from '#shared/protocol/pages.ts';
import { expectAccessible } from './support/axe.ts';
import { expect, fixturePath, test } from './support/test.ts';

test.use({ viewport: { width: 390, height: 844 }, locale: 'en-GB' });

test('a butcher imports her list in euros, edits an export, and imports that', async ({
  page,
  signedIn,
}) => {
  const dialog = page.getByRole('dialog', { name: 'Import price list' });
  const open = () => page.getByRole('button', { name: 'Import price list' }).click();
  const confirm = () => dialog.getByRole('button', { name: 'Confirm import' }).click();
  const list = (name) => dialog.getByRole('list', { name });
  const choose = (content, name = 'list.csv') =>
    dialog
      .getByLabel('Price list file')
      .setInputFiles({ name, mimeType: 'text/csv', buffer: Buffer.from(content) });
  async function download(name) {
    const [file] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('link', { name }).click(),
    ]);
    return readFile(await file.path(), 'utf8');
  }

  await page.goto(CATALOGUE_PATH);
  await open();
  const sample = await download('Download a sample file');
  await choose('PK', 'prices.ods');
  await expect(dialog.getByRole('alert')).toContainText('CSV UTF-8');
  await choose(sample);
  await expect(dialog.getByRole('alert')).toContainText('names no currency');
  await expect(list('Added')).toContainText('£42.90 per kg');
  await dialog.getByLabel('Currency').selectOption('CHF');
  await expect(list('Added')).toContainText(/CHF\s42.90 per kg/);

  await choose(await readFile(fixturePath('price-list.csv')));
  await expect(list('Added')).toContainText('€42.90 per kg');
  await expect(dialog).toContainText('Columns ignored: SUPPLIER');
  await confirm();
  await expect(page.getByText('Price list imported: 10 added.')).toBeVisible();

  const edited = (await download('Export CSV')).replace('42.90', '44').replace(/"Roast.*/, '');
  await open();
  await choose(edited.replace('38.50', 'ask'));
  await expect(list('Errors')).toContainText('Row 3“ask” is not a price.');
  await expect(list('Changed')).toContainText('€42.90 per kg → €44.00 per kg');
  await expectAccessible(page);

  await choose(edited);
  await dialog.getByRole('checkbox', { name: 'Remove the 1 product' }).click();
  await expect(list('Removed')).toHaveText('Roast chicken');
  const [ribeye] = await signedIn.ok('GET', '/api/products');
  await signedIn.ok('PATCH', `/api/products/${ribeye.id}`, { priceCents: 4300 });
  await confirm();
  await expect(dialog.getByRole('alert')).toContainText('nothing was imported');
  await expect(list('Changed')).toContainText('€43.00 per kg → €44.00 per kg');
  await confirm();
  await expect(page.getByText('Price list imported: 1 changed, 1 removed.')).toBeVisible();

  const products = await signedIn.ok('GET', '/api/products');
  expect(products).toHaveLength(9);
  expect(products[0]).toMatchObject({ name: 'Ribeye', unit: 'kg', priceCents: 4400 });
});

test('the preview asks about unclear rows, warns of lost allergens, and outlasts a lost reply', async ({
  page,
  signedIn: owner,
}) => {
  await addProduct(owner, { name: 'Liver', group: 'Lamb' });
  await addProduct(owner, { allergens: ['Gluten', 'Eggs'] });
  const rows = [
    'Name,Group,Price,Unit,Allergens',
    'Liver,Pork,4,,',
    'Pork pie,Pies,3.50,,eggs',
    'Kale,Greens,2,bunch,',
    'Eggs,Greens,3,tray,',
  ];
  const dialog = page.getByRole('dialog', { name: 'Import price list' });
  const confirm = dialog.getByRole('button', { name: 'Confirm import' });
  await page.goto(CATALOGUE_PATH);
  await page.getByRole('button', { name: 'Import price list' }).click();
  await dialog.getByLabel('Price list file').setInputFiles({
    name: 'list.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from(rows.join('\n')),
  });

  await expect(dialog.getByRole('button', { name: '3 questions to answer' })).toBeDisabled();
  await expect(dialog.getByRole('list', { name: 'Allergens removed' })).toContainText(
    'No longer lists: Gluten',
  );
  await expectAccessible(page);
  await dialog.getByLabel('No, add it').check();
  await dialog.getByLabel('One “bunch”').check();
  await dialog.getByRole('button', { name: 'Answer the rest like this' }).first().click();
  await expect(dialog.getByRole('list', { name: 'Added' })).toContainText('Eggs (tray)');

  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Keep editing' }).click();
  await page.route(
    '**/price-list/import?*',
    async (route) => {
      // Interception drops a form's file, so the same import is sent from here.
      const { pathname, search } = new URL(route.request().url());
      await owner.ok('POST', pathname + search, fileForm(rows.join('\n'), 'list.csv'));
      await route.abort();
    },
    { times: 1 },
  );
  await confirm.click();
  await expect(dialog.getByText('may or may not be imported')).toBeVisible();
  // A fault in the server leaves as much doubt, but a full disk does not.
  for (const [code, status, words] of [
    ['disk-full', 507, 'disk is full'],
    ['internal', 500, 'may or may not be imported'],
  ] as const) {
    const json = { error: { code } };
    await page.route('**/price-list/import?*', (route) => route.fulfill({ status, json }), {
      times: 1,
    });
    await confirm.press('Enter');
    await expect(dialog.getByText(words)).toBeVisible();
  }
  await confirm.click();
  await expect(page.getByText('Price list imported: 3 added, 1 changed.')).toBeVisible();
  expect(await owner.ok('GET', '/api/products')).toMatchObject([
    { name: 'Liver', group: 'Lamb', priceCents: 350 },
    { allergens: ['eggs'] },
    { name: 'Liver', group: 'Pork', priceCents: 400 },
    { name: 'Kale (bunch)' },
    { name: 'Eggs (tray)' },
  ]);
});

test('the preview says which menu board would lose products', async ({ page, signedIn: owner }) => {
  await addProduct(owner, { name: 'Ribeye', group: 'Beef' });
  await addProduct(owner);
  await addBoard(owner, { title: 'Beef counter', groups: ['Beef'] });
  const dialog = page.getByRole('dialog', { name: 'Import price list' });
  const boards = dialog.getByRole('list', { name: 'Menu boards that lose products' });
  await page.goto(CATALOGUE_PATH);
  await page.getByRole('button', { name: 'Import price list' }).click();
  await dialog.getByLabel('Price list file').setInputFiles({
    name: 'list.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from('Name,Price\nPork pie,4'),
  });

  const remove = dialog.getByRole('checkbox', { name: 'Remove the 1 product' });
  await expect(remove).toBeVisible();
  await expect(boards).toBeHidden();
  await remove.click();
  await expect(boards).toContainText('Beef counter');
  await expect(boards).toContainText('Loses 1 product, and will be empty.');
  await expectAccessible(page);
});
