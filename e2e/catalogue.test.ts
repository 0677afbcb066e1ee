import { addProduct, firstShop, markSoldOut, turnOnPhoneOrders } from '#server/testing/shop.ts';
import { expectAccessible } from './support/axe.ts';
import { expect, fixturePath, test } from './support/test.ts';

test.use({ viewport: { width: 390, height: 844 }, locale: 'en-GB' });

const button = (within, name) => within.getByRole('button', { name, exact: true });
const field = (within, name) => within.getByRole('textbox', { name, exact: true });
const expectStored = (owner, expected) =>
  expect.poll(() => owner.ok('GET', '/api/catalogue')).toMatchObject(expected);

test('a first product is added, changed in its form and removed', async ({
  page,
  signedIn: owner,
}) => {
  await page.goto('/catalogue');
  await expect(page.getByRole('combobox', { name: 'Currency' })).toHaveValue('GBP');
  await button(page, 'Continue').click();
  await button(page, 'Add your first product').click();

  const form = page.getByRole('dialog');
  await field(form, 'Name').fill('Ribeye');
  await form.getByLabel('Group').fill('Beef');
  await form.getByLabel('Price').fill('$42');
  await button(form, 'Add product').click();
  await expect(form.getByRole('alert')).toContainText('your prices are in GBP');
  await form.getByLabel('Price').fill('£42,50');
  await form.getByLabel('per kg').check();
  await form.getByLabel('Mustard').check();
  await field(form, 'Other allergens').fill('Garlic, mustard,');
  await form.getByLabel('Image', { exact: true }).setInputFiles(fixturePath('plain.jpg'));
  await button(form, 'Add product').click();
  await expect(field(page, 'Price of Ribeye')).toHaveValue('42.50');
  const [ribeye] = await owner.ok('GET', '/api/products');
  expect(ribeye).toMatchObject({ unit: 'kg', allergens: ['Mustard', 'Garlic'] });
  expect(ribeye.image).toMatch(/^\/media\//);

  await test.step('the form keeps a colleague’s change to another field', async () => {
    await button(page, 'Edit Ribeye').click();
    await owner.ok('PATCH', `/api/products/${ribeye.id}`, { priceCents: 1250 });
    await field(form, 'Description').fill('Dry aged');
    await expectAccessible(page);
    await button(form, 'Save').click();
    await expectStored(owner, { products: [{ description: 'Dry aged', priceCents: 1250 }] });
  });

  await test.step('days of notice are checked, marked in the row and cleared', async () => {
    const saveNotice = async (text) => {
      await field(form, 'Days of notice').fill(text);
      await button(form, 'Save').click();
    };
    await button(page, 'Edit Ribeye').click();
    await field(form, 'Days of notice').fill('3');
    await expect(form).toContainText('Phone orders are off');
    await saveNotice('3');
    await expect(page.getByText('Order 3 days ahead')).toBeVisible();
    await turnOnPhoneOrders(owner, { daysAhead: 2 });
    await button(page, 'Edit Ribeye').click();
    await expect(form).toContainText('do not go that far ahead');
    await saveNotice('a week');
    await expect(form.getByText('a whole number from 1 to 90')).toBeVisible();
    await saveNotice('2');
    await expect(page.getByText('Order 2 days ahead')).toBeVisible();
    await button(page, 'Edit Ribeye').click();
    await saveNotice('');
    await expect(page.getByText('Order 2 days ahead')).toBeHidden();
  });

  await button(page, 'Currency: GBP').click();
  await form.getByRole('combobox', { name: 'Currency' }).selectOption('JPY');
  await expect(form.getByRole('alert')).toContainText(/from £12\.50 to (JP)?¥13\./);
  await button(form, 'Round prices and save').click();
  await expect(field(page, 'Price of Ribeye')).toHaveValue('13');

  await button(page, 'Edit Ribeye').click();
  await button(page, 'Remove product').click();
  await button(page, 'Remove').click();
  await expect(page.getByRole('heading', { name: 'No products yet' })).toBeVisible();
});

test('rows are edited in place, for every shop or for one', async ({ page, signedIn: owner }) => {
  const pie = await addProduct(owner);
  await addProduct(owner, { name: 'Pâté en croûte' });
  await addProduct(owner, { name: 'Ribeye', group: 'Beef' });
  const market = await owner.ok('POST', '/api/shops', { name: 'Market' });
  const expectPie = (fields) => expectStored(owner, { products: [fields, {}, {}] });
  await page.goto('/catalogue');
  const price = field(page, 'Price of Pork pie');

  await test.step('a live change leaves what is being typed', async () => {
    await price.fill('4,2');
    await owner.ok('PATCH', `/api/products/${pie.id}`, { priceCents: 999 });
    await owner.ok('POST', '/api/catalogue/rename-group', { from: 'Pies', to: 'Baked' });
    await expect(page.getByRole('heading', { name: 'Baked' })).toBeVisible();
    await expect(price).toHaveValue('4,2');
    await page.keyboard.press('Enter');
    await expectPie({ priceCents: 420 });
  });

  await test.step('a bad price stays to be corrected, and a refused one is taken back', async () => {
    await price.fill('cheap');
    await price.blur();
    await expect(page.getByRole('alert')).toContainText('“cheap” is not a price');
    const refusal = { status: 507, json: { error: { code: 'disk-full' } } };
    await page.route('**/api/products/*', (route) => route.fulfill(refusal), { times: 1 });
    await price.fill('5');
    await price.blur();
    await expect(page.getByRole('alert')).toContainText('The change to Pork pie was not saved.');
    await expect(price).toHaveValue('4.20');
    await button(page, 'Dismiss').click();
  });

  await test.step('one shop has its own price and runs out', async () => {
    await page.getByRole('combobox', { name: 'Shop' }).selectOption('Market');
    await expect(page.getByText('for Market alone')).toBeVisible();
    await price.fill('3');
    await price.press('Enter');
    await button(page, 'Pork pie sold out').click();
    await expectPie({ overrides: [{ shopId: market.id, priceCents: 300, soldOut: true }] });
    await expectAccessible(page);
    await button(page, 'Back to $4.20 for Pork pie').click();
    await page.getByRole('combobox', { name: 'Shop' }).selectOption('All shops');
    await expect(page.getByText('Sold out in Market.', { exact: true })).toBeVisible();
    await button(page, 'Pork pie sold out').click();
    await expectPie({ priceCents: 420, soldOut: true, overrides: [] });
  });

  await test.step('groups are renamed, and they and their products put in order', async () => {
    async function dragToTop(action, name) {
      await button(page, 'More for Baked').click();
      await page.getByRole('menuitem', { name: action }).click();
      await button(page, `Move ${name}`).hover();
      await page.mouse.down();
      await page.mouse.move(100, 0, { steps: 3 });
      await expect(page.getByText('Position 1 of 2.')).toBeAttached();
      await page.mouse.up();
      await page.getByRole('dialog').press('Escape');
    }
    await dragToTop('Arrange groups', 'Beef');
    await dragToTop('Arrange products', 'Pâté en croûte');
    await button(page, 'More for Beef').click();
    await page.getByRole('menuitem', { name: 'Rename' }).click();
    await field(page, 'Name').fill('Steaks');
    await page.keyboard.press('Enter');
    await expectStored(owner, { groups: ['Steaks', 'Baked'], products: [{}, { id: pie.id }, {}] });
  });

  await page.getByRole('searchbox').fill('CROUTE baked');
  await expect(page.getByRole('textbox', { name: 'Name of' })).toHaveCount(1);
  await field(page, 'Name of Pâté en croûte').fill('Terrine');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: 'Nothing found' })).toBeVisible();
  await expectStored(owner, { products: [{ name: 'Terrine' }, {}, {}] });
});

