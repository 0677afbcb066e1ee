import { afterEach, expect, jest, test } from '@jest/globals';
import fc from 'fast-check';
import { signUp } from '#server/testing/client.ts';
import { addShop } from '#server/testing/screens.ts';
import { sharedServer } from '#server/testing/server.ts';
import { addKiosk, addProduct, phoneAt, turnOnPhoneOrders } from '#server/testing/shop.ts';
import { addDays } from '#shared/reports/plays/days.ts';

const server = sharedServer();
afterEach(() => void jest.restoreAllMocks());

const DAY_MS = 86_400_000;
const dateIn = (days) => new Date(Date.now() + days * DAY_MS).toISOString().slice(0, 10);
const [EVE, NEXT] = [dateIn(1), dateIn(2)];

const daily = (...times) =>
  [1, 2, 3, 4, 5, 6, 7].flatMap((weekday) =>
    times.map(([opens, closes]) => ({ weekday, opens, closes })),
  );
const BAR = daily(['21:00', '04:00']);

const setClock = (day, time) =>
  jest.spyOn(Date, 'now').mockReturnValue(Date.parse(`${day}T${time}Z`));

async function openBar(openingHours, given?, timeZone = 'UTC') {
  jest.restoreAllMocks();
  const owner = given ?? (await signUp(server.url));
  const { id: shopId } = await addShop(owner, { timeZone, openingHours });
  const [kiosk, { id }] = [
    await addKiosk(owner, { shopId }),
    await addProduct(owner, { name: shopId }),
  ];
  const { businessId } = await server.db.collection('shops').findOne({ _id: shopId });
  return {
    setHours: (hours) => owner.ok('PATCH', `/api/shops/${shopId}`, { openingHours: hours }),
    order: async () => {
      const { body } = await kiosk.order([{ productId: id, quantity: 1 }]);
      return [body.day, body.number];
    },
    preOrder: async (pickupAt) => {
      await turnOnPhoneOrders(owner, { shopId });
      const lines = [{ productId: id, quantity: 1 }];
      const { day, number } = await phoneAt(server.url, shopId).place(lines, { pickupAt });
      return [day, number];
    },
    today: () => owner.ok('GET', `/api/sales?shopId=${shopId}`),
    pickup: async () => (await server.services.orders.pickupOf(businessId, shopId)).preparing,
  };
}

test('a bar’s numbers, pickup screen and sales run on past midnight, and restart when it opens', async () => {
  const { order, today, pickup } = await openBar(BAR);
  setClock(EVE, '21:30');
  expect(await order()).toEqual([EVE, 1]);
  setClock(NEXT, '03:30');
  expect(await order()).toEqual([EVE, 2]);
  expect(await pickup()).toEqual([1, 2]);
  setClock(NEXT, '11:59');
  expect(await today()).toMatchObject({ from: EVE, to: EVE, orders: 2, days: [{ day: EVE }] });

  setClock(NEXT, '21:00');
  expect(await pickup()).toEqual([]);
  expect(await order()).toEqual([NEXT, 1]);
  expect(await today()).toMatchObject({ from: NEXT, to: NEXT, orders: 1 });
});

test('a pre-order for the next evening does not end the night, and keeps its number', async () => {
  const { order, preOrder, today } = await openBar(BAR);
  setClock(EVE, '21:30');
  expect(await preOrder(`${NEXT}T22:00:00Z`)).toEqual([NEXT, 1]);
  expect(await preOrder(`${NEXT}T02:00:00Z`)).toEqual([EVE, 1]);
  setClock(NEXT, '03:30');
  expect(await order()).toEqual([EVE, 2]);
  expect(await today()).toMatchObject({ from: EVE, to: EVE, orders: 2 });
  setClock(NEXT, '21:00');
  expect(await order()).toEqual([NEXT, 2]);
});

test('the last night of a month belongs to it, while a shop further east has begun the next', async () => {
  const owner = await signUp(server.url, { timeZone: 'UTC' });
  const [bar, tokyo] = [await openBar(BAR, owner), await openBar(null, owner, 'Asia/Tokyo')];
  const first = `${addDays(`${EVE.slice(0, 8)}01`, 31).slice(0, 8)}01`;
  const last = addDays(first, -1);
  setClock(last, '12:00');
  await tokyo.order();
  setClock(first, '03:30');
  expect([await bar.order(), await tokyo.order()]).toEqual([
    [last, 1],
    [first, 1],
  ]);

  const month = () => owner.ok('GET', '/api/sales?period=month');
  setClock(first, '04:30');
  expect(await bar.today()).toMatchObject({ from: last, to: last, orders: 1 });
  expect(await month()).toMatchObject({ orders: 2, days: [{ day: last }, { day: first }] });
  setClock(first, '12:00');
  expect(await month()).toMatchObject({ from: first, to: first, orders: 1 });
});

test('a night that is edited away lasts until it would have closed', async () => {
  const { order, setHours } = await openBar(BAR);
  setClock(NEXT, '00:30');
  await order();
  await setHours(null);
  setClock(NEXT, '03:59');
  expect(await order()).toEqual([EVE, 2]);
  setClock(NEXT, '04:00');
  expect(await order()).toEqual([NEXT, 1]);
});

test('hours that were only a mistake hold no night open', async () => {
  const { order, setHours } = await openBar(BAR);
  setClock(NEXT, '00:30');
  await setHours(null);
  expect(await order()).toEqual([NEXT, 1]);
});

test('however hours are edited in the night, its orders keep one run of numbers', async () => {
  const owner = await signUp(server.url);
  const hours = fc.constantFrom(
    null,
    BAR,
    daily(['00:00', '00:00']),
    daily(['00:00', '03:00']),
    daily(['00:00', '03:00'], ['18:00', '00:00']),
    daily(['06:00', '06:00']),
  );
  await fc.assert(
    fc.asyncProperty(
      hours,
      fc.array(hours, { minLength: 3, maxLength: 3 }),
      async (first, edits) => {
        const { order, setHours, today, pickup } = await openBar(first, owner);
        setClock(NEXT, '00:05');
        const [day] = await order();
        for (const [index, edit] of edits.entries()) {
          setClock(NEXT, `0${index}:30`);
          await setHours(edit);
          expect(await order()).toEqual([day, index + 2]);
        }
        expect(await pickup()).toEqual([1, 2, 3, 4]);
        expect(await today()).toMatchObject({ from: day, to: day, orders: 4 });
      },
    ),
    { seed: 2104, numRuns: 8 },
  );
});
