import { expect, jest, test } from '@jest/globals';
import { fileForm, signUp } from '#server/testing/client.ts';
import { eventually } from '#server/testing/eventually.ts';
import { addScreen, addShop } from '#server/testing/screens.ts';
import { sharedServer } from '#server/testing/server.ts';
import { addBoard, addProduct, firstShop, markSoldOut } from '#server/testing/shop.ts';
import { connectDisplay, connectScreen } from '#server/testing/sockets.ts';

const server = sharedServer();

async function followMenu({ socket }) {
  const menus = [];
  socket.on('menu-changed', (menu) => menus.push(menu));
  expect(await socket.emitWithAck('follow-menu', {})).toEqual({ result: true });
  const labelOf = ({ name, soldOut }) => (soldOut ? `no ${name}` : name);
  const expectSells = (...names) =>
    eventually(() => expect(menus.at(-1).products.map(labelOf)).toEqual(names));
  return { menus, expectSells };
}

test('each display is sent its own shop’s menu, and no more of it than it shows', async () => {
  const owner = await signUp(server.url);
  const ribeye = await addProduct(owner, { name: 'Ribeye', group: 'Beef' });
  await addProduct(owner, { name: 'Goose', group: 'Christmas' });
  await addProduct(owner, { name: 'Bones', group: 'Trade' });
  const names = { from: 'Trade', to: 'Trade', translations: { fr: { name: 'Grossistes' } } };
  await owner.ok('POST', '/api/catalogue/rename-group', names);
  const [first, second] = [await firstShop(owner), await addShop(owner)];
  const pair = async (fields) =>
    followMenu(await connectScreen(server.url, (await addScreen(owner, fields)).token));
  const anonymous = await followMenu(await connectDisplay(server.url, owner.key));
  const [screen, kiosk] = [await pair({ shopId: second.id }), await pair({ role: 'kiosk' })];
  await anonymous.expectSells();
  await screen.expectSells();
  await kiosk.expectSells('Ribeye', 'Goose', 'Bones');

  await addBoard(owner, {}, { status: 'draft' });
  await addBoard(owner, {
    groups: ['Christmas'],
    scheduleType: 'later',
    scheduledDate: '2999-12-01',
  });
  const board = await addBoard(owner, { groups: ['Beef'] });
  await markSoldOut(owner, first.id, ribeye.id);
  await anonymous.expectSells('no Ribeye');
  await screen.expectSells('Ribeye', 'Goose');

  await owner.edit(board.id, { status: 'paused' });
  await anonymous.expectSells();
  expect(JSON.stringify(anonymous.menus)).not.toMatch(
    new RegExp(`${first.id}|Christmas|Trade|Grossistes`),
  );
});

/** Two shops with 200 products, each with a kiosk and a board that take patches. */
async function chain() {
  const owner = await signUp(server.url);
  const list = ['Name,Price', ...Array.from({ length: 200 }, (_, n) => `Cut ${n},4`)].join('\n');
  const send = (step) => owner.ok('POST', `/api/price-list/${step}`, fileForm(list, 'list.csv'));
  await send(`import?token=${(await send('preview')).token}`);
  const board = await addBoard(owner);
  const shops = [await firstShop(owner), await addShop(owner)];
  const devices = [];
  for (const { id: shopId } of shops) {
    for (const role of ['kiosk', 'display']) {
      const { token: screenToken } = await addScreen(owner, { role, shopId });
      const { socket } = await connectScreen(server.url, screenToken, {
        auth: { screenToken, patches: true },
      });
      const patches = [];
      socket.on('menu-patched', (patch) => patches.push(JSON.stringify(patch)));
      const { menus } = await followMenu({ socket });
      await eventually(() => expect(menus).toHaveLength(1));
      devices.push({ socket, menus, patches });
    }
  }
  return { owner, board, shops, devices, productId: devices[0].menus[0].products[100].id };
}

test('a sold-out mark goes to its own shop alone, and a price to all, each in a few bytes', async () => {
  const { owner, shops, devices, productId } = await chain();
  const counts = () => devices.map(({ patches }) => patches.length);
  const menuFor = jest.spyOn(server.services.catalogues, 'menuFor');

  await markSoldOut(owner, shops[1].id, productId);
  await eventually(() => expect(counts()).toEqual([0, 0, 1, 1]));
  expect(menuFor).not.toHaveBeenCalledWith(expect.anything(), shops[0].id);
  menuFor.mockRestore();
  await owner.ok('PATCH', `/api/products/${productId}`, { priceCents: 999 });
  await eventually(() => expect(counts()).toEqual([1, 1, 2, 2]));

  for (const { menus, patches } of devices) {
    expect(menus).toHaveLength(1);
    expect(patches.at(-1)).toContain('999');
    for (const patch of patches) expect(patch.length).toBeLessThan(500);
  }
});

