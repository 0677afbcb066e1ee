import { NOON_ZONE } from '#server/testing/noon-zone.ts';
import { addBoard, addProduct } from '#server/testing/shop.ts';
import { beginOrder, button, orderNumber } from './support/kiosk.ts';
import { openLink } from './support/paired-tv.ts';
import { onAir } from './support/player.ts';
import { expect, test } from './support/test.ts';
import { readTicket, watchPrinting } from './support/tickets.ts';

// It is between 12:00 and 13:00 there, so this café's morning is long and its lunch late.
test.use({ businessZone: NOON_ZONE, reducedMotion: 'reduce' });
const MORNING = ['07:00', '14:00'];
const LUNCH = ['14:00', '16:00'];

const field = (within, name) => within.getByRole('textbox', { name, exact: true });
const rows = (page) => page.getByRole('main').getByRole('listitem');

test('a café’s morning', async ({ page, context, browser, baseURL, signedIn: owner }) => {
  await addProduct(owner, { name: 'Latte', group: 'Coffee', priceCents: 400 });
  await addProduct(owner, { name: 'Mocha', group: 'Coffee', priceCents: 450 });
  await addProduct(owner, { name: 'Club sandwich', group: 'Lunch', priceCents: 900 });
  await addBoard(owner, { durationSeconds: 3600 });
  const printed = await watchPrinting(context);
  const [tv, kiosk] = [await browser.newPage({ baseURL }), await browser.newPage({ baseURL })];
  const form = page.getByRole('dialog');
  const onBoard = (name) => onAir(tv).locator('li', { hasText: name }).first();

  async function submit(label = 'Save') {
    await button(form, label).click();
    await expect(form).toBeHidden();
  }
  async function fillHours([from, until]) {
    await form.getByLabel('Time', { exact: true }).fill(from);
    await form.getByLabel('Until (optional)').fill(until);
  }
  async function giveToCoffee(surcharges) {
    for (const [place, price] of Object.entries(surcharges))
      await field(form.getByRole('group', { name: `Choice ${place}` }), 'Surcharge').fill(price);
    await button(form, 'Add set').click();
    await form.getByLabel('All of Coffee').check();
    await submit();
  }

  await openLink(tv, owner);
  await expect(onBoard('Club sandwich')).toContainText('$9.00');

  await test.step('the owner sets up sizes, milk, an offer, lunch and tax', async () => {
    await page.goto('/catalogue/choices');
    await button(page, 'Size').click();
    await giveToCoffee({ 2: '0.50', 3: '1.00' });
    await button(page, 'Add a set of choices').click();
    await button(form, 'Milk').click();
    await giveToCoffee({ 2: '0.60' });

    await page.getByRole('link', { name: 'Offers' }).click();
    await button(page, 'Add an offer').click();
    await form.getByLabel('Latte').check();
    await form.getByLabel('Percentage').check();
    await form.getByLabel('Percent off').fill('20');
    await form.getByLabel('Name').fill('Early bird');
    await form.getByLabel('Daily').check();
    await fillHours(MORNING);
    await submit('Add offer');

    await page.getByRole('link', { name: 'Products' }).click();
    await button(page, 'More for Lunch').click();
    await page.getByRole('menuitem', { name: 'Set hours' }).click();
    await form.getByLabel('At set hours').check();
    await fillHours(LUNCH);
    await submit();

    await page.getByRole('link', { name: 'Settings' }).click();
    await page.getByRole('button', { name: 'Set up tax' }).click();
    await form.getByRole('radio', { name: 'Added' }).check();
    await form.getByLabel('Standard rate').fill('8.875');
    await submit();
  });

  await test.step('the board follows, with a column for each size', async () => {
    await expect(onAir(tv)).toContainText(/Small\s*Medium\s*Large.*Tax is added/);
    await expect(onBoard('Latte').locator('del')).toHaveText(['$4.00', '$4.50', '$5.00']);
    await expect(onBoard('Latte').locator('b')).toHaveText(['$3.20', '$3.60', '$4.00']);
    await expect(onBoard('Mocha').locator('b')).toHaveText(['$4.50', '$5.00', '$5.50']);
    await expect(onAir(tv)).toContainText('Oat milk');
    await expect(onAir(tv)).not.toContainText('Club sandwich');
  });

  const choosing = kiosk.getByRole('dialog');
  await test.step('a customer orders two drinks, and is offered no lunch', async () => {
    await page.getByRole('link', { name: 'Counter' }).click();
    await beginOrder(kiosk, owner);
    await expect(rows(kiosk)).toHaveText([
      /^LatteWas \$4\.00, now from \$3\.20\s*Your choice: Size, MilkContains Milk$/,
      /^Mochafrom \$4\.50/,
    ]);
    await expect(kiosk.getByText(/Lunch|Club sandwich/)).toHaveCount(0);
    await button(kiosk, 'Add Latte').click();
    await choosing.getByLabel('Large').check();
    await choosing.getByLabel('Oat milk').check();
    // 4.00 + 1.00 + 0.60 = 5.60, and a fifth of that is 1.12.
    await expect(choosing).toContainText('Was $5.60, now $4.48 plus tax');
    await button(choosing, 'Add to cart').click();
    await button(kiosk, 'Add Mocha').click();
    await choosing.getByLabel('Note (optional)').fill('Extra hot');
    await button(choosing, 'Add to cart').click();
    await button(kiosk, 'Checkout').click();
    await kiosk.getByLabel('Your name (optional)').fill('Amira');
    // 4.48 + 4.50 = 8.98, of which 8.875% is 0.796975.
    const sums = 'Subtotal $8.98Tax 8.875% $0.80Total $9.78You save $1.12';
    await expect(kiosk.getByRole('main')).toContainText(sums);
    await button(kiosk, 'Confirm order').click();
    await expect(orderNumber(kiosk, 1)).toBeVisible();
    await expect(kiosk.getByRole('main')).toContainText(sums);
  });

  await test.step('the card and the ticket say which drink gets the oat milk', async () => {
    const card = page.getByRole('article', { name: 'order 1' });
    await expect(card.getByRole('listitem')).toHaveText([
      /^1 × Latte\s*Large\W*Oat milk\s*\$4\.48/,
      /^1 × Mocha\s*Small\W*Whole milk\s*Extra hot\s*\$4\.50/,
    ]);
    await expect(card).toContainText(/Amira.*\$0\.80.*\$9\.78/);
    await button(page, 'More for order 1').click();
    await page.getByRole('menuitem', { name: 'Print the counter’s ticket' }).click();
    await expect.poll(() => printed.length).toBe(1);
    expect(await readTicket(page, 'counter')).toMatch(
      /^1 Amira .*1 × Latte Large\W+Oat milk 1 × Mocha Small\W+Whole milk Extra hot/,
    );
    await button(card, 'Mark order 1 ready').click();
    await button(card, 'Mark order 1 collected').click();
  });

  await test.step('oat milk sells out while the next customer has it in their cart', async () => {
    await button(kiosk, 'Start a new order').click();
    await button(kiosk, 'Add Mocha').click();
    await expect(choosing.getByLabel('Note (optional)')).toHaveValue('');
    await choosing.getByLabel('Oat milk').check();
    await button(choosing, 'Add to cart').click();
    await page.getByRole('main').getByRole('link', { name: 'Sold out' }).click();
    await button(page, 'Oat milk (Milk) sold out').click();
    await expect(choosing).toContainText(
      'No longer available: Oat milk. This will leave your cart.',
    );
    await button(choosing, 'Update my cart').click();
    await button(kiosk, 'Add Mocha').click();
    await expect(choosing.getByLabel(/Oat milk.*Sold out/)).toBeDisabled();
    await expect(onAir(tv)).not.toContainText('Oat milk');
  });

  await test.step('Sales has the tax, and what the offer cost', async () => {
    await page.goto('/insights/sales');
    const table = (name) => page.getByRole('region', { name, exact: true }).locator('tbody tr');
    await expect(table('Tax').first()).toHaveText('8.875%$8.98$0.80$9.78');
    await expect(table('Offers')).toHaveText(/^Early bird.*\$4\.48\$1\.12$/);
  });
  await Promise.all([tv.close(), kiosk.close()]);
});
