// Everything that a user types here is Greek, so any Latin letters on a page are untranslated.
import { rm } from 'node:fs/promises';
import { signUp } from '#server/testing/client.ts';
import { addLayout } from '#server/testing/layouts.ts';
import { makeTempFolder, startProduct } from '#server/testing/product.ts';
import { addOffer } from '#server/testing/offers.ts';
import { addScreen } from '#server/testing/screens.ts';
import { addBoard, addKiosk, addOptionSet, addProduct, firstShop } from '#server/testing/shop.ts';
import { turnOnPhoneOrders } from '#server/testing/shop.ts';
import { addStaff } from '#server/testing/staff.ts';
import { connectTv } from '#server/testing/tv.ts';
import { batchOf, itemCalled } from '#shared/reports/plays/testing/batches.ts';
import { buildWithPseudoLanguage, PSEUDO } from './pseudo-language.ts';
import { test as base, expect } from './test.ts';

export const test = base.extend({
  product: [
    async ({}, use) => {
      const folder = await makeTempFolder();
      const product = await startProduct(
        { FETCH_ALLOW: '127.0.0.1' },
        [],
        await buildWithPseudoLanguage(folder),
      );
      await use(product);
      await product.dispose();
      await rm(folder, { recursive: true });
    },
    { scope: 'worker', timeout: 240_000 },
  ],
  owner: async ({ product }, use) =>
    use(await signUp(product.url, { businessName: `Κρεοπωλείο ${Date.now()}`, language: PSEUDO })),
});

export async function openShop(owner, url) {
  const tax = { isAdded: true, standardPercent: 8.875, reducedPercent: 4 };
  await owner.ok('PATCH', `/api/shops/${(await firstShop(owner)).id}`, { name: 'Αγορά', tax });
  const fields = { group: 'Κρέας', allergens: ['Mustard', 'May contain Eggs'] };
  const pie = await addProduct(owner, { ...fields, name: 'Πίτα', description: 'Ζεστή' });
  const choices = [
    { name: 'Ολόκληρο', isDefault: true },
    { name: 'Μαριναρισμένο', priceCents: 200, allergens: ['Mustard'] },
  ];
  const cut = await addOptionSet(owner, { name: 'Κοπή', choices });
  const optionSetIds = [cut.id];
  const lamb = await addProduct(owner, { ...fields, name: 'Αρνί', unit: 'kg', optionSetIds });
  await addProduct(owner, { ...fields, name: 'Κιμάς', soldOut: true });
  const hours = { scheduledTime: '00:00' };
  await owner.ok('POST', '/api/catalogue/group-hours', { group: fields.group, hours });
  const daily = { scheduleType: 'daily', scheduledTime: '09:00', weekdays: [2, 3, 4] };
  await owner.addAnnouncement({ title: 'Σήμερα', body: 'Φρέσκο', productId: pie.id });
  await owner.addAnnouncement({ title: 'Αύριο', body: 'Φρέσκο', ...daily });
  await addBoard(owner, { title: 'Τιμές' });
  const offer = await addOffer(owner, [pie], { name: 'Προσφορά', percentOff: 10 });
  await addOffer(owner, [pie], { count: 2, priceCents: 900, ...daily });
  await addOffer(owner, [pie], { priceCents: 100, expiresAt: '2020-01-01T00:00:00Z' });
  const slide = { type: 'offer', title: 'Φθηνά', offerId: offer.id };
  await owner.ok('POST', owner.itemsPath, { content: slide });
  await addLayout(owner, [owner.feedId, { shows: 'calls' }], { name: 'Είσοδος' });
  const limits = { feedIds: [owner.feedId], shopIds: [(await firstShop(owner)).id] };
  await addStaff(owner, 'editor', undefined, { name: 'Ελένη' }, limits);
  await turnOnPhoneOrders(owner, { closedDates: ['2999-12-24', '2999-12-25'] });
  const kiosk = await addKiosk(owner, { name: 'Περίπτερο' });
  await kiosk.order([
    { productId: pie.id, quantity: 2 },
    { productId: lamb.id, quantity: 1500, choiceIds: [cut.choices[1].id], note: 'Λεπτό' },
  ]);
  await owner.ok('POST', `/api/shops/${limits.shopIds[0]}/calls`, { room: '2' });
  await owner.ok('POST', '/api/messages', { text: 'Αργούμε' });
  const tv = await connectTv(url, (await addScreen(owner, { name: 'Βιτρίνα' })).token);
  const { result } = await tv.logPlays(batchOf(Date.now(), [itemCalled('Σήμερα', 'today')]));
  expect(result.skippedPlays).toBeUndefined();
  return tv;
}
