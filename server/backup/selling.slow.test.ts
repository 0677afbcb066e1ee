import { expect, test } from '@jest/globals';
import { createClient, signUp } from '../testing/client.ts';
import { NOON_ZONE } from '../testing/noon-zone.ts';
import { addKiosk, addOptionSet, addProduct, firstShop } from '../testing/shop.ts';
import { backUp } from './backup.ts';
import { restore } from './restore.ts';
import { quietly, workbench } from './testing/tools.ts';

const { newPath, database, server } = workbench();

test('a restored shop has its choices, offers, hours, tax, weights and tickets, and sells on', async () => {
  const old = await server((await database()).uri);
  const owner = await signUp(old.url, { timeZone: NOON_ZONE });
  const shop = `/api/shops/${(await firstShop(owner)).id}`;
  const tax = { isAdded: true, standardPercent: 8.875, reducedPercent: 5 };
  await owner.ok('PATCH', shop, { tax });
  const choices = ['Oat', 'Soy'].map((name) => ({ name, priceCents: 50 }));
  const milk = await addOptionSet(owner, { choices });
  const [oat, soy] = milk.choices.map(({ id }) => id);
  const [latte, bacon, toast, pie] = [
    await addProduct(owner, { name: 'Latte', optionSetIds: [milk.id], surcharges: { [oat]: 60 } }),
    await addProduct(owner, { name: 'Bacon', unit: 'lb', priceCents: 1499, taxRate: 'reduced' }),
    await addProduct(owner, { name: 'Toast', group: 'Breakfast' }),
    await addProduct(owner),
  ];
  await owner.ok('POST', `${shop}/choices/${soy}/sold-out`, { soldOut: true });
  await owner.ok('PATCH', `${shop}/products/${pie.id}`, { isLeftOut: true });
  await owner.ok('POST', '/api/offers', { productIds: [latte.id], count: 2, priceCents: 600 });
  const hours = { scheduledTime: '06:00', scheduledEndTime: '09:00' };
  await owner.ok('POST', '/api/catalogue/group-hours', { group: 'Breakfast', hours });

  const kiosk = await addKiosk(owner);
  const lines = [
    { productId: latte.id, quantity: 2, choiceIds: [oat], note: 'Hot' },
    { productId: bacon.id, quantity: 100 },
  ];
  const { body: order } = await kiosk.order(lines, { name: 'Sam' });
  const weigh = (member, weighed) =>
    member.ok('PATCH', `/api/orders/${order.id}/lines/${order.lines[1].id}`, { weighed });
  const claim = (member) =>
    member.ok('POST', `/api/orders/${order.id}/tickets`, { kind: 'counter' });
  await weigh(owner, 125);
  expect((await claim(owner)).isFirst).toBe(true);
  await old.services.sales.refresh();
  const takings = async (member) => (await member.ok('GET', '/api/sales')).takings;
  const paths = ['/api/catalogue', `${shop}/menu`, '/api/orders'];
  const readAll = (member) => Promise.all(paths.map((path) => member.ok('GET', path)));
  const before = await readAll(owner);

  const [archive, target] = [newPath(), await database()];
  await backUp(old.db, archive, quietly);
  await restore(archive, target.open, quietly);
  const { url } = await server(target.uri);
  const restored = createClient(url);
  await restored.ok('POST', '/api/auth/login', { email: owner.email, password: owner.password });

  expect(await readAll(restored)).toEqual(before);
  expect((await claim(restored)).isFirst).toBe(false);
  expect(await takings(restored)).toMatchObject([{ totalCents: 720 + 64 + 1874 + 94 }]);
  await weigh(restored, 200);
  expect(await takings(restored)).toMatchObject([{ totalCents: 720 + 64 + 2998 + 150 }]);

  const next = { number: 2, totalCents: 720 + 64 + 1499 + 75 };
  expect((await kiosk.order(lines, { url })).body).toMatchObject(next);
  for (const [code, { id: productId }, choiceIds] of [
    ['sold-out', latte, [soy]],
    ['outside-hours', toast],
    ['product-not-found', pie],
  ]) {
    const { body } = await kiosk.order([{ productId, quantity: 1, choiceIds }], { url });
    expect(body.error.code).toBe(code);
  }
});
