import { sendLogo, setBrand, twoInkLogo } from '#server/testing/logos.ts';
import { NOON_ZONE } from '#server/testing/noon-zone.ts';
import { addProduct, firstShop } from '#server/testing/shop.ts';
import { MAX_NOTE_LENGTH } from '#shared/catalogue/limits.ts';
import { openDeli } from './support/deli.ts';
import { tapEditorLink } from './support/editor-link.ts';
import { beginOrder, button, confirmOrder, orderNumber } from './support/kiosk.ts';
import { collectErrors, expectUsable } from './support/page-checks.ts';
import { expect, test } from './support/test.ts';
import { readTicket, watchPrinting } from './support/tickets.ts';

test.use({ businessZone: NOON_ZONE, reducedMotion: 'reduce' });

test('tickets are one 80 mm page with all of the order, however long and in any script', async ({
  page,
  context,
  signedIn: owner,
}) => {
  const { place, lines, shopPath } = await openDeli(owner);
  await owner.ok('PATCH', shopPath, { language: 'de' });
  await owner.ok('PATCH', `/api/products/${lines.ham.productId}`, {
    translations: { de: { name: 'Schinken' } },
  });
  const order = await place();
  await owner.ok('PATCH', `/api/orders/${order.id}/lines/${order.lines[3].id}`, { weighed: 162 });
  const names = ['شاورما دجاج', '北京烤鸭', 'Donaudampfschifffahrtskapitänsleberwurstaufschnitt'];
  const products = await Promise.all(
    names.map((name) => addProduct(owner, { name, priceCents: 999_999 })),
  );
  const notes = ['بدون بصل من فضلك ', '不要辣，多放葱。', 'W'];
  await place({
    name: 'W'.repeat(40),
    lines: Array.from({ length: 49 }, (_, index) => ({
      productId: products[index % 3].id,
      quantity: index + 10,
      note: ''.padEnd(MAX_NOTE_LENGTH, notes[index % 3]),
    })).concat(lines.steaks),
  });
  const printed = await watchPrinting(context);
  const errors = await collectErrors(page);
  await page.goto('/counter');

  async function print(number, action) {
    const count = printed.length;
    await button(page, `More for order ${number}`).press('Enter');
    await page.getByRole('menuitem', { name: action, exact: true }).click();
    await expect.poll(() => printed.length).toBe(count + 1);
  }
  const onPaper = (number, action) =>
    print(number, action).then(() => readTicket(page, `${number} ${action}`));

  const customers = await onPaper(1, 'Print the customer’s ticket');
  expect(customers).toContain(owner.businessName);
  expect(customers).toMatch(
    /Ihre Nummer 1 Amira .* 1 × Latte \$4\.50 Oat milk 2 × Latte \$8\.00 <b>Extra/,
  );
  expect(customers).toContain('Saturday: $6.00 gespart 1,62 lb Schinken $16.20 $10.00 / lb Netto');
  expect(customers).toMatch(/Netto \$52\.70 .*5 ?% MwSt\. auf \$40\.20 \$2\.01/);
  expect(customers).toContain('Summe (ca.) $55.96 Bitte bezahlen Sie an der Theke.');
  expect(customers).not.toMatch(/Vitrine|Nachdruck|Counter/i);
  expect(await page.title()).not.toContain('Vitrine');
  const counters = await onPaper(1, 'Print the counter’s ticket');
  expect(counters).toMatch(/^1 Amira .*2 × Ribeye 3 cm thick About 300 g each Real weight 1\.5 lb/);
  expect(counters).not.toContain('$');
  await print(1, 'Reprint the counter’s ticket');
  expect(printed.at(-1)).toBe(`Reprint ${printed.at(-2)}`);

  for (const [action, ending] of [
    ['Print the customer’s ticket', /3 cm thick.*kein Zahlungsbeleg\.$/],
    ['Print the counter’s ticket', /3 cm thick.*Real weight$/],
  ]) {
    const text = await onPaper(2, action);
    expect(text).toMatch(ending);
    expect(text.match(/×/g)).toHaveLength(50);
    expect(text.match(/烤/g)).toHaveLength(16);
    expect(text.match(/W/g).length).toBeGreaterThanOrEqual(40 + 16 * MAX_NOTE_LENGTH);
    expect(text).toMatch(/\p{Script=Arabic}/u);
  }
  await page.keyboard.press('Shift');
  await expect(page).toHaveTitle(/^Counter/);
  expect(errors).toEqual([]);
});