test('one tap marks a product sold out in a shop', async ({ page, signedIn: owner }) => {
  const [pie, shop] = [await addProduct(owner), await firstShop(owner)];
  await page.goto('/counter/sold-out');
  await button(page, 'Pork pie sold out').click();
  await expectStored(owner, { products: [{ overrides: [{ shopId: shop.id, soldOut: true }] }] });
  await expect(page.getByText('1 of 1 sold out.')).toBeVisible();
  await expectAccessible(page);

  await markSoldOut(owner, shop.id, pie.id, false);
  await expect(button(page, 'Pork pie sold out')).toHaveAttribute('aria-pressed', 'false');
});

test('the form saves what it shows: one shop’s price, and a colleague’s allergens too', async ({
  page,
  signedIn: owner,
}) => {
  const pie = await addProduct(owner, { allergens: ['Gluten'] });
  const market = await owner.ok('POST', '/api/shops', { name: 'Market' });
  await owner.ok('PATCH', `/api/shops/${market.id}/products/${pie.id}`, { priceCents: 300 });
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto(`/catalogue?shop=${market.id}`);
  for (const name of ['Edit Pork pie', 'Pork pie sold out']) {
    await button(page, name).scrollIntoViewIfNeeded();
    await expect(button(page, name)).toBeInViewport({ ratio: 1 });
  }

  const form = page.getByRole('dialog');
  await button(page, 'Edit Pork pie').click();
  await expect(form.getByLabel('Price')).toHaveValue('3.00');
  await form.getByLabel('Price').fill('3.20');
  await form.getByLabel('Eggs').check();
  await field(form, 'May contain').fill('nuts');
  await owner.ok('PATCH', `/api/products/${pie.id}`, { allergens: ['Gluten', 'Milk'] });
  await expect(form.getByRole('alert')).toContainText('Allergens: Gluten, Milk');
  await button(form, 'Save').click();
  const allergens = ['Gluten', 'Eggs', 'Milk', 'May contain nuts'];
  const overrides = [{ shopId: market.id, priceCents: 320 }];
  await expectStored(owner, { products: [{ priceCents: 350, allergens, overrides }] });

  await test.step('a product that was removed meanwhile can be added again', async () => {
    await button(page, 'Edit Pork pie').click();
    await owner.ok('DELETE', `/api/products/${pie.id}`);
    await button(form, 'Add it again').click();
    await expectStored(owner, { products: [{ name: 'Pork pie' }] });
  });
});

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true });

  test('a double tap on Add product or Save marks nothing sold out', async ({
    page,
    signedIn: owner,
  }) => {
    for (let count = 1; count <= 12; count += 1) await addProduct(owner, { name: `Pie ${count}` });
    await page.clock.install();
    await page.goto('/catalogue');
    const form = page.getByRole('dialog');
    const presses = [];
    page.on('request', (request) => request.url().endsWith('/sold-out') && presses.push(request));

    async function doubleTap(name) {
      await button(form, name).scrollIntoViewIfNeeded();
      const target = await button(form, name).boundingBox();
      const beneath = button(page, 'Pie 9 sold out');
      const [x, y] = [target.x + target.width - 12, target.y + target.height / 2];
      await beneath.evaluate(
        (each, top) => scrollBy(0, each.getBoundingClientRect().top - top),
        y - 20,
      );
      const box = await beneath.boundingBox();
      expect([x > box.x, x < box.x + box.width, y > box.y, y < box.y + box.height]).not.toContain(
        false,
      );
      // The guard's pause must not run out while a busy machine gets round to the second tap.
      await page.clock.pauseAt(await page.evaluate(() => Date.now() + 5000));
      await page.touchscreen.tap(x, y);
      await expect(form).toBeHidden();
      await page.touchscreen.tap(x, y);
      await page.clock.resume();
    }

    await button(page, 'Add to Pies').tap();
    await field(form, 'Name').fill('Ham pie');
    await form.getByLabel('Price').fill('4');
    await doubleTap('Add product');
    await button(page, 'Edit Pie 1').tap();
    await form.getByLabel('Price').fill('5');
    await doubleTap('Save');

    const products = await owner.ok('GET', '/api/products');
    expect(products).toHaveLength(13);
    expect(products[0].priceCents).toBe(500);
    expect(presses).toEqual([]);
  });
});
