import { NOON_ZONE } from '#server/testing/noon-zone.ts';
import { addKiosk, addProduct, firstShop, markSoldOut } from '#server/testing/shop.ts';
import { beginOrder, button, confirmOrder, orderNumber, tab } from './support/kiosk.ts';
import { test } from './support/network.ts';
import { expectUsable } from './support/page-checks.ts';
import { addGroups, addLatte } from './support/real-menu.ts';
import { expect } from './support/test.ts';

const LINUX = 'Mozilla/5.0 (X11; Linux aarch64) AppleWebKit/537.36 Chrome/130.0.0.0 Safari/537.36';
test.use({ businessZone: NOON_ZONE, reducedMotion: 'reduce', hasTouch: true, userAgent: LINUX });

const HOUR_MS = 3_600_000;
const lastOrder = async (owner) => (await owner.ok('GET', '/api/orders')).orders[0];
const rows = (page) => page.getByRole('main').getByRole('listitem');
const keyboard = (page) => page.getByRole('region', { name: 'Keyboard' });
const changeShop = async (owner, changes) =>
  owner.ok('PATCH', `/api/shops/${(await firstShop(owner)).id}`, changes);

async function tapKeys(page, keys) {
  for (const key of keys) await button(keyboard(page), key).tap();
}

/** Keys share the screen's width, so only their height is held to it. */
async function expectTouchable(page) {
  await expectUsable(page);
  const sides = await page
    .locator('button:visible, input:visible')
    .evaluateAll((all: HTMLElement[]) =>
      all.flatMap((one) => [one.offsetHeight, one.closest('[data-keys]') ? 64 : one.offsetWidth]),
    );
  expect(Math.min(...sides)).toBeGreaterThanOrEqual(64);
}

