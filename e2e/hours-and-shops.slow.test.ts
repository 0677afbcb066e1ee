import { addShop } from '#server/testing/screens.ts';
import { addProduct } from '#server/testing/shop.ts';
import { expectAccessible } from './support/axe.ts';
import { expect, test } from './support/test.ts';

test.use({ viewport: { width: 390, height: 844 }, locale: 'en-GB' });

const button = (within, name) => within.getByRole('button', { name, exact: true });

test('a group is given hours, and a product is left out of a shop, on a phone', async ({
  page,
  signedIn: owner,
}) => {
  const wrap = await addProduct(owner, { name: 'Wrap', group: 'Lunch' });
  const stall = await addShop(owner, { name: 'Stall' });
  const catalogue = () => owner.ok('GET', '/api/catalogue');
  const form = page.getByRole('dialog', { name: 'Hours for Lunch' });
  async function openHours() {
    await button(page, 'More for Lunch').click();
    await page.getByRole('menuitem', { name: 'Set hours' }).click();
  }
  await page.goto('/catalogue');

  await openHours();
  await form.getByLabel('At set hours').check();
  await form.getByLabel('Time', { exact: true }).fill('');
  await button(form, 'Save').click();
  await expect(form.getByRole('alert')).toContainText('choose the time');
  await form.getByLabel('Time', { exact: true }).fill('11:00');
  await form.getByLabel('Until (optional)').fill('14:30');
  for (const day of ['Saturday', 'Sunday']) await form.getByLabel(day).uncheck();
  await expectAccessible(page);
  await button(form, 'Save').dblclick();
  const hours = page.getByText('Weekdays 11:00 to 14:30', { exact: true });
  await expect(hours).toBeVisible();
  expect((await catalogue()).groupHours[wrap.groupId]).toMatchObject({ weekdays: [1, 2, 3, 4, 5] });

  await openHours();
  await expect(form.getByLabel('Until (optional)')).toHaveValue('14:30');
  await form.getByLabel('At all times').check();
  await expect(form).not.toContainText('Someone else');
  const theirs = { scheduledTime: '12:00', scheduledEndTime: '15:00' };
  await owner.ok('POST', '/api/catalogue/group-hours', { group: 'Lunch', hours: theirs });
  await expect(form).toContainText('saved other hours: Every day 12:00 to 15:00.');
  await owner.ok('POST', '/api/catalogue/rename-group', { from: 'Lunch', to: 'Noon' });
  await button(page.getByRole('dialog', { name: 'Hours for Noon' }), 'Save').click();
  await expect(page.getByText('12:00 to 15:00')).toHaveCount(0);
  expect(await catalogue()).not.toHaveProperty('groupHours');

  const shop = page.getByRole('combobox', { name: 'Shop' });
  const sold = async () => (await owner.ok('GET', `/api/shops/${stall.id}/menu`)).products.length;
  await shop.selectOption('Stall');
  await button(page, 'Leave Wrap out of this shop').click();
  await expect(page.getByText('Not sold in this shop.')).toBeVisible();
  await expectAccessible(page);
  await expect.poll(sold).toBe(0);
  await shop.selectOption('All shops');
  await expect(page.getByText('Not sold in Stall.')).toBeVisible();
  await shop.selectOption('Stall');
  await button(page, 'Leave Wrap out of this shop').click();
  await expect.poll(sold).toBe(1);
});
