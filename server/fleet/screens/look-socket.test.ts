import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { signUp } from '#server/testing/client.ts';
import { eventually } from '#server/testing/eventually.ts';
import { setBrand } from '#server/testing/logos.ts';
import { addScreen, addShop } from '#server/testing/screens.ts';
import { sharedServer, startServer } from '#server/testing/server.ts';
import { addProduct, pausePhoneOrders, turnOnPhoneOrders } from '#server/testing/shop.ts';
import { connectDisplay, connectScreen } from '#server/testing/sockets.ts';

const server = sharedServer();
let twin;

// Displays connect to a second server, so each change has to reach them through the database.
beforeAll(async () => {
  twin = await startServer({ MONGODB_URI: server.config.MONGODB_URI });
});
afterAll(() => twin.close());

const openDisplay = ({ key }, look = '') =>
  connectDisplay(twin.url, key, { auth: { business: key, look } });
const openScreen = ({ token }, look = '') =>
  connectScreen(twin.url, token, { auth: { screenToken: token, look } });

const looksOf = ({ heard }) =>
  heard.filter(({ event }) => event === 'look-changed').map(({ payload }) => payload);
const expectLook = (display, fields) =>
  eventually(() => expect(looksOf(display).at(-1)).toMatchObject(fields));
const changeShop = (owner, { id }, changes) => owner.ok('PATCH', `/api/shops/${id}`, changes);

test('a screen has its shop’s languages, and an anonymous display the first shop’s', async () => {
  const owner = await signUp(server.url);
  const [first] = await owner.ok('GET', '/api/shops');
  const shop = await addShop(owner, { language: 'fr', secondLanguage: 'de' });
  const screen = await openScreen(await addScreen(owner, { shopId: shop.id }));
  const display = await openDisplay(owner);
  await expectLook(screen, { businessName: owner.businessName, locale: 'fr', secondLocale: 'de' });
  await expectLook(display, { businessName: owner.businessName, locale: 'en' });

  await owner.ok('PATCH', '/api/business', { language: 'es' });
  await expectLook(display, { locale: 'es' });
  await changeShop(owner, first, { language: 'de' });
  await expectLook(display, { locale: 'de' });
  await changeShop(owner, shop, { language: null });
  await expectLook(screen, { locale: 'es', secondLocale: 'de' });
  expect(looksOf(screen)).toHaveLength(2);

  await owner.ok('PATCH', '/api/business', { language: 'de' });
  await expectLook(screen, { locale: 'de' });
  expect(looksOf(screen).at(-1).secondLocale).toBeUndefined();
});

test('a screen has its own shop’s ordering address, for as long as that takes phone orders', async () => {
  const owner = await signUp(server.url);
  const expectUrl = (display, url?) =>
    eventually(() =>
      expect(
        looksOf(display)
          .map((look) => look.orderingUrl)
          .slice(-1),
      ).toEqual([url]),
    );
  const display = await openDisplay(owner);
  const inFirst = await openScreen(await addScreen(owner));
  const first = await turnOnPhoneOrders(owner);
  await expectUrl(display, `${twin.url}/order/${first.id}`);

  // A display that is opened by name may now hang in either shop.
  const second = await addShop(owner);
  const inSecond = await openScreen(await addScreen(owner, { shopId: second.id }));
  await expectUrl(display);
  await expectUrl(inSecond);
  await turnOnPhoneOrders(owner, { shopId: second.id });
  await expectUrl(inSecond, `${twin.url}/order/${second.id}`);

  await pausePhoneOrders(owner, second.id);
  await expectUrl(inSecond);
  await expectUrl(inFirst, `${twin.url}/order/${first.id}`);
  await pausePhoneOrders(owner, second.id, false);
  await expectUrl(inSecond, `${twin.url}/order/${second.id}`);
  await changeShop(owner, second, { phoneOrders: null });
  await expectUrl(inSecond);
});

