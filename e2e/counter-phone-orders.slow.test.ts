import { MongoClient } from 'mongodb';
import { readSavedUri } from '#server/platform/db/embedded/credentials.ts';
import { createClient } from '#server/testing/client.ts';
import { NOON_ZONE } from '#server/testing/noon-zone.ts';
import { pausePhoneOrders, phoneAt, turnOnPhoneOrders } from '#server/testing/shop.ts';
import { addStaff } from '#server/testing/staff.ts';
import { DAY_MS, localDateAt } from '#shared/schedule/zone.ts';
import { listenTo } from './support/chimes.ts';
import { openDeli } from './support/deli.ts';
import { button } from './support/kiosk.ts';
import { collectErrors, expectUsable } from './support/page-checks.ts';
import { expect, signIn, test } from './support/test.ts';
import { readSheets, readTicket, watchPrinting } from './support/tickets.ts';

test.use({ businessZone: NOON_ZONE, reducedMotion: 'reduce' });

async function openShop(owner) {
  const { lines } = await openDeli(owner);
  const { id: shopId } = await turnOnPhoneOrders(owner, { slotMinutes: 60, ordersPerSlot: 100 });
  const phone = phoneAt(owner.url, shopId);
  const slotsIn = (days) => phone.slots(localDateAt(Date.now() + days * DAY_MS, NOON_ZONE));
  const cancel = ({ secret }) =>
    createClient(owner.url).ok('POST', `/api/ordering/${shopId}/cancel`, { secret });
  return { shopId, lines, phone, slotsIn, cancel };
}

test('a pre-order chimes and prints once when it falls due, and its cancellation is announced', async ({
  page,
  context,
  product,
  signedIn: owner,
}) => {
  const { lines, phone, slotsIn, cancel } = await openShop(owner);
  const { at: pickupAt } = (await slotsIn(0)).at(-1);
  const contact = { name: 'Amira', phone: '+44 (0)20 7946 0000' };
  const order = await phone.place([lines.steaks], { ...contact, pickupAt });
  const printed = await watchPrinting(context);
  const chimes = await listenTo(page);
  const errors = await collectErrors(page);

  await page.goto('/counter');
  await button(page, 'Printing').click();
  await page.getByRole('switch', { name: /counter’s ticket/ }).press('Space');
  await button(page, 'Done').press('Enter');
  await phone.place([lines.latte], { name: 'Ben' });
  await expect(page.getByRole('article')).toHaveText([/Ben.*Phone order As soon as possible/]);
  await expect.poll(() => printed).toEqual([expect.stringMatching(/^2 Ben Phone order As soon/)]);
  await page.getByRole('link', { name: 'Coming up 1' }).press('Enter');
  await expect(page.getByRole('rowheader')).toHaveText(['1']);

  const client = new MongoClient(String(await readSavedUri(product.dataDir)));
  const soon = { $set: { dueAt: new Date(Date.now() + 1000) } };
  await client.db().collection<{ _id: string }>('orders').updateOne({ _id: order.id }, soon);
  await client.close();
  await expect.poll(chimes).toBe(2);
  await expect.poll(() => printed.length).toBe(2);
  expect(await readTicket(page, 'pre-order')).toMatch(
    /^1 Amira \+44 \(0\)20 7946 0000 Phone order, for pickup \w{3},? .* · (23:00|11:00 PM) Ordered .*2 × Ribeye/,
  );

  await page.getByRole('link', { name: 'Queue 2' }).press('Enter');
  const card = page.getByRole('article', { name: 'order 1' });
  await expect(card).toContainText(/Pickup in \d+ h.*Amira.*Phone order (23:00|11:00 PM)/);
  await expect(card.getByRole('link')).toHaveAttribute('href', 'tel:+442079460000');

  await cancel(order);
  const notice = page.getByRole('alert');
  await expect(notice).toContainText('The customer cancelled order 1. Throw its ticket away.Amira');
  await expect.poll(chimes).toBe(3);
  await page.reload();
  await expect(card).toContainText('Cancelled by the customer');
  await expectUsable(page);
  await button(page, 'Got it').click();
  await expect(notice).toHaveCount(0);
  expect([printed.length, errors]).toEqual([2, []]);
});

