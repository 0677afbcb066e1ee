import { addOffer } from '#server/testing/offers.ts';
import { addProduct, pausePhoneOrders, turnOnPhoneOrders } from '#server/testing/shop.ts';
import { orderingPath } from '#shared/phone-orders/links.ts';
import { check, open } from './pseudo-tour.ts';
import { expect } from './test.ts';

/** A customer's menu and cart, with every mark and notice that they can have. */
export async function tourPhoneMenu(page, owner) {
  const shop = await turnOnPhoneOrders(owner);
  const changeShop = (changes) => owner.ok('PATCH', `/api/shops/${shop.id}`, changes);
  const add = (name, fields) => addProduct(owner, { name, group: 'Κρέας', ...fields });
  const pie = await add('Πίτα', { noticeDays: 2, allergens: ['Mustard'] });
  await add('Αρνί', { unit: 'kg', pieceWeight: 300 });
  await add('Κιμάς', { soldOut: true });
  await add('Χήνα', { noticeDays: 30 });
  for (let count = 1; count <= 9; count += 1) await add(`Τυρί ${count}`, { group: 'Τυριά' });
  const weekday = (new Date().getUTCDay() + 3) % 7 || 7;
  const hours = { weekdays: [weekday], scheduledTime: '07:00', scheduledEndTime: '11:00' };
  await owner.ok('POST', '/api/catalogue/group-hours', { group: 'Τυριά', hours });
  await changeShop({ openingHours: [{ weekday, opens: '08:00', closes: '12:00' }] });
  const offer = await addOffer(owner, [pie]);

  const faults = [];
  async function checkAt(where, selector) {
    await expect(page.locator(selector).last()).toBeVisible();
    faults.push(...(await check(page, `the phone’s ${where}`)));
  }
  await open(page, `${orderingPath(shop.id)}?o=${offer.id}&p=gone`);
  await checkAt('menu', 'li');
  await page.getByRole('searchbox').fill('ωωω');
  await checkAt('search', '.lucide-search-x');
  await open(page, `${orderingPath(shop.id)}?p=${pie.id}`);
  await checkAt('product', 'dialog');
  await page.locator('dialog output + button').last().press('Enter');
  await checkAt('cart bar', 'button:has(.lucide-shopping-basket)');
  await page.locator('button:has(.lucide-shopping-basket)').press('Enter');
  await pausePhoneOrders(owner, shop.id);
  await checkAt('paused cart', 'button:disabled .lucide-arrow-right');
  await open(page, orderingPath('unknown'));
  await checkAt('unknown shop', '.lucide-store');
  return faults;
}