test('a language takes its region from the currency, where that is written for it', async () => {
  const owner = await signUp(server.url);
  const shop = await addShop(owner, { language: 'de', secondLanguage: 'en' });
  const screen = await openScreen(await addScreen(owner, { shopId: shop.id }));
  const setCurrency = (code, locale) =>
    owner.ok('PATCH', '/api/catalogue', { currency: { code, locale } });

  await setCurrency('EUR', 'de-AT');
  await expectLook(screen, { locale: 'de-AT', secondLocale: 'en' });
  await setCurrency('EUR', 'en-IE');
  await expectLook(screen, { locale: 'de', secondLocale: 'en-IE' });
});

test('until a currency is chosen, English is American only in an American time zone', async () => {
  const owner = await signUp(server.url);
  const screenIn = async (name, timeZone) => {
    const shop = await addShop(owner, { name, timeZone });
    return openScreen(await addScreen(owner, { shopId: shop.id }));
  };
  await expectLook(await screenIn('Boston', 'America/New_York'), { locale: 'en-US' });
  // The first product leaves the catalogue in dollars.
  await addProduct(owner);
  await expectLook(await screenIn('Leeds', 'Europe/London'), { locale: 'en' });
  await expectLook(await screenIn('Austin', 'America/Chicago'), { locale: 'en-US' });
});

test('a brand and a new name reach a business’s own displays, and no others', async () => {
  const [owner, other] = [await signUp(server.url), await signUp(server.url)];
  const displays = [await openDisplay(owner), await openScreen(await addScreen(owner))];
  const stranger = await openDisplay(other);

  await setBrand(owner, { color: '#8b1e2d', typeface: 'oswald' });
  const businessName = `${owner.businessName} & Sons`;
  await owner.ok('PATCH', '/api/business', { businessName });
  const brand = { typeface: 'oswald', palette: { bold: { background: '#8b1e2d' } } };
  for (const display of displays) await expectLook(display, { businessName, brand });
  await expectLook(stranger, { businessName: other.businessName });
  expect(looksOf(stranger)).toHaveLength(1);
});

test('a business whose feed is private shows its look to its screens alone', async () => {
  const owner = await signUp(server.url);
  const [display, screen] = [await openDisplay(owner), await openScreen(await addScreen(owner))];
  await expectLook(display, { businessName: owner.businessName });

  await owner.ok('PATCH', `/api/feeds/${owner.feedId}`, { isPublic: false });
  await eventually(() => expect(display.socket.connected).toBe(false));
  await setBrand(owner, { color: '#8b1e2d' });
  await expectLook(screen, { brand: {} });
  expect(looksOf(display)).toHaveLength(1);
  await expect(openDisplay(owner)).rejects.toMatchObject({ code: 'feed-not-public' });
});

test('a look goes only to those who ask, and not to one that names it', async () => {
  const owner = await signUp(server.url);
  const [first] = await owner.ok('GET', '/api/shops');
  const french = await addShop(owner, { language: 'fr' });
  const paired = await addScreen(owner);
  const newcomer = await openDisplay(owner);
  await expectLook(newcomer, { locale: 'en' });
  const [{ version }] = looksOf(newcomer);

  const unasking = await connectDisplay(twin.url, owner.key);
  const [display, screen] = [await openDisplay(owner, version), await openScreen(paired, version)];
  // It joined after them, so by its answer they have been passed over.
  await expectLook(await openScreen(await addScreen(owner)), { version });
  expect([display, screen].flatMap(looksOf)).toEqual([]);

  const moveTo = ({ id }) => owner.ok('PATCH', `/api/screens/${paired.id}`, { shopId: id });
  await moveTo(french);
  await expectLook(screen, { locale: 'fr' });
  await moveTo(first);
  await expectLook(screen, { version });

  await setBrand(owner, { color: '#000000' });
  await expectLook(display, { brand: {} });
  expect(looksOf(unasking)).toEqual([]);
});