test('at 390 px, touches alone find, choose, note and name an order among forty groups', async ({
  page,
  owner,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  const { milk } = await addLatte(owner);
  await addGroups(owner, 38);
  await addProduct(owner, { name: 'Crème brûlée', group: 'Sweets' });
  await beginOrder(page, owner);
  await expect(rows(page)).toHaveText([/^Latte\$6\.50\s*Your choice: Size, Milk, Extras$/]);
  await expect(button(page, 'Checkout')).toBeInViewport({ ratio: 1 });
  await button(page, 'All groups').tap();
  await button(page, 'Shelf 30').tap();
  await expect(tab(page, 'Shelf 30')).toBeInViewport();
  await expect(rows(page)).toHaveText([/Dish 30/]);

  const search = page.getByRole('searchbox');
  await search.tap();
  await expect(search).toHaveAttribute('inputmode', 'none');
  await tapKeys(page, ['b', 'r', 'u', 'k', 'Backspace', 'l']);
  await expect(rows(page)).toHaveText([/Crème brûlée/]);
  await expect(button(page, 'Checkout')).toBeInViewport({ ratio: 1 });
  await expectTouchable(page);
  await button(page, 'Add Crème brûlée').tap();
  await expect(keyboard(page)).toBeHidden();
  await tab(page, 'Coffee').tap();
  await expect(search).toHaveValue('');

  const dialog = page.getByRole('dialog', { name: 'Latte' });
  const price = dialog.getByRole('status').last();
  await button(page, 'Add Latte').tap();
  await expect(dialog.getByRole('radio', { name: 'Large +$1.50' })).toBeChecked();
  await expect(dialog.getByRole('radio', { name: 'Soya Sold out' })).toBeDisabled();
  await expect(price).toHaveText('$6.50');
  await button(dialog, 'Add to cart').tap();
  await expect(dialog.getByRole('alert')).toHaveText('Choose 1');
  await dialog.getByRole('radio', { name: 'Oat Contains Gluten +$0.60' }).check();
  const extras = dialog.getByRole('group', { name: 'Extras Optional, up to 2' });
  for (const name of ['Vanilla', 'Cinnamon']) await extras.getByLabel(name).check();
  await expect(extras.getByLabel('Caramel')).toBeDisabled();
  await expect(price).toHaveText('$7.60');
  await dialog.getByLabel('Note (optional)').tap();
  await tapKeys(page, 'Hot');
  await expect(dialog.getByLabel('Note (optional)')).toBeInViewport();
  await expectTouchable(page);
  await button(dialog, 'Add to cart').tap();

  // A second latte is a line of its own. Its milk sells out as it is being chosen.
  await button(page, 'Add Latte').tap();
  await dialog.getByLabel('Whole').check();
  const markWhole = (soldOut) =>
    owner.ok('POST', `/api/choices/${milk.choices[0].id}/sold-out`, { soldOut });
  await markWhole(true);
  await expect(dialog.getByRole('alert')).toContainText('No longer available: Whole.');
  await expect(dialog.getByLabel('Whole')).not.toBeChecked();
  await dialog.getByLabel('Oat').check();
  await button(dialog, 'Add to cart').tap();
  await markWhole(false);
  await button(page, 'Checkout').tap();
  await button(page, 'Edit Latte').last().tap();
  await dialog.getByLabel('Whole').check();
  await button(dialog, 'Save changes').tap();
  await expect(rows(page)).toHaveText([
    /Crème brûlée/,
    /Large, Oat, Vanilla, CinnamonHot.*\$7\.60/,
    /Large, Whole.*\$6\.50/,
  ]);
  const name = page.getByLabel('Your name (optional)');
  await name.tap();
  await tapKeys(page, ['Z', 'o', 'Figures and accents', 'ë', 'Done']);
  await expectTouchable(page);
  await button(page, 'Confirm order').tap();
  await expect(orderNumber(page, 1)).toBeVisible();
  expect(await lastOrder(owner)).toMatchObject({
    name: 'Zoë',
    totalCents: 1760,
    lines: [{}, { note: 'Hot', choices: { length: 4 } }, { choices: { length: 2 } }],
  });

  await button(page, 'Start a new order').tap();
  await search.fill('dish 7');
  await button(page, 'Add Dish 7').tap();
  await button(page, 'Checkout').tap();
  await expect(name).toHaveValue('');
  await name.fill('Max');
  await button(page, 'Remove one Dish 7').tap();
  await button(page, 'Back').tap();
  await expect(search).toHaveValue('');
  await page.setViewportSize({ width: 800, height: 480 });
  await tab(page, 'Shelf 1').tap();
  expect((await page.getByRole('tabpanel').boundingBox()).height).toBeGreaterThan(200);
  await button(page, 'Add Dish 1').tap();
  await button(page, 'Checkout').tap();
  await expect(name).toHaveValue('');
});

test('pounds, pieces, offers and added tax are charged as shown, and each change is put first', async ({
  page,
  owner,
}) => {
  const tax = { isAdded: true, standardPercent: 8.875 };
  await changeShop(owner, { tax });
  const meat = { group: 'Pies', unit: 'lb', taxRate: 'none' };
  const steak = await addProduct(owner, {
    ...meat,
    name: 'Steak',
    priceCents: 2000,
    pieceWeight: 75,
  });
  await addProduct(owner, { ...meat, name: 'Mince', priceCents: 1499 });
  const pie = await addProduct(owner);
  await owner.ok('POST', '/api/offers', { productIds: [steak.id], percentOff: 10 });
  const deal = { productIds: [pie.id], count: 2, priceCents: 600 };
  const { id: dealId } = await owner.ok('POST', '/api/offers', deal);
  await beginOrder(page, owner);
  await expect(page.getByText('Tax is added to these prices.')).toBeVisible();
  await expect(page.getByRole('searchbox')).toHaveCount(0);
  await expect(rows(page)).toHaveText([
    /Was \$20\.00, now \$18\.00 \/ lb\s+about 0\.75 lb each/,
    /\$14\.99 \/ lb/,
    /\$3\.50 2 for \$6\.00/,
  ]);
  await button(page, 'Add Steak').tap();
  await button(page, 'One more').tap();
  await expect(page.getByRole('dialog').getByRole('status')).toHaveText([
    '2 pieces about 0.75 lb each',
    'Was $30.00, now about $27.00',
  ]);
  await button(page, 'Add to cart').tap();
  await button(page, 'Add Mince').tap();
  await button(page, 'Add 1 lb').tap();
  await button(page, 'Add Pork pie').dblclick();
  await button(page, 'Checkout').tap();
  await expect(rows(page).last()).toContainText('2 for $6.00: you save $1.00');
  await expect(page.getByRole('main')).toContainText(
    'Subtotal $47.99Tax 8.875% $0.53Estimated total $48.52You save $4.00',
  );
  await expectTouchable(page);

  const changes = page.getByRole('dialog', { name: 'Your order has changed' });
  await owner.ok('DELETE', `/api/offers/${dealId}`);
  await changeShop(owner, { tax: { ...tax, standardPercent: 10 } });
  await expect(changes.getByRole('listitem')).toHaveText([
    'Pork pie Was $6.00, now $7.00',
    'The tax on your order has changed.',
  ]);
  await expect(changes).toContainText('Was about $48.52, now about $49.69');
  await button(changes, 'Update my cart').tap();
  await button(page, 'Confirm order').tap();
  await expect(orderNumber(page, 1)).toBeVisible();
  await expect(page.getByRole('main')).toContainText('Estimated total $49.69');
  expect(await lastOrder(owner)).toMatchObject({
    totalCents: 4969,
    lines: [{ pieces: 2, quantity: 150 }, { quantity: 100, totalCents: 1499 }, {}],
  });
});

test('offers and hours switch by the server’s clock, with no connection', async ({
  page,
  owner,
  network,
}) => {
  await changeShop(owner, { timeZone: 'UTC' });
  const timeIn = (hours) => new Date(Date.now() + hours * HOUR_MS).toISOString().slice(11, 16);
  const daily = (from, until) => ({
    scheduleType: 'daily',
    scheduledTime: timeIn(from),
    scheduledEndTime: timeIn(until),
  });
  const pie = await addProduct(owner);
  await addProduct(owner, { name: 'Toast', group: 'Breakfast' });
  await addProduct(owner, { name: 'Soup', group: 'Lunch' });
  const setHours = (group, { scheduledTime, scheduledEndTime }) =>
    owner.ok('POST', '/api/catalogue/group-hours', {
      group,
      hours: { scheduledTime, scheduledEndTime },
    });
  await setHours('Breakfast', daily(-1, 1));
  await setHours('Lunch', daily(1, 4));
  await owner.ok('POST', '/api/offers', { productIds: [pie.id], priceCents: 300, ...daily(1, 4) });
  // By the device's own clock, it is lunchtime already.
  await page.clock.install({ time: Date.now() + 2 * HOUR_MS });
  await beginOrder(page, owner);
  await expect(page.getByRole('tab')).toHaveText(['Pies', 'Breakfast']);
  await button(page, 'Add Pork pie').tap();
  await tab(page, 'Pies').press('ArrowDown');
  await button(page, 'Add Toast').tap();

  network.fail();
  await expect(page.getByText('This kiosk is offline')).toBeVisible();
  await page.clock.fastForward(HOUR_MS);
  await button(page, 'Keep ordering').dispatchEvent('click');
  const changes = page.getByRole('dialog', { name: 'Your order has changed' });
  await expect(changes.getByRole('listitem')).toHaveText([
    'Pork pie Was $3.50, now $3.00',
    /^Toast No longer on sale/,
  ]);
  await button(changes, 'Update my cart').tap();
  await expect(page.getByRole('tab')).toHaveText(['Pies', 'Lunch']);
  await expect(rows(page)).toHaveText([/Was \$3\.50, now \$3\.00/]);
});

test.describe('on a tablet', () => {
  test.use({ userAgent: LINUX.replace('X11; Linux aarch64', 'Linux; Android 14') });

  test('its own keyboard is used, and one suggestion keeps its place', async ({ page, owner }) => {
    await page.setViewportSize({ width: 800, height: 1280 });
    const add = (name) => addProduct(owner, { name });
    const [pie, peas, tea] = [await add('Pork pie'), await add('Peas'), await add('Tea')];
    const earlier = await addKiosk(owner);
    for (let count = 0; count < 20; count++) {
      const bought = count < 8 ? [pie, peas] : [tea];
      await earlier.order(bought.map(({ id }) => ({ productId: id, quantity: 1 })));
    }
    await beginOrder(page, owner);
    await button(page, 'Add Pork pie').tap();
    await button(page, 'Checkout').tap();
    const name = page.getByLabel('Your name (optional)');
    await name.tap();
    await expect(name).not.toHaveAttribute('inputmode');
    await expect(keyboard(page)).toHaveCount(0);

    const suggestion = page.getByRole('region', { name: 'Often bought with this' });
    const addPeas = button(suggestion, 'Add Peas');
    const place = await addPeas.boundingBox();
    await addPeas.tap();
    await expect(page.getByRole('contentinfo')).toContainText('2 items $7.00');
    expect(await addPeas.boundingBox()).toEqual(place);
    await expectTouchable(page);

    await button(suggestion, 'Remove one Peas').tap();
    await markSoldOut(owner, (await firstShop(owner)).id, peas.id);
    await expect(suggestion).toBeHidden();
    await button(page, 'Back').tap();
    await confirmOrder(page);
    await expect(orderNumber(page, 21)).toBeVisible();
  });
});