test('no menu is drawn again for an edit that leaves a feed’s boards as they were', async () => {
  const { owner, board, devices } = await chain();
  const advert = await owner.addAnnouncement();
  const menuFor = jest.spyOn(server.services.catalogues, 'menuFor');
  const heard = [];
  devices[3].socket.onAny((_event, sent) => heard.push(JSON.stringify(sent)));

  await owner.edit(advert.id, { content: { title: 'Retitled' } });
  await eventually(() => expect(heard.join()).toContain('Retitled'));
  await owner.ok('GET', '/api/catalogue');
  expect(menuFor).not.toHaveBeenCalled();

  await owner.edit(board.id, { content: { groups: ['Lamb'] } });
  await eventually(() =>
    expect(devices.map(({ patches }) => patches.length)).toEqual([0, 1, 0, 1]),
  );
  menuFor.mockRestore();
});

test('a style changes a board’s length, and only a board with photos is sent pictures', async () => {
  const owner = await signUp(server.url);
  const { url: image } = await owner.upload('plain.jpg');
  await addProduct(owner, { name: 'Ribeye', group: 'Beef', image });
  for (let pie = 0; pie < 15; pie += 1) await addProduct(owner, { image });
  const [beef, pies] = [
    await addBoard(owner, { groups: ['Beef'] }),
    await addBoard(owner, { groups: ['Pies'] }),
  ];
  const { menus } = await followMenu(await connectDisplay(server.url, owner.key));
  const pictured = () => menus.at(-1).products.filter((each) => each.image);
  await eventually(() => expect(pictured()).toEqual([]));
  await owner.edit(beef.id, { content: { style: 'photos' } });
  await eventually(() => expect(pictured()).toMatchObject([{ name: 'Ribeye', image }]));

  const pagesWith = async (content) =>
    (await owner.edit(pies.id, { content })).items.at(-1).content.pages;
  expect(pies.content.pages).toBe(2);
  expect(await pagesWith({ style: 'compact' })).toBe(1);
  expect(await pagesWith({ style: null })).toBe(2);
  expect(await pagesWith({ screens: 2 })).toBe(1);
  await expect(pagesWith({ style: 'fancy' })).rejects.toThrow('list, compact or photos');
  await expect(pagesWith({ screens: 0 })).rejects.toThrow('from 1 to 16');
});

test('a display is sent only the terms that it shows, and a stranger no offer early', async () => {
  const owner = await signUp(server.url);
  const addSet = (name) =>
    owner.ok('POST', '/api/option-sets', { name, min: 0, max: 1, choices: [{ name }] });
  const [milk, sauce] = [await addSet('Oat'), await addSet('Mustard')];
  const latte = await addProduct(owner, { name: 'Latte', group: 'Tea', optionSetIds: [milk.id] });
  const pie = await addProduct(owner, { optionSetIds: [sauce.id] });
  await addProduct(owner, { name: 'Apple', group: 'Fruit' });
  const shop = await firstShop(owner);
  const tax = { isAdded: false, standardPercent: 19 };
  await owner.ok('PATCH', `/api/shops/${shop.id}`, { timeZone: 'UTC', tax });
  const hours = { scheduledTime: '00:00' };
  await owner.ok('POST', '/api/catalogue/group-hours', { group: 'Pies', hours });
  const start = (Math.ceil(Date.now() / 60_000) + 3) * 60_000;
  const [scheduledDate, scheduledTime] = new Date(start).toISOString().slice(0, 16).split('T');
  await owner.ok('POST', '/api/offers', {
    productIds: [latte.id, pie.id],
    percentOff: 20,
    shopIds: [shop.id],
    scheduleType: 'later',
    scheduledDate,
    scheduledTime,
  });
  const board = await addBoard(owner, { groups: ['Fruit'] });
  const stranger = await followMenu(await connectDisplay(server.url, owner.key));
  const screen = await followMenu(await connectScreen(server.url, (await addScreen(owner)).token));
  await screen.expectSells('Apple');
  expect(Object.keys(screen.menus.at(-1)).join()).toBe(
    'shopId,revision,currency,groups,groupNames,products',
  );

  await owner.edit(board.id, { content: { groups: ['Tea'] } });
  await Promise.all([screen, stranger].map((each) => each.expectSells('Latte')));
  const terms = { optionSets: [{ id: milk.id }], offers: [{ productIds: [latte.id] }] };
  expect(screen.menus.at(-1)).toMatchObject({ ...terms, zoneOffsets: '0' });
  expect(screen.menus.at(-1).groupHours).toBeUndefined();
  expect(JSON.stringify(stranger.menus)).not.toContain('percentOff');

  // The mark has the menu read again, just before the minute's notice that strangers get.
  const realNow = Date.now;
  const aheadMs = start - 60_500 - realNow();
  const clock = jest.spyOn(Date, 'now').mockImplementation(() => realNow() + aheadMs);
  try {
    await markSoldOut(owner, shop.id, pie.id);
    await eventually(() => expect(stranger.menus.at(-1)).toMatchObject(terms));
  } finally {
    clock.mockRestore();
  }
  expect(stranger.menus.at(-1).zoneOffsets).toBe('0');
  expect(JSON.stringify(stranger.menus)).not.toContain(shop.id);
});
