import { expect, test } from '@jest/globals';
import { signUp } from '#server/testing/client.ts';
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
  expect(JSON.stringify(anonymous.menus)).not.toMatch(new RegExp(`${first.id}|Christmas|Trade`));
});
