import { addShop } from '#server/testing/screens.ts';
import { addOptionSet, addProduct, firstShop } from '#server/testing/shop.ts';
import { addStaff } from '#server/testing/staff.ts';
import { expectAccessible } from './support/axe.ts';
import { loseNextReply } from './support/lost-reply.ts';
import { expect, signIn, test } from './support/test.ts';

test.use({ viewport: { width: 390, height: 844 }, locale: 'en-GB' });

const button = (within, name) => within.getByRole('button', { name, exact: true });
const field = (within, name) => within.getByRole('textbox', { name, exact: true });
const group = (within, name) => within.getByRole('group', { name, exact: true });
const dialog = (page, name) => page.getByRole('dialog', { name });
const expectStored = (owner, expected) =>
  expect.poll(() => owner.ok('GET', '/api/catalogue')).toMatchObject(expected);

test('a café sets up its milk on a phone, beside a colleague', async ({
  page,
  signedIn: owner,
}) => {
  for (const name of ['Latte', 'Mocha']) await addProduct(owner, { name, group: 'Coffee' });
  await addProduct(owner);
  await page.goto('/catalogue');
  await page.getByRole('link', { name: 'Choices' }).click();
  await button(page, 'Milk').click();

  const form = page.getByRole('dialog');
  await field(group(form, 'Choice 2'), 'Surcharge').fill('+0,50');
  await button(form, 'Remove Almond milk').click();
  await expectAccessible(page);
  await button(form, 'Add set').dblclick();
  await dialog(page, 'Which products have Milk?').getByLabel('All of Coffee').check();
  await expectAccessible(page);
  await button(form, 'Save').click();
  await expect(page.getByText('Used by Latte and Mocha.')).toBeVisible();
  await expectAccessible(page);

  const [{ id, choices, hasPriceColumns }, ...others] = await owner.ok('GET', '/api/option-sets');
  expect([hasPriceColumns, others]).toEqual([false, []]);
  expect(choices).toMatchObject([
    { name: 'Whole milk', isDefault: true, allergenCodes: ['milk'] },
    { name: 'Oat milk', priceCents: 50 },
    { name: 'Soya milk' },
  ]);
  const ids = choices.map((choice) => ({ id: choice.id }));

  await test.step('both people’s changes are kept, also when a reply is lost', async () => {
    await button(page, 'Edit Milk').click();
    await field(group(form, 'Choice 3'), 'Surcharge').fill('0.40');
    await button(form, 'Add a choice').click();
    await page.keyboard.type('Rice milk');
    await owner.ok('PATCH', `/api/option-sets/${id}`, {
      choices: [ids[0], { ...ids[1], priceCents: 60 }, ids[2]],
    });
    await expect(form.getByRole('alert')).toContainText('“Oat milk”: +$0.60');
    await loseNextReply(page, '/api/option-sets/*', 200);
    await button(form, 'Save').click();
    await expect(form.getByRole('alert').first()).toContainText('“Rice milk”');
    await button(form, 'Save').click();
    await expect(form).toBeHidden();
    const prices = [0, 60, 40, 0].map((priceCents) => ({ priceCents }));
    await expectStored(owner, { optionSets: [{ choices: prices }] });
  });

  await test.step('a mark that waits outlasts a change of tab', async () => {
    await page.route('**/sold-out', (route) => route.abort());
    await button(page, 'Oat milk (Milk) sold out').click();
    await page.getByRole('link', { name: 'Products' }).click();
    await expect(page.getByText('Choices: Milk')).toHaveCount(2);
    await page.unroute('**/sold-out');
    await expectStored(owner, { optionSets: [{ choices: [{}, { soldOut: true }, {}, {}] }] });
  });

  await page.goBack();
  await button(page, 'Edit Milk').click();
  await button(page, 'Remove set').click();
  await expect(dialog(page, 'Remove Milk?')).toContainText(/Latte and Mocha.*Milk, Gluten, Soya/);
  await button(page, 'Remove').click();
  await expect(page.getByRole('heading', { name: 'No choices yet' })).toBeVisible();
});

