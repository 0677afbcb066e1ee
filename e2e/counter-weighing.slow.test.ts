import { NOON_ZONE } from '#server/testing/noon-zone.ts';
import { openDeli } from './support/deli.ts';
import { tapEditorLink } from './support/editor-link.ts';
import { button } from './support/kiosk.ts';
import { expectUsable } from './support/page-checks.ts';
import { expect, test } from './support/test.ts';

test.use({
  businessZone: NOON_ZONE,
  reducedMotion: 'reduce',
  viewport: { width: 390, height: 844 },
});

test('staff weigh an order through a slip, a colleague, an outage and a lost reply', async ({
  page,
  signedIn: owner,
}) => {
  const order = await (await openDeli(owner)).place();
  const [path, steaks] = [`/api/orders/${order.id}`, order.lines[2].id];
  const link = await tapEditorLink(page);
  const card = page.getByRole('article', { name: 'order 1' });
  const dialog = page.getByRole('dialog');
  const field = dialog.getByRole('textbox', { name: 'Real weight' });
  await page.goto('/counter');

  await expect(card.getByRole('listitem')).toHaveText([
    /^1 × Latte\s*Oat milk\s*\$4\.50 each \$4\.50$/,
    /^2 × Latte\s*<b>Extra hot<\/b>\s*\$4\.00 each \$8\.00$/,
    /^2 × Ribeye\s*About 300 g each\s*3 cm thick\s*\$40\.00 \/ kg \$24\.00.*\$6\.00 saved/,
    /^1\.5 lb Ham\s*\$10\.00 \/ lb \$15\.00/,
  ]);
  await expect(card).toContainText(/Amira.*5% tax on \$39\.00 \$1\.95.*until weighed \$54\.70/);
  await expectUsable(page);

  await button(card, 'Weigh Order 1: Ribeye').click();
  await field.press('Enter');
  await expect(dialog.getByRole('alert')).toHaveText('Enter a weight from 10 g to 20 kg.');
  for (const key of '6500') await button(dialog, key).click();
  await button(dialog, 'Save weight').dblclick();
  await expect(dialog.getByRole('alert')).toHaveText('The order was for 600 g. Is this right?');
  await expectUsable(page);
  await field.fill('6501');
  for (const press of ['down', 'down', 'up']) await page.keyboard[press]('Enter');
  await expect(button(dialog, 'Yes, save 6.501 kg')).toBeVisible();
  await button(dialog, 'Delete the last figure').click();
  await expect(dialog.getByRole('status')).toHaveText(
    /650 g · \$26\.00\s*Estimated total \$56\.80/,
  );

  await owner.ok('PATCH', `${path}/lines/${steaks}`, { weighed: 610 });
  await owner.ok('PATCH', path, { from: 'new', status: 'ready' });
  await expect(page.getByRole('region', { name: 'Ready' })).toContainText('Weighed: 610 g');
  await link.cut();
  await field.press('Enter');
  await expect(dialog.getByRole('alert').first()).toHaveText(/610 g has just been saved/);
  link.mend();
  await button(dialog, 'Yes, save 650 g').click();
  await expect(card).toContainText('Weighed: 650 g');

  await button(card, 'Mark order 1 collected').click();
  await expect(page.getByText('Order 1 was not weighed')).toBeVisible();
  await button(page, 'Weigh').click();
  await field.fill('1,62');
  await expect(dialog.getByRole('status')).toHaveText(/1\.62 lb · \$16\.20\s*Total \$58\.06/);
  await page.route('**/lines/*', (route) => route.abort(), { times: 1 });
  await field.press('Enter');
  await expect(dialog.getByRole('alert')).toBeVisible();
  await expect(field).toHaveValue('1,62');
  // It had arrived after all.
  await owner.ok('PATCH', `${path}/lines/${order.lines[3].id}`, { weighed: 162 });
  await expect(dialog).toHaveCount(0);

  await expect(page.getByRole('region', { name: 'Recently finished' })).toContainText('Collected');
  await button(page, 'More for order 1').click();
  await page.getByRole('menuitem', { name: 'Weigh line 3: Ribeye' }).click();
  await field.fill('0.6');
  await field.press('Enter');
  await expect(dialog).toHaveCount(0);
  expect((await owner.ok('GET', '/api/orders')).orders).toMatchObject([
    { status: 'collected', isEstimate: false, totalCents: 5596 },
  ]);
});
