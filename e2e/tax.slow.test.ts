import { NOON_ZONE } from '#server/testing/noon-zone.ts';
import { addKiosk, addProduct, firstShop } from '#server/testing/shop.ts';
import { expectUsable } from './support/page-checks.ts';
import { expect, test } from './support/test.ts';

test.use({ businessZone: NOON_ZONE, viewport: { width: 390, height: 844 } });

test('an owner sets up tax, and reads it in Sales beside offers and choices', async ({
  page,
  signedIn,
}) => {
  const choices = [{ name: 'Small' }, { name: '<b>Large</b>', priceCents: 50 }];
  const size = await signedIn.ok('POST', '/api/option-sets', {
    name: 'Size',
    min: 1,
    max: 1,
    choices,
  });
  const juice = await addProduct(signedIn, {
    name: 'Juice',
    priceCents: 300,
    optionSetIds: [size.id],
  });
  const ham = await addProduct(signedIn, {
    name: 'Ham',
    unit: 'lb',
    priceCents: 1499,
    taxRate: 'reduced',
  });
  await signedIn.ok('POST', '/api/offers', { productIds: [juice.id], count: 2, priceCents: 500 });
  const dialog = page.getByRole('dialog');
  const save = () => dialog.getByRole('button', { name: 'Save' }).click();

  await page.goto('/settings');
  await page.getByRole('button', { name: 'Set up tax' }).click();
  await dialog.getByRole('radio', { name: 'Included' }).check();
  await dialog.getByLabel('Standard rate').fill('8,875 %');
  await expect(dialog).toContainText('At 8.875%, a price of $10.00 is $9.18 plus $0.82 tax.');
  await dialog.getByRole('radio', { name: 'Added' }).check();
  await dialog.getByLabel('Reduced rate').fill('40');
  await save();
  await expect(dialog.getByRole('alert')).toHaveText(/^The reduced rate cannot be higher/);
  await dialog.getByLabel('Reduced rate').fill('4');
  await expect(dialog).toContainText('At 4%, a price of $10.00 plus $0.40 tax comes to $10.40.');
  await expectUsable(page);
  await save();
  const panel = (name) => page.getByRole('region', { name, exact: true });
  await expect(panel('Tax')).toContainText('8.875% and 4%, added to prices');

  const { body: order } = await (
    await addKiosk(signedIn)
  ).order([
    { productId: juice.id, quantity: 3, choiceIds: [size.choices[1].id] },
    { productId: ham.id, quantity: 100 },
  ]);
  await page.goto('/insights/sales');
  await expect(panel('Tax').getByRole('row', { name: '4%' })).toContainText('Estimated');
  await signedIn.ok('PATCH', `/api/orders/${order.id}/lines/${order.lines[1].id}`, {
    weighed: 115,
  });
  await page.getByRole('button', { name: 'Refresh' }).click();
  await expect(panel('Tax').locator('tbody tr')).toHaveText([
    '8.875%$9.50$0.84$10.34',
    '4%$17.24$0.69$17.93',
    'Total$26.74$1.53$28.27',
  ]);
  await expect(panel('Best sellers')).toContainText('1.15 lb · $17.24');
  await expect(panel('Offers').locator('tbody tr')).toHaveText(
    'Juice 2 for $5.00 · 2 pieces1$6.00$1.00',
  );
  await expect(panel('Choices').getByRole('listitem')).toHaveText('<b>Large</b> 3');
  await expectUsable(page);

  await page.goto('/screens');
  await page.getByRole('button', { name: 'Actions for the shop' }).click();
  await page.getByRole('menuitem', { name: 'Edit shop and hours' }).click();
  await expect(dialog.getByLabel('Standard rate')).toHaveValue('8.875');
  await dialog.getByRole('radio', { name: 'None' }).check();
  await save();
  await expect(dialog).toBeHidden();
  expect((await firstShop(signedIn)).tax).toBeNull();
});
