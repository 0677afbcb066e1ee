import { expect, test } from '@jest/globals';
import { createClient, signUp } from '#server/testing/client.ts';
import { eventually } from '#server/testing/eventually.ts';
import { NOON_ZONE } from '#server/testing/noon-zone.ts';
import { addScreen, addShop } from '#server/testing/screens.ts';
import { sharedServer, startServer } from '#server/testing/server.ts';
import { addBoard, addKiosk, addProduct, firstShop } from '#server/testing/shop.ts';
import { phoneAt, turnOnPhoneOrders } from '#server/testing/shop.ts';
import { connectScreen } from '#server/testing/sockets.ts';
import { addDays } from '#shared/reports/plays/days.ts';
import { DAY_MS } from '#shared/schedule/zone.ts';

const server = sharedServer();

async function follow({ token }, topic) {
  const { socket } = await connectScreen(server.url, token);
  const heard = [];
  socket.on(`${topic}-changed`, (value) => heard.push(value));
  expect(await socket.emitWithAck(`follow-${topic}`, {})).toEqual({ result: true });
  return () => heard.at(-1);
}

async function slotTomorrow(owner, phone) {
  const day = addDays((await owner.ok('GET', '/api/sales')).to, 1);
  const slots = await phone.slots(day);
  return { day, pickupAt: slots.at(-1).at };
}

async function openToPhones() {
  const owner = await signUp(server.url, { timeZone: NOON_ZONE });
  const pie = [{ productId: (await addProduct(owner)).id, quantity: 1 }];
  const { id: shopId } = await turnOnPhoneOrders(owner);
  return { owner, shopId, pie, phone: phoneAt(server.url, shopId) };
}

test('a pre-order is in no figure until its day, and then leaves when it is cancelled', async () => {
  const { owner, shopId, pie, phone } = await openToPhones();
  const { day, pickupAt } = await slotTomorrow(owner, phone);
  const before = await owner.ok('GET', '/api/sales?period=month');
  const { secret } = await phone.place(pie, { pickupAt, advertId: 'poster' });
  await server.services.sales.refresh();
  expect(await owner.ok('GET', '/api/sales?period=month')).toEqual(before);

  const { businessId } = (await server.db.collection('shops').findOne({ _id: shopId }))!;
  const tomorrow = () =>
    server.services.sales.report({ businessId }, { period: 'today' }, Date.now() + DAY_MS);
  const due = await tomorrow();
  expect(due).toMatchObject({ days: [{ day }], codes: [{ id: 'poster', orders: 1 }] });
  expect(due.hours[23]).toBe(1);
  await createClient(server.url).ok('POST', `/api/ordering/${shopId}/cancel`, { secret });
  expect(await tomorrow()).toMatchObject({ orders: 0, cancelled: 1, codes: [] });
});

test('tells kiosk from phone, and credits each code, renamed or removed', async () => {
  const { owner, pie, phone } = await openToPhones();
  const [board, gone] = [await addBoard(owner), await addBoard(owner, { title: '=Lunch()' })];
  await (await addKiosk(owner)).order(pie);
  for (const advertId of [board.id, board.id, board.id, gone.id, gone.id, 'poster', undefined])
    await phone.place(pie, { advertId });
  await server.services.sales.refresh();
  const content = { type: 'menu', title: 'Pies' };
  await owner.ok('PATCH', `${owner.itemsPath}/${board.id}`, { content });
  await owner.ok('DELETE', `${owner.itemsPath}/${gone.id}`);

  const csv = async (name) =>
    (await owner.ok('GET', `/api/sales/${name}.csv`)).trim().split('\r\n');
  expect(await csv('channels')).toEqual([
    '"Ordered by","Orders","Currency","Takings","Takings are estimated","Average ticket"',
    '"Kiosk",1,"USD",3.50,"no",3.50',
    '"Phone",7,"USD",24.50,"no",3.50',
  ]);
  expect((await csv('codes')).slice(1)).toEqual([
    `"Pies","${(await owner.feed()).name}","${board.id}",3,"USD",10.50,"no",3.50`,
    `"'=Lunch()","","${gone.id}",2,"USD",7.00,"no",3.50`,
    '"Poster","","poster",1,"USD",3.50,"no",3.50',
  ]);
  const { codes } = await owner.ok('GET', '/api/sales');
  expect(codes.map(({ isRemoved }) => isRemoved)).toEqual([false, true, false]);
});

test('a change of tax or zone reaches the shop’s kiosks and boards', async () => {
  const owner = await signUp(server.url);
  const { id } = await addProduct(owner);
  await owner.ok('POST', '/api/offers', { productIds: [id], percentOff: 10 });
  await addBoard(owner);
  const menus = [
    await follow(await addKiosk(owner), 'menu'),
    await follow(await addScreen(owner), 'menu'),
  ];
  const path = `/api/shops/${(await firstShop(owner)).id}`;

  const changes = { tax: { isAdded: true, standardPercent: 8.875 }, timeZone: 'Asia/Tokyo' };
  await owner.ok('PATCH', path, changes);
  for (const menu of menus) await eventually(() => expect(menu()).toMatchObject(changes));
  await owner.ok('PATCH', path, { tax: null });
  for (const menu of menus) await eventually(() => expect(menu()).not.toHaveProperty('tax'));
});

