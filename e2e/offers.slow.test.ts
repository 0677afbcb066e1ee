import { addOffer } from '#server/testing/offers.ts';
import { addProduct, firstShop } from '#server/testing/shop.ts';
import { newOfferSlidePath } from '#shared/protocol/pages.ts';
import { editorOn } from './support/editor.ts';
import { loseNextReply } from './support/lost-reply.ts';
import { test } from './support/network.ts';
import { expectUsable } from './support/page-checks.ts';
import { expectShowing, openLink } from './support/paired-tv.ts';
import { onAir } from './support/player.ts';
import { expect } from './support/test.ts';

const HOUR_MS = 3_600_000;
const timeIn = (hours) => new Date(Date.now() + hours * HOUR_MS).toISOString().slice(11, 16);

test('an offer is made on a phone, put on screens, paused, ended and run again', async ({
  page,
  signedIn: owner,
}) => {
  await addProduct(owner);
  await addProduct(owner, { name: 'Game pie', priceCents: 500 });
  await addProduct(owner, { name: 'Ribeye', group: 'Beef', priceCents: 4290, unit: 'kg' });
  for (let loaf = 1; loaf <= 8; loaf += 1)
    await addProduct(owner, { name: `Loaf ${loaf}`, group: 'Bread' });
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto('/catalogue/offers');
  const { button, row: itemRow } = editorOn(page);
  const form = page.getByRole('dialog');
  const rowIn = (name) =>
    page.getByRole('region', { name }).getByRole('listitem', { name: 'Pie day' });
  async function choose(name) {
    await button('More for Pie day').click();
    await page.getByRole('menuitem', { name }).click();
  }

  await button('Add an offer').click();
  await button('Add offer').click();
  await expect(form).toContainText('Please choose at least one product.');
  await form.getByLabel('All of Pies').check();
  await form.getByLabel('Offer price').fill('4');
  await expect(form).toContainText('Game piewas $5.00, now $4.00');
  await expect(form).toContainText('No cheaper than the usual price of Pork pie.');
  await form.getByLabel('Search products').fill('rib');
  await expect(form.getByLabel('Game pie')).toBeHidden();
  await form.getByLabel('Ribeye').check();
  await expect(form).toContainText('are priced by different units');
  await form.getByLabel('Ribeye').uncheck();
  await form.getByLabel('Search products').clear();
  await form.getByLabel('List only the chosen products').check();
  await expect(form.getByLabel(/ pie$|Loaf|Ribeye/)).toHaveCount(2);
  await form.getByLabel('Multi-buy').check();
  await form.getByLabel('Price together').fill('6');
  await form.getByLabel('Name').fill('Pie day');
  await expectUsable(page);
  await loseNextReply(page, '/api/offers');
  await button('Add offer').click();
  await expect(rowIn('Running now')).toContainText('2 for $6.00');
  await expectUsable(page);

  await button('Show on screens').click();
  await button('Design the slide').click();
  await expect(button('Add to Feed')).toBeVisible();
  await expect(form).toContainText(/Pie day.*Pork pie, Game pie.*2 for \$6\.00/);
  await button('Add to Feed').click();
  await expect(itemRow('Pie day')).toContainText(/Offer Pie day: Runs all the time.*Active/);
  await editorOn(page).saved();
  const [offer, ...copies] = await owner.ok('GET', '/api/offers');
  expect(copies).toEqual([]);
  const change = (changes) => owner.ok('PATCH', `/api/offers/${offer.id}`, changes);
  await change({ isPaused: true });
  await expect(itemRow('Pie day')).toContainText(/Its offer is paused.*Off air/);

  await page.goto('/catalogue/offers');
  await expect(rowIn('Paused')).toBeVisible();
  await choose('Resume');
  await choose('End now');
  await rowIn('Ended').getByRole('button', { name: 'Run again' }).click();
  await change({ priceCents: 550 });
  await expect(form).toContainText('Someone else has changed this offer.');
  await button('Save').click();
  await expect(rowIn('Running now')).toContainText('2 for $5.50');
});

test('a slide’s first title is in the shop’s two languages, and never too long', async ({
  page,
  signedIn: owner,
}) => {
  const languages = { language: 'de', secondLanguage: 'fr' };
  await owner.ok('PATCH', `/api/shops/${(await firstShop(owner)).id}`, languages);
  const terms = { name: 'Lang '.repeat(12), percentOff: 10 };
  const offer = await addOffer(owner, [await addProduct(owner)], terms);
  await page.goto(newOfferSlidePath(offer.id, owner.feedId));
  const form = page.getByRole('dialog');
  await expect(form.getByRole('textbox').first()).toHaveValue('Im Angebot');
  await expect(form).toContainText('Im AngebotOffre spéciale');
});

test('a screen that is offline shows the slide, with its picture, for happy hour alone', async ({
  page,
  owner,
  network,
}) => {
  const { url: image } = await owner.upload('plain.jpg');
  const ribeye = await addProduct(owner, { name: 'Ribeye', priceCents: 4290, unit: 'kg', image });
  const hours = { scheduleType: 'daily', scheduledTime: timeIn(2), scheduledEndTime: timeIn(4) };
  const offer = await addOffer(owner, [ribeye], { priceCents: 3490 });
  const content = { type: 'offer', title: 'Happy hour', offerId: offer.id };
  const [slide] = (await owner.ok('POST', owner.itemsPath, { content })).items;
  await page.clock.install();
  await openLink(page, owner);
  await expectShowing(page, slide);
  await expect(onAir(page).locator('img')).toHaveJSProperty('naturalWidth', 320);

  await owner.ok('PATCH', `/api/offers/${offer.id}`, { priceCents: 2990 });
  await expect(onAir(page)).toContainText('$29.90');
  await owner.ok('PATCH', `/api/offers/${offer.id}`, hours);
  await expect(page.getByText('Ribeye')).toHaveCount(0);
  network.fail();
  await page.clock.fastForward(3 * HOUR_MS);
  await expect(onAir(page)).toContainText(/Happy hour.*Ribeye.*\$29\.90 \/ kg.*was \$42\.90/);
  await expect(onAir(page).locator('img')).toHaveJSProperty('naturalWidth', 320);
  await page.clock.fastForward(2 * HOUR_MS);
  await expect(page.getByText('Ribeye')).toHaveCount(0);
});
