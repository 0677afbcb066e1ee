import { readFile } from 'node:fs/promises';
import { NOON_ZONE } from '#server/testing/noon-zone.ts';
import { addShop } from '#server/testing/screens.ts';
import { addKiosk, addProduct, phoneAt, turnOnPhoneOrders } from '#server/testing/shop.ts';
import { expectUsable } from './support/page-checks.ts';
import { expect, test } from './support/test.ts';

test.use({ businessZone: NOON_ZONE });

test('an owner reads, narrows and exports what sold', async ({ page, signedIn }) => {
  const panel = (name) => page.getByRole('region', { name });
  await page.route('**/api/sales?*', (route) => route.fulfill({ status: 502 }), { times: 1 });
  await page.goto('/insights/sales');
  await expect(page.getByRole('alert')).toHaveText('The report could not be loaded.');
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(page.getByRole('heading', { name: 'No sales today' })).toBeVisible();

  const ribeye = await addProduct(signedIn, { name: 'Ribeye', unit: 'kg', priceCents: 4299 });
  const pie = await addProduct(signedIn, { name: '<b>Pie</b>' });
  const advert = await signedIn.addAnnouncement({ title: 'Steak night', productId: ribeye.id });
  const market = await addShop(signedIn);
  const pies = { productId: pie.id, quantity: 2 };
  await (await addKiosk(signedIn)).order([{ productId: ribeye.id, quantity: 600 }, pies]);
  await (await addKiosk(signedIn, { shopId: market.id })).order([pies]);

  await page.getByRole('radio', { name: 'This month' }).check();
  await expect(panel('Key figures')).toHaveText(/Orders2.*Takings\$39.79Estimated.*ticket\$19.90/);
  await expect(panel('Key figures')).not.toContainText('Time to ready');
  await expect(panel('Best sellers').getByRole('listitem')).toHaveText([
    '<b>Pie</b> 2 orders4 pieces · $14.00',
    'Ribeye 1 order600 g · about $25.79',
  ]);
  await expect(panel('Bought together').getByRole('listitem')).toHaveText('<b>Pie</b> + Ribeye 1');
  await expect(panel('Adverts beside sales')).toHaveText(/a comparison.*Steak night.*\$25.79/);
  await expect(page.getByRole('columnheader', { name: 'Plays' })).toBeHidden();
  await expect(panel('Kiosk and phone')).toBeHidden();

  const phone = phoneAt(signedIn.url, (await turnOnPhoneOrders(signedIn)).id);
  for (const advertId of [advert.id, undefined]) await phone.place([pies], { advertId });
  await page.reload();
  await expect(panel('Kiosk and phone').getByRole('listitem')).toHaveText([
    'Kiosk 2 orders50% · about $39.79',
    'Phone 2 orders50% · $14.00',
  ]);
  await expect(panel('Orders from codes')).toHaveText(/1 of 2 phone.*Steak night +1 order.*\$7.00/);
  await page.setViewportSize({ width: 390, height: 844 });
  await expectUsable(page);

  await page.getByRole('combobox', { name: 'Shop' }).selectOption({ label: market.name });
  await page.reload();
  await expect(page.getByRole('radio', { name: 'This month' })).toBeChecked();
  await expect(panel('Key figures')).toHaveText(/Orders1.*Takings\$7.00With tax/);
  await expect(panel('Bought together')).toBeHidden();
  await page.getByRole('button', { name: 'Export CSV' }).click();
  const downloading = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Products' }).click();
  const csv = await readFile(await (await downloading).path(), 'utf8');
  expect(csv).toContain('"<b>Pie</b>"');
  expect(csv).not.toContain('Ribeye');
});
