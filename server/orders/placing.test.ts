import { expect, test } from '@jest/globals';
import { signUp } from '../testing/client.ts';
import { eventually } from '../testing/eventually.ts';
import { sharedServer } from '../testing/server.ts';
import { addKiosk, addProduct, firstShop, markSoldOut } from '../testing/shop.ts';
import { connectScreen } from '../testing/sockets.ts';

const server = sharedServer();

test('a kiosk is shown its menu, orders by weight, and is stopped when that sells out', async () => {
  const owner = await signUp(server.url);
  const ribeye = await addProduct(owner, { name: 'Ribeye', unit: 'kg', priceCents: 4299 });
  const kiosk = await addKiosk(owner);
  const { socket } = await connectScreen(server.url, kiosk.token);
  let menu;
  socket.on('menu-changed', (changed) => (menu = changed));
  await socket.emitWithAck('follow-menu', {});
  await eventually(() => expect(menu.products).toMatchObject([{ soldOut: false }]));

  const lines = [{ productId: ribeye.id, quantity: 600 }];
  const { body } = await kiosk.order(lines, { key: 'first' });
  expect(body).toMatchObject({ number: 1, totalCents: 2579, isEstimate: true });

  await markSoldOut(owner, (await firstShop(owner)).id, ribeye.id);
  await eventually(() => expect(menu.products).toMatchObject([{ soldOut: true }]));
  expect((await kiosk.order(lines)).body.error.message).toBe('Ribeye is sold out.');
  expect((await kiosk.order(lines, { key: 'first' })).body).toEqual(body);
});