test('counter staff see a day’s totals, print them, and find, make or cancel an order early', async ({
  page,
  context,
  baseURL,
  owner,
}) => {
  const { shopId, lines, phone, slotsIn } = await openShop(owner);
  const [slots, later] = [await slotsIn(2), await slotsIn(3)];
  const place = (_, index) =>
    phone.place(Object.values(lines), { name: `Guest ${index}`, pickupAt: slots[index % 10].at });
  await Promise.all(Array.from({ length: 30 }, place));
  await phone.place([lines.ham], { name: 'Ben', pickupAt: later[9].at });
  await signIn(context, await addStaff(owner, 'counter', shopId), baseURL);
  await page.setViewportSize({ width: 390, height: 844 });

  await page.goto('/counter/coming-up');
  await expect(page.getByRole('region', { name: 'To prepare' }).getByRole('listitem')).toHaveText([
    'Ham 45 lb',
    'Latte 90No choices 60Oat milk 3030 notes in the orders',
    'Ribeye 18 kg60 × about 300 g 18 kg30 notes in the orders',
  ]);
  await expectUsable(page);

  // What is printed is the whole day, whatever is sought.
  const find = page.getByRole('searchbox');
  await find.fill('guest 29');
  await expect(page.getByRole('row')).toHaveText([/Guest 29.*about \$\d/]);
  await expect(page.getByText('1 found on this page')).toBeVisible();

  for (const format of ['A4', 'Letter']) {
    const sheets = await readSheets(page, format);
    const title = await page.getByRole('heading', { level: 2 }).innerText();
    expect(sheets.length).toBeGreaterThan(2);
    expect(sheets[0]).toMatch(new RegExp(`${title} 30 orders .*To prepare Ham 45 lb`));
    for (const sheet of sheets) {
      expect(sheet).toContain(title);
      expect(sheet).not.toMatch(/Start|Coming up|Sign out/);
      // No order is divided between two sheets.
      expect(sheet.match(/Guest/g)).toHaveLength(sheet.match(/1\.5 lb Ham/g).length);
    }
    expect(sheets.join().match(/3 cm thick/g)).toHaveLength(30);
  }

  await find.clear();
  await page.getByRole('link', { name: /1 order$/ }).click();
  await page.getByRole('button', { name: /^Start order 1 for/ }).click();
  await expect(page.getByRole('row', { name: /Ben/ })).toContainText('Preparing');
  await expect(page.getByRole('link', { name: 'Queue 1' })).toBeVisible();
  async function choose(name) {
    await page.getByRole('button', { name: /^More for order 1 for/ }).click();
    await page.getByRole('menuitem', { name }).click();
  }
  await choose('Weigh line 1: Ham');
  await page.getByRole('dialog').getByRole('textbox').fill('1.6');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('row', { name: /Ben/ })).toContainText('(Weighed: 1.6 lb) $16.80');
  await choose('Mark ready');
  await expect(page.getByRole('row', { name: /Ben/ })).toContainText('Ready');
  await choose('Cancel order');
  await expect(page.getByRole('link', { name: 'Coming up 30' })).toBeVisible();
  await expect(page.getByText('No open pre-orders on this day.')).toBeVisible();
  await button(page, 'Undo').click();
  await expect(page.getByRole('row', { name: /Ben/ })).toContainText('Ready');
});

test('a pause shows on every till, and neither a double tap nor a colleague turns it back', async ({
  page,
  signedIn: owner,
}) => {
  const pause = button(page, 'Pause phone orders');
  await page.goto('/counter');
  await expect(page.getByRole('heading', { name: 'Nobody is waiting' })).toBeVisible();
  await expect(pause.or(page.getByRole('link', { name: 'Coming up' }))).toHaveCount(0);

  const { id: shopId } = await turnOnPhoneOrders(owner);
  const isPaused = async () => (await owner.ok('GET', '/api/shops'))[0].phoneOrders.isPaused;
  await pause.dblclick({ delay: 100 });
  await expect(page.getByRole('alert')).toContainText('Phone orders are paused.');
  await expect(pause).toBeDisabled();
  expect(await isPaused()).toBe(true);
  await expectUsable(page);

  await page.route('**/phone-pause', async (route) => {
    await pausePhoneOrders(owner, shopId, false);
    await route.continue();
  });
  const answered = page.waitForResponse('**/phone-pause');
  await button(page, 'Resume phone orders').click();
  await answered;
  await expect(page.getByRole('alert')).toHaveCount(0);
  expect(await isPaused()).toBe(false);

  await pausePhoneOrders(owner, shopId);
  await expect(page.getByRole('alert')).toContainText('Phone orders are paused.');
});
