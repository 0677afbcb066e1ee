import { addProduct, phoneAt, turnOnPhoneOrders } from '#server/testing/shop.ts';
import { orderingPath } from '#shared/phone-orders/links.ts';
import { ORDERS } from './phone-checkout.ts';
import { check, open } from './pseudo-tour.ts';
import { expect } from './test.ts';

/** A pre-order from its time to its cancellation, with each fault on the way. */
export async function tourPhoneCheckout(page, owner) {
  const shop = await turnOnPhoneOrders(owner, { ordersPerSlot: 1, daysAhead: 14 });
  const fields = { group: 'Κρέας', unit: 'kg', pieceWeight: 300, noticeDays: 2 };
  const lamb = await addProduct(owner, { ...fields, name: 'Αρνί' });
  const press = (selector) => page.locator(selector).last().press('Enter');
  const times = page.locator('[name=time]');

  const faults = [];
  async function checkAt(where, selector) {
    await expect(page.locator(selector).last()).toBeVisible();
    faults.push(...(await check(page, `the phone’s ${where}`)));
  }
  await open(page, `${orderingPath(shop.id)}?p=${lamb.id}`);
  await press('dialog output + button');
  await press('button:has(.lucide-shopping-basket)');
  await press('button:has(.lucide-arrow-right)');
  await page.locator('[name=phone]').fill('1');
  await press('[type=submit]');
  await checkAt('empty checkout', '[aria-invalid=true]');

  await page.locator('[name=phone]').clear();
  await page.locator('[name=name]').fill('Ελένη');
  await page.locator('select').first().selectOption({ index: 1 });
  const date = await page.locator('select').first().inputValue();
  // The day opens on its morning, and the neighbour takes its very first slot.
  await page.locator('select').last().selectOption({ index: 0 });
  await times.first().press('Space');
  const neighbour = phoneAt(owner.url, shop.id);
  const [{ at: pickupAt }] = await neighbour.slots(date);
  await neighbour.place([{ productId: lamb.id, quantity: 300 }], { pickupAt });
  await checkAt('full slot', '[role=alert]');

  await times.last().press('Space');
  await page.route(ORDERS, (route) => route.abort(), { times: 1 });
  await press('[type=submit]');
  await checkAt('order in doubt', 'section:has([role=alert]) button');
  await press('section button');
  await checkAt('status', '[aria-current=step]');
  const statusUrl = page.url();
  await open(page, orderingPath(shop.id));
  await checkAt('open orders', 'nav a');
  await open(page, statusUrl);
  await press('main button:not(:has(svg))');
  await checkAt('question', 'dialog');
  await press('dialog button');
  await checkAt('cancelled order', '[data-status=cancelled]');
  await open(page, `${statusUrl}0`);
  await checkAt('wrong link', '.lucide-search-x');
  return faults;
}
