import { addFeed } from '#server/testing/screens.ts';
import { addBoard, addProduct, pausePhoneOrders, turnOnPhoneOrders } from '#server/testing/shop.ts';
import { openEditor } from './support/editor.ts';
import { test } from './support/network.ts';
import { removeNewerBuiltIns } from './support/old-tv.ts';
import { expectShowing, openLink } from './support/paired-tv.ts';
import { BOTH_HOSTS, onAir } from './support/player.ts';
import { scan } from './support/scan.ts';
import { expect } from './support/test.ts';

const LANDSCAPE = { width: 1920, height: 1080 };
const PORTRAIT = { width: 1080, height: 1920 };
const DRAWING = /\/qr-picture-[\w-]+\.js$/;
const STAYS = { durationSeconds: 3600 };

async function add(owner, feedId, fields) {
  const content = { title: 'Happy hour', ...fields };
  return (await owner.ok('POST', `/api/feeds/${feedId}/items`, { content })).items.at(-1);
}

const codeOn = (within) => within.locator('svg[aria-label*="/order/"]');

async function expectScan(page, text, sizes = [LANDSCAPE, PORTRAIT]) {
  await expect(codeOn(onAir(page))).toHaveAttribute('aria-label', text);
  for (const size of sizes) {
    await page.setViewportSize(size);
    await expect.poll(() => scan(page)).toEqual({ text, hasQuietZone: true });
  }
}

test.use({ viewport: LANDSCAPE });

test(
  'a board has the code while phone orders are on, on an old television and offline',
  BOTH_HOSTS,
  async ({ page, owner, network }) => {
    await addProduct(owner, { name: 'Latte' });
    const board = await addBoard(owner, STAYS);
    await removeNewerBuiltIns(page);
    await openLink(page, owner);
    await expect(onAir(page)).toContainText('Latte');
    expect(network.requests.filter((path) => DRAWING.test(path))).toEqual([]);

    const shop = await turnOnPhoneOrders(owner);
    const link = `${shop.orderingUrl}?a=${board.id}`;
    await expectScan(page, link);
    await pausePhoneOrders(owner, shop.id);
    await expect(codeOn(page)).toHaveCount(0);
    await pausePhoneOrders(owner, shop.id, false);
    await owner.ok('PATCH', `/api/shops/${shop.id}`, { language: 'de' });
    await expect(onAir(page)).toContainText('Scannen und bestellen');

    if (await page.evaluate(() => isSecureContext)) {
      await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
      const drawing = network.requests.find((path) => DRAWING.test(path));
      await expect
        .poll(() => page.evaluate((path) => caches.match(path).then(Boolean), drawing))
        .toBe(true);
      await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
    }
    network.fail();
    await page.goto('about:blank');
    await page.goto('/screen');
    await expectScan(page, link, [PORTRAIT]);
  },
);

test('a slide does not wait for a code that never comes', async ({ page, owner }) => {
  await addProduct(owner, { name: 'Latte' });
  await addBoard(owner, STAYS);
  await turnOnPhoneOrders(owner);
  const asked = page.waitForRequest(DRAWING);
  await page.route(DRAWING, () => undefined);
  await openLink(page, owner);
  await asked;
  await expect(onAir(page).getByText('Latte')).toBeVisible();
  await expect(codeOn(page)).toHaveCount(0);
});

test('an offer’s code opens its product or itself, and an advert’s its product', async ({
  page,
  owner,
}) => {
  const [latte, mocha] = [
    await addProduct(owner, { name: 'Latte' }),
    await addProduct(owner, { name: 'Mocha' }),
  ];
  const { orderingUrl } = await turnOnPhoneOrders(owner);
  const offer = await owner.ok('POST', '/api/offers', { productIds: [latte.id], percentOff: 20 });
  // It plays through an included feed, and is still credited by its own id.
  const offers = await addFeed(owner, 'Offers');
  const slide = await add(owner, offers.id, { type: 'offer', offerId: offer.id, ...STAYS });
  const including = await add(owner, (await owner.feed()).id, { type: 'feed', feedId: offers.id });
  await openLink(page, owner);
  await expectScan(page, `${orderingUrl}?a=${slide.id}&p=${latte.id}`);
  await owner.ok('PATCH', `/api/offers/${offer.id}`, { productIds: [latte.id, mocha.id] });
  await expectScan(page, `${orderingUrl}?a=${slide.id}&o=${offer.id}`, []);

  const advert = await owner.addAnnouncement({ productId: mocha.id, ...STAYS });
  await owner.remove(including.id);
  await expectShowing(page, advert);
  await expect(codeOn(onAir(page))).toHaveCount(0);
  await owner.edit(advert.id, { content: { showsOrderingCode: true } });
  await expectScan(page, `${orderingUrl}?a=${advert.id}&p=${mocha.id}`);
});

test('an owner takes the code off a board, and puts it on a linked notice', async ({
  page,
  signedIn: owner,
}) => {
  const pie = await addProduct(owner);
  await addBoard(owner);
  await add(owner, (await owner.feed()).id, { type: 'notice' });
  const editor = await openEditor(page);
  const code = codeOn(page.getByRole('region', { name: 'Live preview' }));
  const choice = editor.form.getByRole('checkbox', { name: 'Show the QR code for phone orders' });
  await editor.button('Edit Today').click();
  await expect(editor.field('Title')).toBeVisible();
  await expect(choice).toHaveCount(0);

  const { orderingUrl } = await turnOnPhoneOrders(owner);
  await expect(code).toHaveAttribute('aria-label', orderingUrl);
  await choice.uncheck();
  await expect(code).toHaveCount(0);
  await editor.submit();

  await editor.button('Edit Happy hour').click();
  await editor.form.getByRole('combobox', { name: 'Linked product' }).selectOption(pie.name);
  await choice.check();
  await expect(code).toHaveAttribute('aria-label', `${orderingUrl}?p=${pie.id}`);
  await editor.submit();
  await editor.saved();
  const { items } = await owner.feed();
  expect(items.map(({ content }) => content.showsOrderingCode)).toEqual([false, true]);
});