test('a product is given sizes, a piece’s weight and a tax rate in its form', async ({
  page,
  signedIn: owner,
}) => {
  const tax = { isAdded: true, standardPercent: 8.875, reducedPercent: 4 };
  await owner.ok('PATCH', `/api/shops/${(await firstShop(owner)).id}`, { tax });
  await addOptionSet(owner);
  await addProduct(owner, { name: 'Latte', priceCents: 300 });
  await addProduct(owner, { name: 'Ribeye', unit: 'kg', pieceWeight: 300 });
  await page.goto('/catalogue');
  const form = dialog(page, 'Edit product');

  await button(page, 'Edit Latte').click();
  await button(form, 'New set').click();
  await button(page, 'Size').click();
  await expect(page.getByLabel('Show as price columns on boards')).toBeChecked();
  await button(page, 'Add set').click();
  await field(form, 'Small').fill('3.20');
  await field(form, 'Medium').fill('3.70');
  await field(form, 'Large').fill('4.10');
  await expect(field(form, 'Price (USD)')).toHaveValue('3.20');
  await expect(field(form, 'Price (USD)')).toHaveAccessibleDescription('Before tax');
  await field(form, 'Price (USD)').fill('3.30');
  await expect(field(form, 'Large')).toHaveValue('4.20');
  await button(form, 'Add Milk').click();
  await form.getByText('Surcharges as in the set').click();
  await field(form, 'Oat').fill('0');
  await expectAccessible(page);
  await button(form, 'Save').click();
  await expect(page.getByText('Choices: Size, Milk')).toBeVisible();
  const [{ priceCents, surcharges }] = await owner.ok('GET', '/api/products');
  expect([priceCents, ...Object.values(surcharges)]).toEqual([330, 50, 90, 0]);

  await button(page, 'Edit Ribeye').click();
  await expect(group(form, 'Sold').getByRole('radio').nth(1)).toHaveAccessibleName('per lb');
  await form.getByLabel('per lb').check();
  await form.getByLabel('per kg').check();
  await expect(field(form, 'One piece weighs about (g)')).toHaveValue('300');
  await form.getByLabel('per lb').check();
  await expect(form).toContainText('The price is not converted.');
  await expect(form).toContainText('Sold by the piece, about 0.66 lb each.');
  await field(form, 'One piece weighs about (lb)').fill('.75');
  await form.getByLabel('Reduced').check();
  await expect(form).toContainText('That is 4%.');
  await button(form, 'Save').click();
  await expect(page.getByText('About 0.75 lb a piece · Reduced tax')).toBeVisible();

  await test.step('pounds stay first in another currency, once something is sold by them', async () => {
    await owner.ok('PATCH', '/api/catalogue', { currency: { code: 'GBP', locale: 'en-GB' } });
    await button(page, 'Edit Latte').click();
    await expect(field(form, 'Price (GBP)')).toBeVisible();
    await expect(group(form, 'Sold').getByRole('radio').nth(1)).toHaveAccessibleName('per lb');
  });

  await test.step('a shop’s own price shows what each size then costs', async () => {
    await page.goto(`/catalogue?shop=${(await addShop(owner)).id}`);
    await button(page, 'Edit Latte').click();
    await field(form, 'Price (GBP)').fill('4');
    await expect(form).toContainText('Small: £4.00 · Medium: £4.50 · Large: £4.90');
  });
});

test('counter staff mark a choice, and are told when that stops its products', async ({
  page,
  owner,
  baseURL,
}) => {
  const [milk, { id: shopId }] = [await addOptionSet(owner), await firstShop(owner)];
  await addProduct(owner, { name: 'Latte', optionSetIds: [milk.id] });
  await signIn(page.context(), await addStaff(owner, 'counter', shopId), baseURL);
  await page.goto('/counter/sold-out');
  await page.getByRole('searchbox').fill('oat');
  await button(page, 'Oat (Milk) sold out').click();
  await expect(page.getByRole('alert')).toContainText('counts as sold out');
  await page.getByRole('searchbox').clear();
  await expect(button(page, 'Latte sold out')).toHaveAccessibleDescription('No choice left');
  const overrides = [{ shopId, soldOut: true }];
  await expectStored(owner, { optionSets: [{ choices: [{ soldOut: false, overrides }] }] });
});
