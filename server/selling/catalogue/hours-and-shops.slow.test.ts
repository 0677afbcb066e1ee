import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { createClient, signUp } from '#server/testing/client.ts';
import { eventually } from '#server/testing/eventually.ts';
import { NOON_ZONE } from '#server/testing/noon-zone.ts';
import { addShop } from '#server/testing/screens.ts';
import { newDatabaseUri, startServer } from '#server/testing/server.ts';
import { addKiosk, addProduct, firstShop, markSoldOut } from '#server/testing/shop.ts';

// The second server knows only what is stored.
let servers;
beforeAll(async () => {
  const settings = { MONGODB_URI: newDatabaseUri() };
  servers = await Promise.all([startServer(settings), startServer(settings)]);
});
afterAll(() => Promise.all(servers.map((server) => server.close())));

const one = (product) => [{ productId: product.id, quantity: 1 }];
const answerOf = ({ status, body }) => [status, body.error?.code];
const elsewhere = (owner) => createClient(servers[1].url, owner.cookie);
const historyOf = async (owner) => JSON.stringify(await owner.ok('GET', '/api/history'));

test('a product that needs notice says so in the menu, and no kiosk sells it', async () => {
  const owner = await signUp(servers[0].url);
  const [cake, kiosk] = [await addProduct(owner, { noticeDays: 90 }), await addKiosk(owner)];
  const change = (body) => owner.request('PATCH', `/api/products/${cake.id}`, body);
  for (const noticeDays of [0, 91, 1.5, '2'])
    expect(answerOf(await change({ noticeDays }))).toEqual([400, 'invalid-input']);
  await change({ noticeDays: 1 });
  await change({ name: 'Cake' });

  const menuPath = `/api/shops/${(await firstShop(owner)).id}/menu`;
  expect((await elsewhere(owner).ok('GET', menuPath)).products).toMatchObject([{ noticeDays: 1 }]);
  expect((await kiosk.order(one(cake))).body.error).toEqual({
    code: 'needs-notice',
    message: 'Cake has to be ordered 1 day ahead.',
  });
  expect((await change({ noticeDays: null })).body).not.toHaveProperty('noticeDays');
  expect((await kiosk.order(one(cake))).status).toBe(201);
  expect(await historyOf(owner)).toMatch(/no longer needs notice.*now needs 1 day of notice/);
});

test('a group is sold only in its hours, by each shop’s clock, and keeps them when renamed', async () => {
  const owner = await signUp(servers[0].url, { timeZone: NOON_ZONE });
  const [toast, pie] = [await addProduct(owner, { group: 'Breakfast' }), await addProduct(owner)];
  const kiosk = await addKiosk(owner);
  const setHours = (group, hours, expected?) =>
    owner.request('POST', '/api/catalogue/group-hours', { group, hours, expected });

  for (const hours of [
    {},
    { scheduledTime: '25:00' },
    { scheduledTime: '07:00', weekdays: [] },
    { scheduledTime: '07:00', scheduleType: 'later' },
  ])
    expect(answerOf(await setHours('Breakfast', hours))).toEqual([400, 'invalid-input']);
  expect((await setHours('Brunch', null)).status).toBe(404);

  await setHours('breakfast', { scheduledTime: '06:00', scheduledEndTime: '09:00' });
  await owner.ok('POST', '/api/catalogue/rename-group', { from: 'Breakfast', to: 'Mornings' });
  const refused = await kiosk.order(one(toast));
  expect(answerOf(refused)).toEqual([409, 'outside-hours']);
  expect((await kiosk.order(one(pie))).status).toBe(201);
  await eventually(async () => {
    const { groupHours } = await elsewhere(owner).ok('GET', '/api/catalogue');
    expect(groupHours).toEqual({
      [toast.groupId]: { scheduleType: 'daily', scheduledTime: '06:00', scheduledEndTime: '09:00' },
    });
  });

  const late = { scheduledTime: '10:00', scheduledEndTime: '15:00' };
  const early = { scheduledTime: '06:00', scheduledEndTime: '09:00' };
  for (const hours of [null, { ...early, weekdays: [1] }])
    expect(answerOf(await setHours('Mornings', late, { hours }))).toEqual([409, 'item-changed']);
  // The second is a resend.
  expect((await setHours('Mornings', late, { hours: early })).status).toBe(200);
  expect((await setHours('Mornings', late, { hours: early })).status).toBe(200);
  expect((await kiosk.order(one(toast))).status).toBe(201);
  await setHours('Mornings', null);
  expect(await owner.ok('GET', '/api/catalogue')).not.toHaveProperty('groupHours');
  expect(await historyOf(owner)).toMatch(
    /Removed the hours of the group “Mornings”.*Set the hours/,
  );
});

test('a product that is left out of one shop stays out, whatever else changes, until it is put back', async () => {
  const owner = await signUp(servers[0].url);
  const [home, stall] = [await firstShop(owner), await addShop(owner, { name: 'Stall' })];
  const [pie, kiosk] = [await addProduct(owner), await addKiosk(owner, { shopId: stall.id })];
  const inStall = (body) =>
    owner.request('PATCH', `/api/shops/${stall.id}/products/${pie.id}`, body);
  const menuOf = ({ id }) => elsewhere(owner).ok('GET', `/api/shops/${id}/menu`);

  for (const body of [{}, { isLeftOut: 'yes' }])
    expect(answerOf(await inStall(body))).toEqual([400, 'invalid-input']);
  await inStall({ isLeftOut: true });
  await inStall({ priceCents: null });
  await markSoldOut(owner, stall.id, pie.id);
  await owner.ok('PATCH', `/api/products/${pie.id}`, { soldOut: false, unit: 'kg' });
  await owner.ok('PATCH', `/api/products/${pie.id}`, { unit: 'each' });
  await inStall({ priceCents: 400 });

  expect(answerOf(await kiosk.order(one(pie)))).toEqual([404, 'product-not-found']);
  await eventually(async () => {
    expect((await elsewhere(owner).ok('GET', '/api/products'))[0].overrides).toEqual([
      { shopId: stall.id, priceCents: 400, isLeftOut: true },
    ]);
  });
  expect(await menuOf(stall)).toMatchObject({ groups: [], products: [] });
  expect((await menuOf(home)).products).toHaveLength(1);

  const { body } = await inStall({ isLeftOut: false });
  expect(body.overrides).toEqual([{ shopId: stall.id, priceCents: 400 }]);
  expect((await kiosk.order(one(pie))).body.totalCents).toBe(400);
  expect(await historyOf(owner)).toMatch(
    /back among what Stall sells.*Left “Pork pie” out of Stall/,
  );
});