test('reports and exports tax, real weights, pounds, offers and choices', async () => {
  const owner = await signUp(server.url, { timeZone: NOON_ZONE });
  const kiosk = await addKiosk(owner);
  const choices = [{ name: 'Large', priceCents: 50 }];
  const size = await owner.ok('POST', '/api/option-sets', {
    name: 'Size',
    min: 0,
    max: 1,
    choices,
  });
  const juice = await addProduct(owner, {
    name: 'Juice',
    priceCents: 300,
    optionSetIds: [size.id],
  });
  const ham = await addProduct(owner, {
    name: 'Ham',
    unit: 'lb',
    priceCents: 1499,
    taxRate: 'reduced',
  });
  await kiosk.order([{ productId: juice.id, quantity: 1 }]);

  const tax = { isAdded: true, standardPercent: 8.875, reducedPercent: 4 };
  await owner.ok('PATCH', `/api/shops/${(await firstShop(owner)).id}`, { tax });
  const two = await owner.ok('POST', '/api/offers', {
    productIds: [juice.id],
    count: 2,
    priceCents: 500,
  });
  const week = await owner.ok('POST', '/api/offers', {
    name: 'Ham week',
    productIds: [ham.id],
    percentOff: 20,
  });
  const slide = { type: 'offer', title: 'Thirsty?', offerId: two.id };
  await owner.ok('POST', owner.itemsPath, { content: slide });
  const choiceId = size.choices[0].id;
  const { body: order } = await kiosk.order([
    { productId: juice.id, quantity: 3, choiceIds: [choiceId] },
    { productId: ham.id, quantity: 100 },
  ]);
  const csv = async (name) =>
    (await owner.ok('GET', `/api/sales/${name}.csv`)).trim().split('\r\n');
  const day = `"${order.day}","USD"`;
  expect((await csv('taxes')).slice(1, 3)).toEqual([
    `${day},8.875,9.50,0.84,10.34,"no"`,
    `${day},4,11.99,0.48,12.47,"yes"`,
  ]);

  await server.services.sales.refresh();
  await owner.ok('PATCH', `/api/orders/${order.id}/lines/${order.lines[1].id}`, { weighed: 115 });
  await owner.ok('DELETE', `/api/offers/${week.id}`);
  expect(await csv('taxes')).toEqual([
    '"Day","Currency","Tax rate (%)","Net","Tax","Gross","Takings are estimated"',
    `${day},8.875,9.50,0.84,10.34,"no"`,
    `${day},4,13.79,0.55,14.34,"no"`,
    `${day},"","","",3.00,"no"`,
  ]);
  expect(await csv('products')).toEqual([
    '"Product","Product id","Orders","Pieces","Grams","Currency","Takings","Takings are estimated","Pounds"',
    `"Juice","${juice.id}",2,4,"","USD",12.50,"no",""`,
    `"Ham","${ham.id}",1,"","","USD",13.79,"no",1.15`,
  ]);
  expect((await csv('offers')).slice(1).sort()).toEqual([
    `"","${two.id}","Juice",2,5.00,"",1,2,"","USD",6.00,"no","",1.00`,
    `"Ham week","${week.id}","Ham","","",20,1,"","","USD",13.79,"no",1.15,3.45`,
  ]);
  expect((await csv('choices')).slice(1)).toEqual([`"Size","Large","${choiceId}",1,3`]);
  const { takings, offers, adverts } = await owner.ok('GET', '/api/sales');
  const product = { name: 'Juice', orders: 1, pieces: 2, takings: [{ totalCents: 600 }] };
  expect(adverts).toMatchObject([{ title: 'Thirsty?', isOffer: true, product }]);
  expect(takings).toMatchObject([{ totalCents: 2768, taxCents: 139, isEstimate: false }]);
  expect(offers.filter(({ isRemoved }) => isRemoved)).toMatchObject([{ id: week.id }]);
});

test('a kiosk is told what goes together in its own shop', async () => {
  const owner = await signUp(server.url, { timeZone: NOON_ZONE });
  const kiosk = await addKiosk(owner);
  const [tea, cake, pie] = await Promise.all(
    ['Tea', 'Cake', 'Pie'].map(async (name) => (await addProduct(owner, { name })).id),
  );
  const buy = (count, ...ids) =>
    Promise.all(
      Array.from({ length: count }, () =>
        kiosk.order(ids.map((productId) => ({ productId, quantity: 1 }))),
      ),
    );
  await buy(5, tea, cake);
  await buy(15, pie, pie);
  for (const { body } of await buy(5, tea, pie))
    await owner.ok('PATCH', `/api/orders/${body.id}`, { from: 'new', status: 'cancelled' });
  const phone = phoneAt(server.url, (await turnOnPhoneOrders(owner)).id);
  const { pickupAt } = await slotTomorrow(owner, phone);
  const ahead = [cake, pie].map((productId) => ({ productId, quantity: 1 }));
  for (let count = 0; count < 5; count += 1) await phone.place(ahead, { pickupAt });

  const own = await follow(kiosk, 'bought-together');
  await eventually(() => expect(own()).toEqual({ [tea]: [cake], [cake]: [tea] }));
  const elsewhere = await addKiosk(owner, { shopId: (await addShop(owner)).id });
  const other = await follow(elsewhere, 'bought-together');
  await eventually(() => expect(other()).toEqual({}));
});

test('a server that stops summarises its last orders first', async () => {
  const own = await startServer();
  const owner = await signUp(own.url);
  const [pie, shop] = [await addProduct(owner), await turnOnPhoneOrders(owner)];
  await phoneAt(own.url, shop.id).place([{ productId: pie.id, quantity: 1 }]);
  await own.close();
  const orders = server.db.client.db(own.db.databaseName).collection('orders');
  expect(await orders.find().toArray()).toMatchObject([{ isSummarised: true }]);
});
