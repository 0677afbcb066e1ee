import { expectAccessible } from './support/axe.ts';
import { expect, test } from './support/test.ts';

const sample = (name) => `server/selling/catalogue/fixtures/${name}`;

test.use({ viewport: { width: 390, height: 844 }, locale: 'en-GB' });

test('a shopkeeper imports a workbook and her till’s exports, and names her columns once', async ({
  page,
  signedIn,
}) => {
  const dialog = page.getByRole('dialog', { name: 'Import price list' });
  const list = (name) => dialog.getByRole('list', { name, exact: true });
  const column = (heading) => list('Columns').getByLabel(heading, { exact: true });
  const choose = (file) => dialog.getByLabel('Price list file').setInputFiles(file);
  async function open(file) {
    await page.getByRole('button', { name: 'Import price list' }).click();
    await choose(file);
  }
  async function confirm(effect) {
    await dialog.getByRole('button', { name: 'Confirm import' }).click();
    await expect(page.getByText(`Price list imported: ${effect}.`)).toBeVisible();
  }

  await page.goto('/catalogue');
  await open(sample('workbook.xlsx'));
  await expect(list('Added')).toContainText('Mince£6.30 each');
  await expect(dialog.getByLabel('Headings')).toHaveValue('3');
  await choose(sample('till-sold-by-weight.csv'));
  await expect(column('Cost')).toHaveValue('ignore');
  await expect(dialog.getByRole('radio', { name: 'Per kg' })).toBeChecked();
  await dialog.getByRole('radio', { name: 'Per lb' }).check();
  await expect(list('Added')).toContainText('£42.90 per lb');
  await choose(sample('till-variations.csv'));
  await expect(list('Added')).toContainText('Size: Small £3.80 · Large £4.60');
  await expect(list('New sets of choices')).toContainText('Small · Large');
  await expectAccessible(page);
  await confirm('2 added');

  await open(sample('webshop-sale-price.csv'));
  await expect(list('Added')).toContainText('Offer: £3.00');
  await confirm('2 added, 1 offer');

  await open(sample('no-headings.csv'));
  await expect(list('Columns')).toContainText('Steak pie');
  await expect(dialog.getByRole('button', { name: 'Confirm import' })).toBeHidden();
  await expectAccessible(page);
  await column('Column 2').selectOption('Name');
  await column('Column 1').selectOption('Name');
  await expect(column('Column 2')).toHaveValue('ignore');
  await column('Column 2').selectOption('Price');
  await confirm('1 added');

  await page.reload();
  await open({ name: 'next.csv', mimeType: 'text/csv', buffer: Buffer.from('Ribeye,44.00') });
  await expect(dialog).toContainText('Read as you corrected them last time.');
  await confirm('1 changed');
  expect((await signedIn.ok('GET', '/api/products')).at(-1)).toMatchObject({ priceCents: 4400 });
});
