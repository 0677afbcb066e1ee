import { createClient } from '#server/testing/client.ts';
import { addProduct, pausePhoneOrders, phoneAt, turnOnPhoneOrders } from '#server/testing/shop.ts';
import { DAY_MS, localDateAt } from '#shared/schedule/zone.ts';
import { check, expectNone, open } from './pseudo-tour.ts';
import { expect } from './test.ts';

/** Both tabs, with a pause, a cancellation and each kind of phone order. */
export async function tourCounter(page, owner) {
  const { id: shopId, timeZone } = await turnOnPhoneOrders(owner);
  await owner.ok('PATCH', `/api/shops/${shopId}`, { name: 'Αγορά' });
  const fields = { name: 'Αρνί', group: 'Κρέας', unit: 'kg', pieceWeight: 300 };
  const { id: productId } = await addProduct(owner, fields);
  const lines = [
    { productId, quantity: 600, pieces: 2, note: 'Λεπτό' },
    { productId, quantity: 500 },
  ];
  const phone = phoneAt(owner.url, shopId);
  const [{ at }] = await phone.slots(localDateAt(Date.now() + 3 * DAY_MS, timeZone));
  const place = (pickupAt?) =>
    phone.place(lines, { name: 'Ελένη', phone: '210 555 0100', pickupAt });
  const [early, { secret }] = [await place(at), await place(at), await place(at), await place()];
  await owner.ok('PATCH', `/api/orders/${early.id}`, { from: 'new', status: 'ready' });
  await createClient(owner.url).ok('POST', `/api/ordering/${shopId}/cancel`, { secret });
  await pausePhoneOrders(owner, shopId);

  const faults = [];
  for (const path of ['/counter', '/counter/coming-up']) {
    await open(page, path);
    await expect(page.getByRole('link', { name: '210 555 0100' })).toHaveCount(2);
    faults.push(...(await check(page, path)));
  }
  expectNone(faults);
}