test('each ticket prints by itself once, through two tabs, an outage, a lost reply and a reload', async ({
  page,
  context,
  signedIn: owner,
}) => {
  const { place: placeOrder, lines } = await openDeli(owner);
  const place = (name) => placeOrder({ name, lines: [lines.latte] });
  const move = ({ id }, status) => owner.ok('PATCH', `/api/orders/${id}`, { from: 'new', status });
  const printed = await watchPrinting(context);
  const expectPrinted = (...names) =>
    expect.poll(() => printed.map((text) => /@(\w+)/.exec(text)[1])).toEqual(names);
  const link = await tapEditorLink(page);
  await page.goto('/counter');
  const [old, handedOver] = [await place('@old'), await place('@handed')];
  await expect(page.getByText('@handed')).toBeVisible();
  const other = await context.newPage();
  await other.goto('/counter');

  await button(page, 'Printing').click();
  for (const setting of await page.getByRole('switch').all()) await setting.press('Enter');
  await expectUsable(page);
  await page.keyboard.press('Escape');
  await expect(button(other, 'Printing is on')).toBeVisible();
  const first = await place('@first');
  await expectPrinted('first');
  await move(first, 'ready');
  await expectPrinted('first', 'first');
  expect(printed[1]).toContain('Please pay at the counter.');
  await other.close();

  printed.length = 0;
  await move(old, 'cancelled');
  await move(handedOver, 'collected');
  await expectPrinted('handed');
  expect(printed[0]).toContain('Please pay at the counter.');

  printed.length = 0;
  await link.cut();
  await place('@offline');
  await place('@too');
  link.mend();
  await expectPrinted('offline', 'too');

  // The server grants the claim, and the page is reloaded without having heard.
  const failed = page.waitForEvent('requestfailed', (request) =>
    request.url().endsWith('/tickets'),
  );
  await page.route(
    '**/tickets',
    async (route) => {
      const request = route.request();
      const headers = { 'idempotency-key': await request.headerValue('idempotency-key') };
      await owner.request('POST', new URL(request.url()).pathname, request.postDataJSON(), headers);
      await route.abort();
    },
    { times: 1 },
  );
  await place('@lost');
  await failed;
  await page.reload();
  await place('@last');
  await expectPrinted('offline', 'too', 'lost', 'last');
  expect(printed.join()).not.toContain('Reprint');
  await expect(page.getByRole('img', { name: 'Sent to the printer' })).toHaveCount(5);
});

test('a kiosk prints only once it is set to, in its customer’s language and with the logo', async ({
  page,
  context,
  signedIn: owner,
}) => {
  await owner.ok('PATCH', `/api/shops/${(await firstShop(owner)).id}`, { secondLanguage: 'fr' });
  await addProduct(owner, { translations: { fr: { name: 'Pâté en croûte' } } });
  await setBrand(owner, { color: '#8b1e2d', logo: (await sendLogo(owner, twoInkLogo())).body.url });
  const printed = await watchPrinting(context);
  const kiosk = await beginOrder(page, owner, { name: 'Door' });
  const app = await context.newPage();
  await app.goto('/screens');
  await button(app, 'Actions for Door').click();
  await app.getByRole('menuitem', { name: /^Edit/ }).click();
  await app.getByRole('radio', { name: 'On request' }).check();

  await button(page, 'Add Pork pie').click();
  await confirmOrder(page);
  await expect(orderNumber(page, 1)).toBeVisible();
  await expect(button(page, 'Print my ticket')).toBeHidden();
  await button(app, 'Save').click();
  await expect(button(page, 'Print my ticket')).toBeVisible();
  expect(printed).toEqual([]);
  await button(page, 'Print my ticket').dblclick();
  await expect.poll(() => printed).toEqual([expect.stringContaining('1 × Pork pie')]);

  await kiosk.change({ tickets: 'automatic', rotation: 90 });
  await button(page, 'Start a new order').click();
  await button(page, 'Add Pork pie').click();
  await button(page, 'Checkout').click();
  await button(page, 'Français').click();
  await button(page, 'Commander').click();
  await expect.poll(() => printed.length).toBe(2);
  await expect(page.locator('[data-kind=customer] img')).toBeAttached();
  expect(await readTicket(page, 'kiosk')).toMatch(/numéro 2 .*1 × Pâté en croûte.*de paiement\.$/);
  const { orders } = await owner.ok('GET', '/api/orders');
  expect(orders.map((order) => order.printed)).toEqual([['customer'], ['customer']]);
});
